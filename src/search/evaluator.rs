//! Opinions about positions that are not searched further.

#[cfg(feature = "alloc")]
use alloc::boxed::Box;
use core::ops::Deref;

use crate::{Aim, Game};

/// How good an unfinished position looks for the side to move. Zero is even; more is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Estimate(i16);

impl Estimate {
    pub(super) const LIMIT: i32 = 30_000;

    /// An estimate of `points`, clamped to ±30,000.
    #[inline]
    pub fn new(points: i32) -> Self {
        Self(points.clamp(-Self::LIMIT, Self::LIMIT) as i16)
    }

    /// The number of points.
    #[inline]
    pub fn get(self) -> i32 {
        self.0.into()
    }

    /// The chance of winning, at 100 points to one unit of log-odds.
    #[inline]
    pub(super) fn chance(self) -> f32 {
        1.0 / (1.0 + libm::expf(self.get() as f32 / -100.0))
    }
}

/// Judges unfinished positions of `G`. Any `Fn(&G) -> Estimate` is an evaluator.
pub trait Evaluator<G> {
    /// How good `game` looks for the side to move. Equal positions must get equal estimates.
    fn evaluate(&self, game: &G) -> Estimate;

    /// What it judges, and so what [`Mcts`](super::Mcts) plays for with it. By default that is the
    /// result. An evaluator of points must also give a [`forecast`](Self::forecast).
    fn aim(&self) -> Aim {
        Aim::Result
    }

    /// What `player`, who need not be the one to move, can expect in the end: the share of a win,
    /// or else the points. By default it is `None`, and a search goes by the mover's estimate.
    #[inline]
    fn forecast(&self, game: &G, player: G::Player) -> Option<f32>
    where
        G: Game,
    {
        let _ = (game, player);
        None
    }

    /// Lends this evaluator, so that several searches can share it. A `&dyn Evaluator<G>` and a
    /// reference to a closure or to one of the crate's evaluators need no such call.
    ///
    /// ```
    /// use threeply::search::{Engine, Evaluator, ThreePly};
    /// use threeply::{Newton, newton::Heuristic};
    ///
    /// fn share(evaluator: &impl Evaluator<Newton>) {
    ///     let (deep, shallow) = (Engine::new(evaluator.by_ref()), ThreePly::new(evaluator.by_ref()));
    /// }
    /// share(&Heuristic);
    /// ```
    fn by_ref(&self) -> impl Evaluator<G> + Copy
    where
        Self: Sized,
    {
        Lent(self)
    }
}

impl<G, F: Fn(&G) -> Estimate> Evaluator<G> for F {
    #[inline]
    fn evaluate(&self, game: &G) -> Estimate {
        self(game)
    }
}

/// The methods of an evaluator of `$game` that derefs to another.
macro_rules! evaluator_methods {
    ($game:ident) => {
        #[inline]
        fn evaluate(&self, game: &$game) -> $crate::search::Estimate {
            (**self).evaluate(game)
        }

        fn aim(&self) -> $crate::Aim {
            (**self).aim()
        }

        #[inline]
        fn forecast(&self, game: &$game, player: <$game as $crate::Game>::Player) -> Option<f32>
        where
            $game: $crate::Game,
        {
            (**self).forecast(game, player)
        }
    };
}
pub(crate) use evaluator_methods;

struct Lent<'a, E>(&'a E);

impl<E> Clone for Lent<'_, E> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<E> Copy for Lent<'_, E> {}

impl<E> Deref for Lent<'_, E> {
    type Target = E;

    fn deref(&self) -> &E {
        self.0
    }
}

impl<G, E: Evaluator<G>> Evaluator<G> for Lent<'_, E> {
    evaluator_methods!(G);
}

/// A blanket impl for pointers would overlap with the one for closures.
macro_rules! through_pointer {
    ($($pointer:ty),*) => {$(
        impl<G> Evaluator<G> for $pointer {
            evaluator_methods!(G);
        }
    )*};
}

through_pointer!(&(dyn Evaluator<G> + '_), &(dyn Evaluator<G> + Sync + '_));
#[cfg(feature = "alloc")]
through_pointer!(Box<dyn Evaluator<G> + '_>, Box<dyn Evaluator<G> + Send + Sync + '_>);
