//! Ready-made players for games of one and of two.

use core::any::Any;
use core::fmt::{self, Display};
use core::str::FromStr;

/// Every value of `Player` if it is one of the types here, and otherwise none.
#[inline]
pub(super) fn known<Player: Copy + 'static>() -> impl Iterator<Item = Player> {
    let all: [&dyn Any; 3] = [&Solo, &Side::X, &Side::O];
    all.map(|player| player.downcast_ref().copied()).into_iter().flatten()
}

/// The only player of a one-player game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Solo;

/// A player of a two-player game. It is written `X` or `O`.
///
/// ```
/// use threeply::Side;
///
/// assert_eq!("x".parse(), Ok(Side::X));
/// assert_eq!(Side::X.opponent().to_string(), "O");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The first player.
    X,
    /// The second player.
    O,
}

impl Side {
    /// Both sides, the first player first.
    pub const ALL: [Self; 2] = [Self::X, Self::O];

    /// The other side.
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

impl FromStr for Side {
    type Err = ParseSideError;

    fn from_str(text: &str) -> Result<Self, ParseSideError> {
        match text.trim() {
            "X" | "x" => Ok(Self::X),
            "O" | "o" => Ok(Self::O),
            _ => Err(ParseSideError),
        }
    }
}

/// The text does not name a [`Side`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseSideError;

impl Display for ParseSideError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the sides are X and O")
    }
}

impl core::error::Error for ParseSideError {}
