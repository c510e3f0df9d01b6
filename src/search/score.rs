//! What a position is worth: the public score, and the number that searches compare.

use core::cmp::Ordering;
use core::fmt::{self, Display};
use core::ops::Neg;

use super::Estimate;
use crate::{Adversarial, Key, Outcome, Side};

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

    /// The share of a win to expect, if 100 points of an estimate are one unit of log-odds.
    pub(super) fn share(self) -> f32 {
        match self {
            Self::Win(_) => 1.0,
            Self::Loss(_) => 0.0,
            Self::Estimate(estimate) => estimate.chance(),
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

/// It fits sixteen bits with room to spare, and leaves 2,500 plies above the highest estimate.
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

/// The final points of `side` less its opponent's, if the game counts any.
#[inline]
pub(super) fn lead<G: Adversarial>(end: &G, side: Side) -> Option<i32> {
    Some(end.final_points(side)?.get().saturating_sub(end.final_points(side.opponent())?.get()))
}

/// A value, or a limit to one, as a search returns it.
#[derive(Clone, Copy)]
pub(super) struct Bound {
    pub(super) value: Value,
    /// It rests on finished games alone, so no deeper search can change it.
    pub(super) certain: bool,
}

impl Bound {
    #[inline]
    pub(super) fn certain(value: Value) -> Self {
        Self { value, certain: true }
    }

    #[inline]
    pub(super) fn estimate(value: Value) -> Self {
        Self { value, certain: false }
    }

    /// The most that either of two moves is worth.
    #[inline]
    pub(super) fn max(self, other: Self) -> Self {
        Self { value: self.value.max(other.value), certain: self.certain & other.certain }
    }
}

/// The same bound, for the opponent.
impl Neg for Bound {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self { value: -self.value, ..self }
    }
}

/// What a search plays for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    /// The fastest win, or the slowest loss.
    Win,
    /// The best result, and then the greatest lead in final points. A value is that lead, plus or
    /// minus [`WIN_ON_POINTS`] unless the game is drawn.
    Points,
}

/// The greatest lead in points that a value can hold.
pub(super) const MAX_LEAD: Value = 9_999;
/// Keeps the leads of wins, draws and losses apart, and all within the range of estimates.
pub(super) const WIN_ON_POINTS: Value = 2 * (MAX_LEAD + 1);

/// Any lead, within [`MAX_LEAD`] and in the same order. One above 4,096 keeps nine binary digits.
#[inline]
pub(super) fn compress(lead: i32) -> Value {
    const EXACT_BITS: u32 = 12;
    const KEPT_BITS: u32 = 8;
    let size = lead.unsigned_abs();
    let Some(doublings) = (size | 1).ilog2().checked_sub(EXACT_BITS) else { return lead };
    let fraction = (size >> (EXACT_BITS + doublings - KEPT_BITS)) - (1 << KEPT_BITS);
    lead.signum() * ((1 << EXACT_BITS) + (doublings << KEPT_BITS) + fraction) as Value
}

/// Whether a value under [`Goal::Points`] is a loss, a draw or a win.
pub(super) fn result_of_points(value: Value) -> Ordering {
    (value / (MAX_LEAD + 1)).cmp(&0)
}

impl Goal {
    /// What a finished game shows itself to be played for.
    #[inline]
    pub(super) fn shown_by<G: Adversarial>(end: &G) -> Self {
        lead(end, Side::X).map_or(Self::Win, |_| Self::Points)
    }

    /// The value to `side` of the game `end`, which ended `ply` plies from the root. `fit` brings
    /// a lead within [`MAX_LEAD`].
    #[inline]
    pub(super) fn final_value<G: Adversarial>(
        self,
        end: &G,
        outcome: Outcome<Side>,
        (side, ply): (Side, u8),
        fit: impl Fn(i32) -> Value,
    ) -> Value {
        let value = final_value(outcome, side, ply);
        match self {
            Self::Win => value,
            Self::Points => value.signum() * WIN_ON_POINTS + fit(lead(end, side).unwrap_or(0)),
        }
    }

    /// Names a position in the table, where each goal has entries of its own.
    #[inline]
    pub(super) fn key<G: Adversarial>(self, game: &G) -> Key {
        game.key().variant(self as u64)
    }
}
