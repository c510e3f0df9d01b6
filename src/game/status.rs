//! Whose turn it is, and how a game ended.

use core::fmt::{self, Display};

use super::Side;

/// Whose turn it is, or how the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Status<Player> {
    /// This player moves next.
    Turn(Player),
    /// No more moves can be made.
    Over(Outcome<Player>),
}

impl<Player: Copy> Status<Player> {
    /// The player to move, unless the game is over.
    pub fn turn(self) -> Option<Player> {
        match self {
            Self::Turn(player) => Some(player),
            Self::Over(_) => None,
        }
    }

    /// How the game ended, if it has.
    pub fn outcome(self) -> Option<Outcome<Player>> {
        match self {
            Self::Turn(_) => None,
            Self::Over(outcome) => Some(outcome),
        }
    }

    /// Whether the game has ended.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Over(_))
    }
}

/// How a game ended. It names the player, because the last to move need not be the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Outcome<Player> {
    /// This player won, and any others lost.
    Win(Player),
    /// This player lost, as by giving up, and any others won.
    Loss(Player),
    /// Nobody won or lost.
    Draw,
}

impl Outcome<Side> {
    /// The side that won, or `None` for a draw.
    ///
    /// ```
    /// use threeply::{Outcome, Side};
    ///
    /// assert_eq!(Outcome::Loss(Side::X).winner(), Some(Side::O));
    /// ```
    #[inline]
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Win(side) => Some(side),
            Self::Loss(side) => Some(side.opponent()),
            Self::Draw => None,
        }
    }
}

/// What a player scored in a finished game, such as discs or tricks. More is better.
///
/// ```
/// use threeply::Points;
///
/// assert!(Points::new(33) > Points::new(31));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points(i32);

impl Points {
    /// This many points.
    #[inline]
    pub const fn new(points: i32) -> Self {
        Self(points)
    }

    /// The number of points.
    #[inline]
    pub const fn get(self) -> i32 {
        self.0
    }
}

impl Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
