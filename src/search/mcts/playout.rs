//! A caller's knowledge of how to finish a simulation.

use crate::search::{Estimate, Evaluator};
use crate::{Game, Rng};

/// Where a playout that has not ended is cut off. Random games of most kinds are far shorter.
pub(super) const MAX_PLIES: u32 = 1000;

/// How a simulation goes on from the edge of the search's tree to the end of the game.
///
/// `()` leaves that to the search. Any `Fn(&G::View, &mut Rng) -> Option<G::Move>` is a policy
/// that makes every player's moves, and [`Evaluated`] asks an evaluator instead of playing on.
pub trait Playout<G: Game> {
    /// Whether the search's own policy is used.
    #[doc(hidden)]
    const IS_BUILT_IN: bool = false;
    /// Whether `estimate` has an answer.
    #[doc(hidden)]
    const ESTIMATES: bool = false;

    /// The move of the player whose view this is, or `None` for a random one.
    fn choose(&self, view: &G::View, rng: &mut Rng) -> Option<G::Move>;

    /// The chance that the player to move wins.
    #[doc(hidden)]
    #[inline]
    fn estimate(&self, game: &G) -> f32 {
        let _ = game;
        0.5
    }
}

impl<G: Game> Playout<G> for () {
    const IS_BUILT_IN: bool = true;

    #[inline]
    fn choose(&self, _: &G::View, _: &mut Rng) -> Option<G::Move> {
        None
    }
}

impl<G: Game, F: Fn(&G::View, &mut Rng) -> Option<G::Move>> Playout<G> for F {
    #[inline]
    fn choose(&self, view: &G::View, rng: &mut Rng) -> Option<G::Move> {
        self(view, rng)
    }
}

/// An evaluator in place of playouts. [`Mcts::evaluator`](super::Mcts::evaluator) makes one.
#[derive(Clone, Copy, Debug)]
pub struct Evaluated<E>(pub(super) E);

impl<G: Game, E: Evaluator<G>> Playout<G> for Evaluated<E> {
    const ESTIMATES: bool = true;

    fn choose(&self, _: &G::View, _: &mut Rng) -> Option<G::Move> {
        None
    }

    #[inline]
    fn estimate(&self, game: &G) -> f32 {
        chance(self.0.evaluate(game))
    }
}

/// An estimate as a chance of winning, at 100 points to one unit of log-odds.
#[inline]
fn chance(estimate: Estimate) -> f32 {
    1.0 / (1.0 + libm::expf(estimate.get() as f32 / -100.0))
}
