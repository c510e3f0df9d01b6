//! A result and its distance as one number.

use core::cmp::Ordering;

use crate::solver::Verdict;
use crate::{Outcome, Side};

/// How good a position is for the side to move; more is better. Zero is a draw. A win in `n` plies
/// is `LIMIT - n`, and a loss is the negative of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rating(pub i32);

impl Rating {
    /// Every distance is less than this, because no table holds as many positions.
    pub const LIMIT: i32 = (1 << 30) - 1;
    pub const DRAW: Self = Self(0);
    /// Worse than any move.
    pub const NO_MOVE: Self = Self(-Self::LIMIT);

    /// The rating of a move by `mover` that ends the game.
    #[inline]
    pub fn of_ending(outcome: Outcome<Side>, mover: Side) -> Self {
        let now = outcome.winner().map_or(Self::DRAW, |_| Self(Self::LIMIT));
        now.before_move(outcome.winner() == Some(mover))
    }

    /// The rating of a move that leads to a position with this rating.
    #[inline]
    pub fn before_move(self, same_mover: bool) -> Self {
        let further = self.0 - self.0.signum();
        Self(if same_mover { further } else { -further })
    }

    #[inline]
    pub fn is_win(self) -> bool {
        self > Self::DRAW
    }

    #[inline]
    pub fn plies(self) -> Option<u32> {
        (self != Self::DRAW).then(|| (Self::LIMIT - self.0.abs()) as u32)
    }

    pub fn verdict<Move>(self, mv: Move) -> Verdict<Move> {
        match self.cmp(&Self::DRAW) {
            Ordering::Greater => Verdict::Win(mv),
            Ordering::Equal => Verdict::Draw(mv),
            Ordering::Less => Verdict::Loss(mv),
        }
    }
}
