//! Why one of two lines decided a game.

use core::fmt::{self, Display};

use super::{Direction, Line, Newton};

/// The reason that a game in which both sides completed a line went to its winner. It displays as
/// a clause for the players to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TieBreak {
    winning: Line,
    losing: Line,
}

impl Newton {
    /// Explains the result, if the last move completed lines for both sides.
    ///
    /// ```
    /// use threeply::{Newton, newton::Rules};
    ///
    /// let game = Newton::from_moves(Rules::default(), "5 5 3 4 2 3 1 1 4 2 r4")?;
    /// assert_eq!(
    ///     game.tie_break().unwrap().to_string(),
    ///     "O's (row 2) comes before X's (row 1), because rows are checked from the top"
    /// );
    /// assert_eq!(Newton::default().tie_break(), None);
    /// # Ok::<(), threeply::newton::MoveListError>(())
    /// ```
    pub fn tie_break(&self) -> Option<TieBreak> {
        Some(TieBreak { winning: self.winning_line()?, losing: self.losing_line()? })
    }
}

impl Display for TieBreak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { winning, losing } = *self;
        let order = match (winning.direction(), losing.direction()) {
            (Direction::Row, Direction::Row) => "rows are checked from the top",
            (Direction::Row, _) => "rows are checked first",
            (Direction::Column, Direction::Column) => "columns are checked from the left",
            (Direction::Column, _) => "columns are checked before diagonals",
            (Direction::Falling, Direction::Rising) => {
                "\\ diagonals are checked before / diagonals"
            }
            _ => "higher diagonals are checked first",
        };
        let (winner, loser) = (winning.owner(), losing.owner());
        write!(f, "{winner}'s ({winning}) comes before {loser}'s ({losing}), because {order}")
    }
}
