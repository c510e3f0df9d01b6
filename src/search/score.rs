//! What a position is worth: the public score, and the number that searches compare.

use core::cmp::Ordering;
use core::fmt::{self, Display};

use super::Estimate;
use crate::{Outcome, Side};

/// What a position or move is worth to the side to move. A better score is greater.
///
/// Distances are in plies (single moves) and count the move about to be made. A score displays
/// as `win 3`, `loss 4` or the estimate's number.
///
/// ```
/// use threeply::search::{Estimate, Score};
///
/// assert!(Score::Win(1) > Score::Win(3));
/// assert!(Score::Loss(4) > Score::Loss(2));
/// assert_eq!(Score::Estimate(Estimate::new(-12)).to_string(), "-12");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// The mover can force a win in this many plies, and no fewer.
    Win(u16),
    /// The opponent can force a win in this many plies, and no fewer.
    Loss(u16),
    /// The evaluator's opinion of the best line. A drawn game counts as zero.
    Estimate(Estimate),
}

impl Score {
    /// The score of a root value, when every line of `depth` plies has been accounted for.
    /// A longer win may not be the shortest, so it is only the highest estimate.
    pub(super) fn from_value(value: Value, depth: u8) -> Self {
        let plies = (WIN - value.abs()) as u16;
        if is_win(value) && plies <= depth.into() {
            Self::Win(plies)
        } else if is_win(-value) && plies <= depth.into() {
            Self::Loss(plies)
        } else {
            Self::Estimate(Estimate::new(value))
        }
    }

    fn rank(self) -> (i8, i32) {
        match self {
            Self::Win(plies) => (1, -i32::from(plies)),
            Self::Estimate(estimate) => (0, estimate.get()),
            Self::Loss(plies) => (-1, plies.into()),
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(plies) => write!(f, "win {plies}"),
            Self::Loss(plies) => write!(f, "loss {plies}"),
            Self::Estimate(estimate) => estimate.get().fmt(f),
        }
    }
}

/// An estimate, or ±([`WIN`] − the plies from the root to the end of the game).
pub(super) type Value = i32;

pub(super) const WIN: Value = 32_500;

#[inline]
pub(super) fn is_win(value: Value) -> bool {
    value > Estimate::LIMIT
}

/// The value to `side` of a game that ended `ply` plies from the root.
#[inline]
pub(super) fn final_value(outcome: Outcome<Side>, side: Side, ply: u8) -> Value {
    match outcome.winner() {
        None => 0,
        Some(winner) if winner == side => WIN - Value::from(ply),
        Some(_) => Value::from(ply) - WIN,
    }
}
