//! The equations that values obey under each goal, and how each goal explores.

use crate::Rng;
use crate::learn::Goal;
use crate::learn::goal::DRAW_BITS;

/// Each ply shrinks a value by this, so that a win that is put off for ever is worth nothing.
const DISCOUNT: f32 = 0.998;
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
/// A game for points has about one wild move, and gives up about this share of the model's unit
/// over all its other moves, so that a long game is played as well as a short one.
const TEMPERATURE_OF_ALL_PLIES: f32 = 0.1;
const SHORT_GAME: f32 = 10.0;
/// A prover follows good lines far more than a search does, so its games stray less.
const WILD_PROOF_MOVE_ONE_IN: u32 = 24;
/// Temperatures in doublings of a proof. As in a proof, the winner mostly plays its best and the
/// loser tries everything; a wild move may give up half of the distance to a draw.
const WINNER_BITS: f32 = 1.5;
const LOSER_BITS: f32 = 4.0;
const WILD_BITS: f32 = 30.0;

impl Goal {
    /// The share of the optimizer's rates that a network learns at. A chance has the steeper loss,
    /// and models that learnt it at the full rates lost matches to these at Connect Four and Hex.
    pub(super) fn pace(self) -> f32 {
        match self {
            Self::Winning => 0.35,
            Self::SmallProofs => 1.0,
            Self::Points => 0.7,
        }
    }

    /// The value of a position, from the worth of each of its moves.
    #[inline]
    pub(super) fn back_up(self, worths: &[f32]) -> f32 {
        let best = worths.iter().copied().fold(self.bounded(f32::MIN), f32::max);
        match self {
            Self::Points => best,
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
    pub(super) fn temperature(self, best: f32, moves: usize, plies: f32, rng: &mut Rng) -> f32 {
        match self {
            Self::Points if rng.below(plies.max(SHORT_GAME) as u32) == 0 => WILD_TEMPERATURE,
            Self::Points => TEMPERATURE_OF_ALL_PLIES / plies.max(SHORT_GAME),
            Self::Winning if rng.below(WILD_MOVE_ONE_IN) == 0 => WILD_TEMPERATURE,
            // Among many moves, the poor ones would together outweigh the best.
            Self::Winning => TEMPERATURE_OF_ALL_MOVES / moves.max(FEW_MOVES) as f32,
            Self::SmallProofs if rng.below(WILD_PROOF_MOVE_ONE_IN) == 0 => WILD_BITS / DRAW_BITS,
            Self::SmallProofs if best > 0.0 => WINNER_BITS / DRAW_BITS,
            Self::SmallProofs => LOSER_BITS / DRAW_BITS,
        }
    }
}
