//! A ready-made error for a game's moves.

use core::fmt::{self, Display};

/// An [`Error`](super::Game::Error) for a game that need not say why it refuses a move.
///
/// ```
/// assert_eq!(threeply::IllegalMove.to_string(), "that move cannot be played");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalMove;

impl Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("that move cannot be played")
    }
}

impl core::error::Error for IllegalMove {}
