//! The engine as a [`Search`], and its strengths.

use super::engine::Engine;
use super::table::Slot;
use crate::search::{Decision, Evaluator, Search, Strength};
use crate::{Adversarial, Limits, Rng, Stop};

/// For each strength, the nodes of a search.
/// The steps are sized so that each strength scores 55% to 90% against the one below, at three
/// different games: `cargo bench --bench dial`.
pub(super) const NODES: [u64; 10] = [20, 40, 80, 150, 300, 700, 2_000, 12_000, 100_000, 1_000_000];
/// For each strength, how much its play [varies](super::variety). The strongest have least to spare.
pub(super) const VARIETY_PERCENT: [u32; 10] = [50, 50, 50, 50, 50, 50, 50, 50, 50, 35];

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
        let (nodes, variety) = (strength.select(NODES), strength.select(VARIETY_PERCENT));
        Some(
            self.choose_with(game, &mut Limits::new().nodes(nodes).start(), variety, rng)?
                .decision(),
        )
    }

    fn memory(&self) -> &() {
        &()
    }

    fn clear(&mut self) {
        Engine::clear(self);
    }
}
