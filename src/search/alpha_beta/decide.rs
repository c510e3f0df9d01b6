//! The engine as a [`Search`].

use super::{Engine, Slot};
use crate::search::{Decision, Evaluator, Search, Strength};
use crate::{Adversarial, Limits, Rng, Stop};

/// For each strength, the nodes of a search.
/// The steps are sized so that each strength scores 55% to 90% against the one below, at three
/// different games: `cargo bench --bench dial`.
const NODES: [u64; 10] = [20, 40, 80, 150, 300, 700, 2_000, 12_000, 100_000, 1_000_000];

impl<G: Adversarial, E: Evaluator<G>, T: AsMut<[Slot]>> Search<G> for Engine<G, E, T> {
    fn decide(
        &mut self,
        game: &G,
        limits: Limits<impl Stop>,
        rng: &mut Rng,
    ) -> Option<Decision<G::Move>> {
        Some(self.choose(game, limits, rng)?.decision())
    }

    fn decide_at(
        &mut self,
        game: &G,
        strength: Strength,
        rng: &mut Rng,
    ) -> Option<Decision<G::Move>> {
        self.decide(game, Limits::new().nodes(strength.select(NODES)), rng)
    }

    fn memory(&self) -> &() {
        &()
    }

    fn clear(&mut self) {
        Engine::clear(self);
    }
}
