//! The equations that values obey under each goal, and how each goal explores.
//!
//! A *value* is for the player to move, from 1 for a win through 0 for a draw to -1. A move's
//! *worth* is the value that it leads to, for the player who makes it.

use crate::learn::Goal;
use crate::learn::goal::{DRAW_BITS, LOG_ODDS};
use crate::{Game, Outcome, Rng};

/// Each ply shrinks a value by this, so that a win that is put off for ever is worth nothing.
const DISCOUNT: f32 = 0.998;
/// The part of a result that depends on the margin, in a game with final points. Margins say more
/// than wins alone, but the win must matter most.
const MARGIN_SHARE: f32 = 0.25;
/// What a winner's move adds to a proof, in doublings. It makes progress better than waiting.
const TEMPO_BITS: f32 = 0.1;

/// The value at these log-odds of winning.
#[inline]
pub(crate) fn value_of_log_odds(log_odds: f32) -> f32 {
    // `libm` gives the same bits on every platform.
    2.0 / (1.0 + libm::expf(-log_odds)) - 1.0
}

impl Goal {
    /// The value that a network's output stands for. Its error is also the gradient of the loss,
    /// which is cross-entropy for a chance and squared error for a size.
    #[inline]
    pub(super) fn value(self, output: f32) -> f32 {
        match self {
            Self::Winning => value_of_log_odds(LOG_ODDS * output),
            Self::SmallProofs => output,
        }
    }

    /// The share of the optimizer's rates that a network learns at. A chance has the steeper loss,
    /// and models that learnt it at the full rates lost matches to these at Connect Four and Hex.
    pub(super) fn pace(self) -> f32 {
        match self {
            Self::Winning => 0.35,
            Self::SmallProofs => 1.0,
        }
    }

    /// The worth to `player` of a finished game.
    pub(super) fn result<G: Game>(
        self,
        end: &G,
        outcome: Outcome<G::Player>,
        player: G::Player,
        players: &[G::Player],
    ) -> f32 {
        let sign = match outcome {
            Outcome::Draw => return 0.0,
            Outcome::Win(winner) if winner == player => 1.0,
            Outcome::Loss(loser) if loser != player => 1.0,
            _ => -1.0,
        };
        let points = |player| end.final_points(player).map(|points| points.get() as f32);
        let scores = match (self, players) {
            (Self::Winning, &[first, second]) => points(first).zip(points(second)),
            _ => None,
        };
        let margin = scores.map_or(1.0, |(a, b)| (a - b).abs() / (a.abs() + b.abs()).max(1.0));
        sign * (1.0 - MARGIN_SHARE * (1.0 - margin))
    }

    /// The value of a position, from the worth of each of its moves.
    #[inline]
    pub(super) fn back_up(self, worths: &[f32]) -> f32 {
        let best = worths.iter().copied().fold(-1.0, f32::max);
        match self {
            Self::Winning => best * DISCOUNT,
            // A winner needs only its cheapest move, and a loser must be answered on all of its.
            Self::SmallProofs if best > 0.0 => (best - TEMPO_BITS / DRAW_BITS).max(0.0),
            Self::SmallProofs => {
                let relative_size = |worth: &f32| libm::exp2f((worth - best) * DRAW_BITS);
                let sizes: f32 = worths.iter().map(relative_size).sum();
                (best + libm::log2f(sizes) / DRAW_BITS).min(0.0)
            }
        }
    }

    /// A move that is worse by this much is played e times less often. Now and then it is very
    /// high, because a search mostly judges positions that nobody would choose.
    #[inline]
    pub(super) fn temperature(self, best: f32, moves: usize, rng: &mut Rng) -> f32 {
        match self {
            Self::Winning if rng.below(10) == 0 => 2.0,
            // Among many moves, the poor ones would together outweigh the best.
            Self::Winning => 0.5 / moves.max(10) as f32,
            Self::SmallProofs if rng.below(24) == 0 => 30.0 / DRAW_BITS,
            // As in a proof, the winner mostly plays its best and the loser tries everything.
            Self::SmallProofs if best > 0.0 => 1.5 / DRAW_BITS,
            Self::SmallProofs => 4.0 / DRAW_BITS,
        }
    }
}
