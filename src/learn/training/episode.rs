//! The record of one game, and the value that each of its positions should have.
//!
//! The method is TD(λ) with tree backups (Sutton and Barto, *Reinforcement Learning*, chapter 12):
//! what followed a move corrects only that move's worth, so exploring does not spoil the values.

use alloc::vec::Vec;
use core::ops::Range;

use super::function::Sample;
use crate::learn::outlook::{Chance, Outlook};
use crate::{Key, Rng, Simulate};

/// Enough for a search to get a fair answer for any player, at little cost to the rest.
const BYSTANDER_ONE_IN: u32 = 4;
/// A circle of more moves than this is not noticed, so that a long game takes no quadratic time.
const LONGEST_CIRCLE: usize = 1000;

#[derive(Clone)]
pub(super) struct Episode<G: Simulate> {
    steps: Vec<Step<G>>,
    /// The worths of each step's moves, and after them those for the step to come.
    worths: Vec<f32>,
    /// The keys of views that the game should not come back to.
    seen: Vec<Key>,
    /// What the rest of the game is worth to each player, while the steps are labelled.
    later: Vec<(G::Player, f32)>,
}

/// A position of the game.
#[derive(Clone)]
struct Step<G: Simulate> {
    game: G,
    mover: G::Player,
    /// Where the worths of its moves are.
    worths: Range<usize>,
    played: Option<Played>,
    /// The position after its move and before the dice, if that is what the model learns.
    foreseen: Option<G>,
}

/// The move that leads to the next step.
#[derive(Clone, Copy)]
pub(super) struct Played {
    /// Its place among its step's worths.
    pub index: usize,
    /// What the next step was thought to be worth. With dice, that is not the move's worth.
    pub expected: f32,
}

impl<G: Simulate> Episode<G> {
    pub fn new() -> Self {
        let (steps, worths, seen, later) = Default::default();
        Self { steps, worths, seen, later }
    }

    pub fn clear(&mut self) {
        self.steps.clear();
        self.worths.clear();
        self.seen.clear();
        self.later.clear();
    }

    pub fn see(&mut self, key: Key) {
        self.seen.push(key);
    }

    pub fn has_seen(&self, key: Key) -> bool {
        self.seen[self.seen.len().saturating_sub(LONGEST_CIRCLE)..].contains(&key)
    }

    pub fn add_worth(&mut self, worth: f32) {
        self.worths.push(worth);
    }

    /// The worths that have been added since the last step.
    pub fn pending_worths(&self) -> &[f32] {
        &self.worths[self.steps.last().map_or(0, |step| step.worths.end)..]
    }

    pub fn drop_pending_worths(&mut self) {
        self.worths.truncate(self.worths.len() - self.pending_worths().len());
    }

    /// Adds the position whose moves have the pending worths.
    pub fn add_step(
        &mut self,
        game: G,
        mover: G::Player,
        played: Option<Played>,
        foreseen: Option<G>,
    ) {
        let worths = self.worths.len() - self.pending_worths().len()..self.worths.len();
        self.steps.push(Step { game, mover, worths, played, foreseen });
    }

    /// Says what the position after the last step is worth to each player.
    pub fn end_with(&mut self, worths: impl Iterator<Item = (G::Player, f32)>) {
        self.later.extend(worths);
    }

    /// Works back from the end of the game. Only the surprise at each step is passed on, so the
    /// luck of the dice is not. `trace` is λ, and `back_up` gives a position's worth from those of
    /// its moves.
    pub fn label(
        &mut self,
        outlook: Outlook,
        trace: f32,
        back_up: impl Fn(&[f32]) -> f32,
        rng: &mut Rng,
        mut keep: impl FnMut(Sample<G>),
    ) {
        while let Some(Step { game, mover, worths, played, foreseen }) = self.steps.pop() {
            let worths = &mut self.worths[worths];
            let later = match outlook.knows_views {
                true => later_of(&self.later, mover),
                false => self.later.pop().map(|(next, it)| Outlook::sign(&game, next, mover) * it),
            };
            if let Some((Played { index, expected }, later)) = played.zip(later) {
                worths[index] += trace * (later - expected);
            }
            if let Some((game, later)) = foreseen.zip(later) {
                keep(Sample::of(outlook, game, mover, later));
            }
            let worth = back_up(worths);
            self.later.retain(|&(player, _)| player != mover);
            self.later.push((mover, worth));
            if outlook.knows_views {
                self.keep_views(outlook, game, mover, rng, &mut keep);
            } else if outlook.chance != Chance::Foreseen {
                keep(Sample::of(outlook, game, mover, worth));
            }
        }
    }

    /// A move is chosen by how the next position looks to its maker, so that view is always learnt,
    /// unless a foreseen position stands in for it. Searches also ask about the other views.
    fn keep_views(
        &self,
        outlook: Outlook,
        game: G,
        mover: G::Player,
        rng: &mut Rng,
        keep: &mut impl FnMut(Sample<G>),
    ) {
        let is_foreseen = outlook.chance == Chance::Foreseen;
        let maker = self.steps.last().map(|step| step.mover).filter(|_| !is_foreseen);
        let players = self.later.iter().map(|&(player, _)| player);
        let bystander = (self.steps.is_empty() || rng.below(BYSTANDER_ONE_IN) == 0)
            .then(|| rng.pick(players.filter(|&player| !is_foreseen || player != mover)));
        for viewer in maker.into_iter().chain(bystander.flatten()) {
            if let Some(worth) = later_of(&self.later, viewer) {
                keep(Sample::of(outlook, game.clone(), viewer, worth));
            }
        }
    }
}

fn later_of<Player: Eq>(later: &[(Player, f32)], player: Player) -> Option<f32> {
    later.iter().find(|(known, _)| *known == player).map(|&(_, worth)| worth)
}
