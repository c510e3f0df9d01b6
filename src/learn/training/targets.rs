//! The equations that values obey under each goal, and how each goal explores.
//!
//! A *value* is for the player to move, from 1 for a win through 0 for a draw to -1. A move's
//! *worth* is the value that it leads to, for the player who makes it.

use crate::learn::Goal;
use crate::learn::goal::{DRAW_BITS, LOG_ODDS};
use crate::{Game, Rng, Standing};

/// Each ply shrinks a value by this, so that a win that is put off for ever is worth nothing.
const DISCOUNT: f32 = 0.998;
/// The part of a result that depends on the margin, in a game with final points. Margins say more
/// than wins alone, but the win must matter most.
const MARGIN_SHARE: f32 = 0.25;
/// What a winner's move adds to a proof, in doublings. It makes progress better than waiting.
const TEMPO_BITS: f32 = 0.1;

/// One move in this many is nearly random, so that most games stray once or twice from good play.
const WILD_MOVE_ONE_IN: u32 = 10;
/// The whole range of values, so that even a losing move has a fair chance.
const WILD_TEMPERATURE: f32 = 2.0;
/// With up to [`FEW_MOVES`] the temperature is 0.05, at which a move that throws away a tenth of a
/// win is played once for every fifty times that the best is.
const TEMPERATURE_OF_ALL_MOVES: f32 = 0.5;
const FEW_MOVES: usize = 10;
/// A prover follows good lines far more than a search does, so its games stray less.
const WILD_PROOF_MOVE_ONE_IN: u32 = 24;
/// Temperatures in doublings of a proof. As in a proof, the winner mostly plays its best and the
/// loser tries everything; a wild move may give up half of the distance to a draw.
const WINNER_BITS: f32 = 1.5;
const LOSER_BITS: f32 = 4.0;
const WILD_BITS: f32 = 30.0;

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
        player: G::Player,
        opponent: Option<G::Player>,
    ) -> f32 {
        let sign = match end.standing(player) {
            Some(Standing::Won) => 1.0,
            Some(Standing::Lost) => -1.0,
            _ => return 0.0,
        };
        let points = |player| end.final_points(player).map(|points| points.get() as f32);
        let rival = opponent.filter(|_| self == Self::Winning);
        let scores = rival.and_then(points).zip(points(player));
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
            Self::Winning if rng.below(WILD_MOVE_ONE_IN) == 0 => WILD_TEMPERATURE,
            // Among many moves, the poor ones would together outweigh the best.
            Self::Winning => TEMPERATURE_OF_ALL_MOVES / moves.max(FEW_MOVES) as f32,
            Self::SmallProofs if rng.below(WILD_PROOF_MOVE_ONE_IN) == 0 => WILD_BITS / DRAW_BITS,
            Self::SmallProofs if best > 0.0 => WINNER_BITS / DRAW_BITS,
            Self::SmallProofs => LOSER_BITS / DRAW_BITS,
        }
    }
}
