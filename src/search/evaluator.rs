//! Opinions about positions that are not searched further.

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
}

impl<G, F: Fn(&G) -> Estimate> Evaluator<G> for F {
    #[inline]
    fn evaluate(&self, game: &G) -> Estimate {
        self(game)
    }
}
