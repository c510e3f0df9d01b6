//! The Monte Carlo search as a [`Search`].

use super::{Mcts, Node, Playout};
use crate::search::{Decision, Search, Strength};
use crate::{Limits, Payoff, Rng, Simulate, Stop};

/// For each strength, the simulations for a move.
/// The steps are sized so that each strength scores 55% to 90% against the one below, at two
/// different games: `cargo bench --bench mcts_strength -- dial`.
const STRENGTHS: [u64; 10] = [8, 15, 25, 40, 70, 130, 300, 1_000, 3_500, 15_000];

impl<G, P, L, T> Search<G> for Mcts<G, P, L, T>
where
    G: Simulate,
    P: Payoff<G> + Sync,
    L: Playout<G>,
    T: AsRef<[Node<G::Move>]> + AsMut<[Node<G::Move>]>,
{
    fn decide(
        &mut self,
        view: &G::View,
        limits: Limits<impl Stop>,
        rng: &mut Rng,
    ) -> Option<Decision<G::Move>> {
        let report = self.search(view, limits, rng)?;
        let best = report.best();
        Some(Decision::new(best.mv, best.value, best.solved.is_some(), report.simulations()))
    }

    fn decide_at(
        &mut self,
        view: &G::View,
        strength: Strength,
        rng: &mut Rng,
    ) -> Option<Decision<G::Move>> {
        self.decide(view, Limits::new().nodes(strength.select(STRENGTHS)), rng)
    }

    fn observe(&mut self, mv: G::Move, feedback: &G::Feedback) {
        Mcts::observe(self, mv, feedback);
    }

    fn memory(&self) -> &G::Memory {
        &self.memory
    }

    fn clear(&mut self) {
        Mcts::clear(self);
    }
}
