//! Playing one move on one deal, to the end of the game.

use super::Players;
use super::table::{Pick, Table};
use crate::search::mcts::playout::MAX_PLIES;
use crate::search::mcts::{Job, Playout};
use crate::{Key, Payoff, Rng, Simulate};

/// The most decisions that one simulation takes from the table. Few go half as deep.
const MOST_DECISIONS: usize = 32;
/// A win or a loss this many plies away counts half as much as one now, since a long run of random
/// moves says little about real play. In Pig this halves what the search's mistakes cost.
const HALVING_PLIES: f32 = 100.0;
/// An evaluator speaks for a position until its moves have been tried this often. Before that,
/// luck picks the wrong one so often that searching deeper plays worse.
const RIPE_VISITS: u32 = 256;

pub(super) struct Simulation<'a, G: Simulate, P, L> {
    pub(super) players: &'a mut Players<G>,
    pub(super) table: Table<'a, G::Move>,
    pub(super) job: &'a Job<'a, G, P, L>,
    pub(super) viewer: G::Player,
    /// What the other players are taken to remember.
    pub(super) blank: &'a G::Memory,
    /// Fixes the deal.
    pub(super) rng: Rng,
}

impl<G: Simulate, P: Payoff<G>, L: Playout<G>> Simulation<'_, G, P, L> {
    /// The viewer's payoff, or `None` if no position can be imagined.
    pub(super) fn run(mut self, first: G::Move) -> Option<f32> {
        let mut game = G::imagine(self.job.view, self.job.memory, &mut self.rng)?;
        let mut memory = self.job.memory.clone();
        let (mut decisions, mut decided) = ([(0, self.viewer); MOST_DECISIONS], 0);
        let (mut mv, mut mover, mut plies, mut is_in_table) = (first, self.viewer, 0, true);
        let mut unripe = None;
        while let Ok(feedback) = game.play(mv) {
            plies += 1;
            let Some(next_mover) = game.status().turn().filter(|_| plies < MAX_PLIES) else {
                break;
            };
            if mover == self.viewer {
                G::remember(&mut memory, mv, &feedback);
            }
            is_in_table &= decided < MOST_DECISIONS && plies < self.table.depth.into();
            if L::ESTIMATES && !is_in_table {
                break;
            }

            mover = next_mover;
            let (view, memory) =
                (game.view(mover), if mover == self.viewer { &memory } else { self.blank });
            let pick = is_in_table.then(|| self.look_up(&view, memory, mover)).flatten();
            is_in_table = pick.is_some_and(|pick| !pick.is_new);
            if L::ESTIMATES && pick.is_some_and(|pick| pick.visits < RIPE_VISITS) {
                (unripe, is_in_table) = (Some((decided, self.estimate(&game, plies))), false);
            }
            if let Some(slot) = pick.and_then(|pick| pick.slot) {
                decisions[decided] = (slot, mover);
                decided += 1;
            }
            let Some(next) = pick.map(|pick| pick.mv).or_else(|| self.draw(&view, memory)) else {
                break;
            };
            mv = next;
        }

        let (job, last) = (self.job, self.estimate(&game, plies));
        let (ripe, earlier) = unripe.unwrap_or((decided, last));
        let payoff = |player, estimate| match estimate {
            Some((mover, chance)) if player == mover => chance,
            Some((_, chance)) => 1.0 - chance,
            None if P::IS_RESULT => discounted(job.payoff.payoff(&game, player), plies),
            None => job.payoff.payoff(&game, player),
        };
        for (index, &(slot, player)) in decisions[..decided].iter().enumerate() {
            self.table.record(slot, payoff(player, if index < ripe { earlier } else { last }));
        }
        Some(payoff(self.viewer, earlier))
    }

    /// The player to move and its chance of winning, if there is an evaluator.
    #[inline]
    fn estimate(&self, game: &G, plies: u32) -> Option<(G::Player, f32)> {
        let mover = game.status().turn().filter(|_| L::ESTIMATES)?;
        Some((mover, discounted(self.job.playout.estimate(game), plies)))
    }

    fn look_up(
        &mut self,
        view: &G::View,
        memory: &G::Memory,
        mover: G::Player,
    ) -> Option<Pick<G::Move>> {
        // A view need not say whose it is, and a player need not be `Hash`.
        let seat = self.players.iter_mut().position(|met| *met.get_or_insert(mover) == mover)?;
        self.table.pick(Key::of(&(view, memory, seat)), || G::list_moves(view), &mut self.rng)
    }

    #[inline]
    fn draw(&mut self, view: &G::View, memory: &G::Memory) -> Option<G::Move> {
        let rng = &mut self.rng;
        self.job.playout.choose(view, rng).or_else(|| G::sample_move(view, memory, rng))
    }
}

/// Moves a chance of winning toward one half for every ply that it took. Where every line wins, as
/// in a puzzle, this is all that tells moves apart.
#[inline]
fn discounted(chance: f32, plies: u32) -> f32 {
    0.5 + (chance - 0.5) / (1.0 + plies as f32 / HALVING_PLIES)
}
