//! What a model learns to predict.

/// What a model learns to predict. By default a [`Trainer`](super::Trainer) takes the one that
/// suits the game's [`aim`](crate::Game::aim).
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
    /// The points that a player will end with.
    Points = 2,
}

/// A value of 1 is a proof of one position, and 0 one that, as a tree, has 2 to this power.
/// Transpositions make real proofs far smaller.
pub(super) const DRAW_BITS: f32 = 64.0;
/// The log-odds that a network's output of 1 stands for. It keeps the weights near 1.
pub(super) const LOG_ODDS: f32 = 4.0;

impl Goal {
    pub(super) const ALL: [Self; 3] = [Self::Winning, Self::SmallProofs, Self::Points];

    /// The points of an estimate that a network's output of 1 stands for.
    #[inline]
    pub(crate) const fn points(self) -> i32 {
        match self {
            Self::Winning => 100 * LOG_ODDS as i32,
            Self::SmallProofs => 100 * DRAW_BITS as i32,
            Self::Points => 1000,
        }
    }

    /// The value that a network's output stands for, in the model's unit. Its error is also the
    /// gradient of the loss, which is cross-entropy for a chance and otherwise squared error.
    #[inline]
    pub(super) fn value(self, output: f32) -> f32 {
        match self {
            Self::Winning => value_of_log_odds(LOG_ODDS * output),
            Self::SmallProofs | Self::Points => output,
        }
    }

    /// The nearest value that there can be.
    #[inline]
    pub(super) fn bounded(self, value: f32) -> f32 {
        if self == Self::Points { value } else { value.clamp(-1.0, 1.0) }
    }

    /// A worth as the share of a win, or as points.
    #[inline]
    pub(super) fn payoff(self, worth: f32) -> f32 {
        if self == Self::Points { worth } else { (1.0 + worth) / 2.0 }
    }
}

/// The value at these log-odds of winning.
#[inline]
pub(crate) fn value_of_log_odds(log_odds: f32) -> f32 {
    // `libm` gives the same bits on every platform.
    2.0 / (1.0 + libm::expf(-log_odds)) - 1.0
}
