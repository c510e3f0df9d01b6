//! Opinions about positions that are not searched further.

#[cfg(feature = "alloc")]
use alloc::boxed::Box;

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
}

/// Judges unfinished positions of `G`. Any `Fn(&G) -> Estimate` is an evaluator.
pub trait Evaluator<G> {
    /// How good `game` looks for the side to move. Equal positions must get equal estimates.
    fn evaluate(&self, game: &G) -> Estimate;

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
    fn by_ref(&self) -> impl Fn(&G) -> Estimate + Copy
    where
        Self: Sized,
    {
        |game| self.evaluate(game)
    }
}

impl<G, F: Fn(&G) -> Estimate> Evaluator<G> for F {
    #[inline]
    fn evaluate(&self, game: &G) -> Estimate {
        self(game)
    }
}

/// A blanket impl for pointers would overlap with the one for closures.
macro_rules! through_pointer {
    ($($pointer:ty),*) => {$(
        impl<G> Evaluator<G> for $pointer {
            #[inline]
            fn evaluate(&self, game: &G) -> Estimate {
                (**self).evaluate(game)
            }
        }
    )*};
}

through_pointer!(&(dyn Evaluator<G> + '_), &(dyn Evaluator<G> + Sync + '_));
#[cfg(feature = "alloc")]
through_pointer!(Box<dyn Evaluator<G> + '_>, Box<dyn Evaluator<G> + Send + Sync + '_>);
