//! The record of one game, and the value that each of its positions should have.
//!
//! The method is TD(λ) with tree backups (Sutton and Barto, *Reinforcement Learning*, chapter 12):
//! what followed a move corrects only that move's worth, so exploring does not spoil the values.

use alloc::vec::Vec;
use core::ops::Range;

use super::function::Sample;
use crate::learn::Goal;
use crate::{Key, Simulate};

/// λ: how much of a move's worth comes from the rest of its game, and not from the function.
const TRACE: f32 = 0.75;

#[derive(Clone)]
pub(super) struct Episode<G> {
    steps: Vec<Step<G>>,
    /// The worths of each step's moves, and after them those for the step to come.
    worths: Vec<f32>,
}

/// A position of the game.
#[derive(Clone)]
struct Step<G> {
    game: G,
    key: Key,
    /// Where the worths of its moves are.
    worths: Range<usize>,
    played: Option<Played>,
}

/// The move that leads to the next step.
#[derive(Clone, Copy)]
pub(super) struct Played {
    /// Its place among its step's worths.
    pub index: usize,
    /// What the next step was thought to be worth. With dice, that is not the move's worth.
    pub expected: f32,
    /// 1 if the same player moves next, and otherwise -1.
    pub sign: f32,
}

impl<G: Simulate> Episode<G> {
    pub fn new() -> Self {
        Self { steps: Vec::new(), worths: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.steps.clear();
        self.worths.clear();
    }

    /// Whether some step's mover had the view with this key.
    pub fn contains(&self, key: Key) -> bool {
        self.steps.iter().any(|step| step.key == key)
    }

    pub fn add_worth(&mut self, worth: f32) {
        self.worths.push(worth);
    }

    /// The worths that have been added since the last step.
    pub fn pending_worths(&self) -> &[f32] {
        &self.worths[self.steps.last().map_or(0, |step| step.worths.end)..]
    }

    /// Adds the position whose moves have the pending worths.
    pub fn add_step(&mut self, game: G, mover: G::Player, played: Option<Played>) {
        let worths = self.worths.len() - self.pending_worths().len()..self.worths.len();
        self.steps.push(Step { key: Key::of(&game.view(mover)), game, worths, played });
    }

    /// Works back from the end of the game. Only the surprise at each step is passed on, so the
    /// luck of the dice is not.
    pub fn label(&mut self, goal: Goal, has_dice: bool, mut keep: impl FnMut(Sample<G>)) {
        let mut later = None;
        while let Some(Step { game, worths, played, .. }) = self.steps.pop() {
            let worths = &mut self.worths[worths];
            if let Some((Played { index, expected, sign }, later)) = played.zip(later) {
                worths[index] += TRACE * (sign * later - expected);
            }
            let value = if has_dice { worths[0].clamp(-1.0, 1.0) } else { goal.back_up(worths) };
            keep(Sample { game, value: *later.insert(value) });
        }
    }
}
