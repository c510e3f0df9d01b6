//! A caller's knowledge of how to finish a simulation.

use crate::search::Evaluator;
use crate::{Aim, ForAim, ForWins, Game, Rng};

/// How a simulation goes on from the edge of the search's tree: by a [`Policy`], or by asking an
/// [`Evaluated`] evaluator instead of playing on.
pub trait Playout<G: Game>: Finish<G> + Sync {}

impl<G: Game, L: Finish<G> + Sync> Playout<G> for L {}

/// A [`Playout`] that plays on to the end of the game, and so suits any payoff.
///
/// `()` leaves the moves to the search. Any `Fn(&G::View, &mut Rng) -> Option<G::Move>` gives the
/// move of the player whose view that is, or `None` for a random one.
pub trait Policy<G: Game>: Playout<G> {}

/// The payoffs that an evaluator may replace with its own aim.
pub trait ForChances {}

impl ForChances for ForAim {}
impl ForChances for ForWins {}
impl ForChances for Aim {}

/// Who finishes a simulation.
#[derive(Clone, Copy, PartialEq, Eq)]
#[expect(missing_debug_implementations, reason = "it cannot be named outside the crate")]
pub enum Method {
    LearntPolicy,
    CallersPolicy,
    Evaluator,
}

/// The workings of a [`Playout`]. No other crate can name it, so none can get them wrong.
pub trait Finish<G: Game> {
    const METHOD: Method;

    /// For [`Method::CallersPolicy`].
    #[inline]
    fn choose(&self, _: &G::View, _: &mut Rng) -> Option<G::Move> {
        None
    }

    /// For [`Method::Evaluator`]: the chance that the player to move wins.
    #[inline]
    fn chance(&self, _: &G) -> Option<f32> {
        None
    }

    /// For [`Method::Evaluator`]: its own [forecast](Evaluator::forecast), if it gives one.
    #[inline]
    fn forecast(&self, _: &G, _: G::Player) -> Option<f32> {
        None
    }
}

impl<G: Game> Policy<G> for () {}

impl<G: Game> Finish<G> for () {
    const METHOD: Method = Method::LearntPolicy;
}

impl<G: Game, F: Fn(&G::View, &mut Rng) -> Option<G::Move> + Sync> Policy<G> for F {}

impl<G: Game, F: Fn(&G::View, &mut Rng) -> Option<G::Move>> Finish<G> for F {
    const METHOD: Method = Method::CallersPolicy;

    #[inline]
    fn choose(&self, view: &G::View, rng: &mut Rng) -> Option<G::Move> {
        self(view, rng)
    }
}

/// An evaluator in place of playouts. [`Mcts::evaluator`](super::Mcts::evaluator) makes one.
#[derive(Clone, Copy, Debug)]
pub struct Evaluated<E>(pub(super) E);

impl<G: Game, E: Evaluator<G>> Finish<G> for Evaluated<E> {
    const METHOD: Method = Method::Evaluator;

    #[inline]
    fn chance(&self, game: &G) -> Option<f32> {
        Some(self.0.evaluate(game).chance())
    }

    #[inline]
    fn forecast(&self, game: &G, player: G::Player) -> Option<f32> {
        self.0.forecast(game, player)
    }
}
