//! Why a record cannot be read or written.

use alloc::string::String;
use core::fmt::{self, Display};

use super::{MAX_BYTES, MAX_MOVES};

/// Why text is not a [`Record`](super::Record), or a record has no text. Displays as
/// `line 7: move 3 (1): column 1 is full`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    pub(super) line: usize,
    pub(super) kind: RecordErrorKind,
}

impl RecordError {
    /// The line at fault, counting from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What is wrong with it.
    pub fn kind(&self) -> &RecordErrorKind {
        &self.kind
    }
}

impl Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.kind)
    }
}

impl core::error::Error for RecordError {}

/// The cause of a [`RecordError`]. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordErrorKind {
    /// The line should begin with these words.
    Expected(&'static str),
    /// The format has a version that this release does not know.
    Version(u32),
    /// The record is of another game.
    OtherGame {
        /// The [`NAME`](super::Recordable::NAME) of the game asked for.
        expected: &'static str,
        /// The name in the record, cut to 40 characters.
        found: String,
    },
    /// The game refuses the start, for this reason.
    Start(String),
    /// A move cannot be read.
    Unreadable {
        /// Its place in the game.
        number: usize,
        /// The game's reason.
        cause: String,
    },
    /// A move cannot be played.
    Illegal {
        /// Its place in the game.
        number: usize,
        /// The move, as text.
        mv: String,
        /// The game's reason.
        cause: String,
    },
    /// There are more than [`MAX_MOVES`] moves.
    TooManyMoves,
    /// There are more than [`MAX_BYTES`] bytes.
    TooLong,
    /// The start or a move has no one-line text that would read back.
    Unwritable,
}

impl Display for RecordErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Expected(words) => write!(f, "expected '{words}'"),
            Self::Version(version) => {
                write!(f, "the record has version {version}, and only version 1 can be read")
            }
            Self::OtherGame { expected, found } => {
                write!(f, "the record is of {found:?}, not {expected:?}")
            }
            Self::Start(cause) => write!(f, "the start: {cause}"),
            Self::Unreadable { number, cause } => write!(f, "move {number}: {cause}"),
            Self::Illegal { number, mv, cause } => write!(f, "move {number} ({mv}): {cause}"),
            Self::TooManyMoves => write!(f, "a record holds at most {MAX_MOVES} moves"),
            Self::TooLong => write!(f, "a record holds at most {} MiB", MAX_BYTES >> 20),
            Self::Unwritable => f.write_str("this has no one-line text that would read back"),
        }
    }
}
