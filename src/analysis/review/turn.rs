//! All that a player knew when making one move. A judge is given nothing else.

use alloc::vec::Vec;

use crate::agent::{Finish, Halt};
use crate::analysis::watch::play_randomly;
use crate::game::find_deal;
use crate::limits::{Budget, Stopped};
use crate::search::Mcts;
use crate::{Game, Rng, Simulate};

/// Random play only sets a scale and ranks deals here, so a longer game is just left out.
const PLAYOUT_PLIES: u32 = 10_000;

pub(super) struct Turn<G: Simulate> {
    pub(super) player: G::Player,
    pub(super) view: G::View,
    pub(super) played: G::Move,
    /// The player's own earlier moves.
    feedback: Vec<(G::Move, G::Feedback)>,
    memory: G::Memory,
}

impl<G: Simulate> Turn<G> {
    /// The turn on which `moves[ply]` was made.
    pub(super) fn replay(start: &G, moves: &[G::Move], ply: usize) -> Option<Self> {
        let (mut game, mut told) = (start.clone(), Vec::new());
        for &mv in &moves[..ply] {
            told.push((game.status().turn()?, mv, game.play(mv).ok()?));
        }
        let (player, mut memory) = (game.status().turn()?, G::Memory::default());
        let own = told.into_iter().filter(|(mover, ..)| *mover == player);
        let feedback: Vec<_> = own.map(|(_, mv, feedback)| (mv, feedback)).collect();
        feedback.iter().for_each(|(mv, feedback)| G::remember(&mut memory, *mv, feedback));
        Some(Self { player, view: game.view(player), played: moves[ply], feedback, memory })
    }

    /// Readies the memory for [`deal`](Self::deal).
    pub(super) fn prepare(
        &mut self,
        rng: &mut Rng,
        budget: &mut Budget<'_>,
    ) -> Result<(), Stopped> {
        G::prepare(&self.view, &mut self.memory, rng, &mut || budget.poll().is_err());
        budget.poll()
    }

    /// A position that fits what the player knew.
    pub(super) fn deal(&self, rng: &mut Rng) -> Option<G> {
        find_deal(&self.view, &self.memory, rng)
    }

    /// Has `search` forget all but what the player knew.
    pub(super) fn brief<H>(&self, search: &mut Mcts<H>)
    where
        H: Simulate + Game<Move = G::Move, Feedback = G::Feedback>,
    {
        search.clear();
        self.feedback.iter().for_each(|(mv, feedback)| search.observe(*mv, feedback));
    }

    /// What the player gets from one random game that goes on from `game`, if it ends.
    pub(super) fn random_payoff(
        &self,
        game: &G,
        rng: &mut Rng,
        budget: &mut Budget<'_>,
    ) -> Result<Option<f64>, Stopped> {
        budget.expect_slower_steps();
        match play_randomly(game, PLAYOUT_PLIES, rng, budget, &mut |_| {}) {
            Ok(end) => Ok(Finish::of(&end, self.player, 0).map(Finish::payoff)),
            Err(Halt::Failed(_)) => Ok(None),
            Err(Halt::Stopped) => Err(Stopped),
        }
    }
}
