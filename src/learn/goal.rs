//! What a model learns to predict.

/// What a model learns to predict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// The chance of winning, for playing. A lead of 100 points is one unit of log-odds, which is
    /// about three wins in four. In a game with final points, a wider win counts a little more.
    #[default]
    Winning = 0,
    /// How small a proof will be, for the [`Prover`](crate::solver::Prover). The smallest is worth
    /// 6,400 points, and each doubling costs 100. Positions that can be won at once are not learnt,
    /// as the prover never asks about them.
    SmallProofs = 1,
}

/// A value of 1 is a proof of one position, and 0 one that, as a tree, has 2 to this power.
/// Transpositions make real proofs far smaller.
pub(super) const DRAW_BITS: f32 = 64.0;
/// The log-odds that a network's output of 1 stands for. It keeps the weights near 1.
pub(super) const LOG_ODDS: f32 = 4.0;

impl Goal {
    pub(super) const ALL: [Self; 2] = [Self::Winning, Self::SmallProofs];

    /// The points of an estimate that a network's output of 1 stands for.
    #[inline]
    pub(crate) const fn points(self) -> i32 {
        match self {
            Self::Winning => 100 * LOG_ODDS as i32,
            Self::SmallProofs => 100 * DRAW_BITS as i32,
        }
    }
}
