//! Moves, lists of moves and their notation.

use core::fmt::{self, Display};
use core::str::FromStr;

use super::{Column, MoveError};

/// A move. It is written `1` to `5` for a drop and `r1` to `r5` for a rotation.
///
/// ```
/// use threeply::newton::{Column, Move};
///
/// assert_eq!(" R 2".parse(), Ok(Move::Rotate(Column::Two)));
/// assert_eq!(Move::Drop(Column::Three).to_string(), "3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Puts one of the mover's pieces on top of the column.
    Drop(Column),
    /// Moves the column's bottom piece, whoever owns it, to the top of that column's stack.
    /// If the column is empty, this only passes the turn.
    Rotate(Column),
}

impl Move {
    /// Every move, in the order of [`legal_moves`](crate::Adversarial::legal_moves).
    ///
    /// ```
    /// let moves = threeply::newton::Move::ALL.map(|mv| mv.to_string());
    /// assert_eq!(moves.join(" "), "1 2 3 4 5 r1 r2 r3 r4 r5");
    /// ```
    pub const ALL: [Self; 10] = {
        use Column::{Five, Four, One, Three, Two};
        use Move::{Drop as D, Rotate as R};
        [D(One), D(Two), D(Three), D(Four), D(Five), R(One), R(Two), R(Three), R(Four), R(Five)]
    };

    /// The column that the move acts on.
    #[inline]
    pub fn column(self) -> Column {
        let (Self::Drop(column) | Self::Rotate(column)) = self;
        column
    }

    /// Reads moves separated by spaces or commas, without checking that they can be played.
    ///
    /// ```
    /// use threeply::newton::Move;
    ///
    /// let moves: Vec<Move> = Move::parse_list("3, 2, R 2").collect::<Result<_, _>>()?;
    /// assert_eq!(moves[2].to_string(), "r2");
    /// # Ok::<(), threeply::newton::ParseMoveError>(())
    /// ```
    pub fn parse_list(text: &str) -> impl Iterator<Item = Result<Self, ParseMoveError>> {
        let mut words = text.split(|c| is_blank(c) || c == ',').filter(|word| !word.is_empty());
        core::iter::from_fn(move || {
            Some(match words.next()? {
                "r" | "R" => parse_column(words.next().unwrap_or("")).map(Self::Rotate),
                word => word.parse(),
            })
        })
    }
}

/// White space, or the byte-order mark that some editors put first.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

fn parse_column(text: &str) -> Result<Column, ParseMoveError> {
    match text.as_bytes() {
        [] => Err(ParseMoveError::MissingColumn),
        digits if !digits.iter().all(u8::is_ascii_digit) => Err(ParseMoveError::NotAMove),
        [digit] => Column::new(digit - b'0').ok_or(ParseMoveError::NoSuchColumn),
        _ => Err(ParseMoveError::NoSuchColumn),
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim_matches(is_blank);
        match text.strip_prefix(['r', 'R']) {
            Some(column) => parse_column(column.trim_start()).map(Self::Rotate),
            None if text.is_empty() => Err(ParseMoveError::Empty),
            None => parse_column(text).map(Self::Drop),
        }
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rotation = ["r1", "r2", "r3", "r4", "r5"][self.column() as usize];
        f.pad(match self {
            Self::Drop(_) => &rotation[1..],
            Self::Rotate(_) => rotation,
        })
    }
}

/// Why text is not a [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseMoveError {
    /// The text is blank.
    Empty,
    /// An `r` has no column after it.
    MissingColumn,
    /// The number is not from 1 to 5.
    NoSuchColumn,
    /// The text is something else.
    NotAMove,
}

impl Display for ParseMoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "no move is given",
            Self::MissingColumn => "'r' needs a column from 1 to 5 after it",
            Self::NoSuchColumn => "the columns are 1 to 5",
            Self::NotAMove => "a move is 1 to 5 to drop, or r1 to r5 to rotate",
        })
    }
}

impl core::error::Error for ParseMoveError {}

/// Why a list of moves is not a game. Moves are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveListError {
    /// A word is not a move.
    Unreadable {
        /// Its place in the list.
        number: usize,
        /// What is wrong with it.
        cause: ParseMoveError,
    },
    /// A move cannot be played.
    Illegal {
        /// Its place in the list.
        number: usize,
        /// The move.
        mv: Move,
        /// Why it is refused.
        cause: MoveError,
    },
}

impl Display for MoveListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable { number, cause } => write!(f, "move {number}: {cause}"),
            Self::Illegal { number, mv, cause } => write!(f, "move {number} ({mv}): {cause}"),
        }
    }
}

impl core::error::Error for MoveListError {}
