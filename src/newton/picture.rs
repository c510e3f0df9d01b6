//! Positions as text: the one-line form and the console's drawing.

use core::fmt::{self, Debug, Display, Write};
use core::str::FromStr;

use super::board::{BOTTOM, blend, either_has_line, top_pieces};
use super::moves::is_blank;
use super::{Cell, Column, Newton, Row, Rules};
use crate::Side;

const NUMBERS: &str = " 1   2   3   4   5";
const RULE: &str = "--- --- --- --- ---";

impl Newton {
    /// Draws the board as the console shows it, without a final newline.
    ///
    /// ```
    /// use threeply::{Newton, newton::Rules};
    ///
    /// let game = Newton::from_moves(Rules::new(1)?, "3 2")?;
    /// assert_eq!(game.picture().to_string().lines().nth(2), Some(" .   O   X   .   ."));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn picture(&self) -> impl Display {
        self.picture_with(|_, symbol| symbol)
    }

    /// Draws the board with `paint` in place of each cell's `X`, `O` or `.`, for colour.
    ///
    /// ```
    /// use threeply::{Newton, newton::Rules};
    ///
    /// let game = Newton::from_moves(Rules::default(), "3")?;
    /// let picture = game.picture_with(|_cell, symbol| symbol.to_ascii_lowercase());
    /// assert!(picture.to_string().contains(" .   .   x   .   ."));
    /// # Ok::<(), threeply::newton::MoveListError>(())
    /// ```
    pub fn picture_with<D: Display>(&self, paint: impl Fn(Cell, char) -> D) -> impl Display {
        Picture { game: *self, paint }
    }

    /// Sets up a position from a picture: rows of `X`, `O` and `.` from the top down, split by
    /// `/` or line breaks. Case, spaces, blank lines and the frame of [`picture`](Self::picture)
    /// are ignored. The rows drawn are the rows of the board.
    ///
    /// Rotations add no piece, so a picture cannot tell whose `turn` it is. If the board has a
    /// line, the game is over and `turn` is ignored.
    ///
    /// # Errors
    ///
    /// The picture is misshapen, a piece floats, or no move in an unfinished game leads to it.
    ///
    /// ```
    /// use threeply::{Newton, Side};
    ///
    /// assert!(Newton::from_picture(". . o . .\n. . x . .", Side::X).is_ok());
    /// assert!(Newton::from_picture("..O../.....", Side::X).is_err());
    /// ```
    pub fn from_picture(picture: &str, turn: Side) -> Result<Self, ParsePositionError> {
        let (mut x, mut o, mut rows) = (0, 0, 0u8);
        for row in picture.split(['/', '\n', '\r']).filter(|row| !is_frame(row)) {
            if rows == 8 {
                return Err(ParsePositionError::Height);
            }
            rows += 1;
            let (row_x, row_o) = parse_row(row, rows)?;
            (x, o) = (x << 1 | row_x, o << 1 | row_o);
        }
        let rules = Rules::new(rows).map_err(|_| ParsePositionError::Height)?;
        if let Some(cell) = Cell::all_in((x | o) & !((x | o) << 1 | BOTTOM)).next() {
            return Err(ParsePositionError::Floating(cell));
        }
        let (own, other) = if turn == Side::X { (x, o) } else { (o, x) };
        let game = Self::from_pieces(rules, turn, own, other);
        if game.has_predecessor() { Ok(game) } else { Err(ParsePositionError::Unreachable) }
    }

    /// Whether some move by the side that could have moved last leads here from a live board.
    fn has_predecessor(&self) -> bool {
        let occupied = self.occupied();
        let tops = top_pieces(occupied);
        let droppable = if self.over { tops } else { tops & self.other };
        Column::ALL.into_iter().any(|column| {
            let (mask, top) = (column.mask(), tops & column.mask());
            let dropped = top & droppable;
            let bottom = if self.own & top != 0 { BOTTOM } else { 0 };
            let unrotated = blend(self.own, (self.own & mask & !top) << 1 | bottom, mask);
            let is_live = |own, other| !either_has_line(own, other);
            is_live(self.own & !dropped, self.other & !dropped) && dropped != 0
                || is_live(unrotated, occupied ^ unrotated)
        })
    }

    fn rows_from_top(&self) -> impl Iterator<Item = [Cell; 5]> {
        let rows = (1..=self.rules().rows()).rev();
        rows.map(|row| Column::ALL.map(|column| Cell { column, row: Row(row) }))
    }

    fn symbol(&self, cell: Cell) -> char {
        match self.piece(cell) {
            Some(Side::X) => 'X',
            Some(Side::O) => 'O',
            None => '.',
        }
    }
}

fn symbols(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|&c| !is_blank(c))
}

fn is_frame(row: &str) -> bool {
    symbols(row).all(|c| c == '-') || symbols(row).eq(symbols(NUMBERS))
}

/// The pieces of X and of O in one row of a picture, as the bottom row of a bitboard.
fn parse_row(row: &str, from_top: u8) -> Result<(u64, u64), ParsePositionError> {
    let (mut x, mut o) = (0, 0);
    let mut columns = Column::ALL.into_iter();
    for symbol in symbols(row) {
        let pieces = match symbol {
            'X' | 'x' => &mut x,
            'O' | 'o' => &mut o,
            '.' => &mut 0,
            _ => return Err(ParsePositionError::Symbol(symbol)),
        };
        *pieces |= columns.next().ok_or(ParsePositionError::Width { from_top })?.mask() & BOTTOM;
    }
    columns.next().map_or(Ok((x, o)), |_| Err(ParsePositionError::Width { from_top }))
}

struct Picture<Paint> {
    game: Newton,
    paint: Paint,
}

impl<D: Display, Paint: Fn(Cell, char) -> D> Display for Picture<Paint> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{NUMBERS}\n{RULE}")?;
        for row in self.game.rows_from_top() {
            for cell in row {
                let gap = if cell.column == Column::One { " " } else { "   " };
                write!(f, "{gap}{}", (self.paint)(cell, self.game.symbol(cell)))?;
            }
            writeln!(f)?;
        }
        write!(f, "{RULE}\n{NUMBERS}")
    }
}

impl Display for Newton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, row) in self.rows_from_top().enumerate() {
            f.write_str(if index == 0 { "" } else { "/" })?;
            row.into_iter().try_for_each(|cell| f.write_char(self.symbol(cell)))?;
        }
        if self.over { Ok(()) } else { write!(f, " {}", self.side) }
    }
}

impl Debug for Newton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Newton({self})")
    }
}

impl FromStr for Newton {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim_matches(is_blank);
        let last_row = text.rsplit(['/', '\n', '\r']).next().unwrap_or(text);
        // In a spaced-out row of five, a final letter is a piece and not the side to move.
        let is_spaced_row = last_row.split_whitespace().count() == 5;
        let last_word = text.rsplit_once(is_blank).filter(|_| !is_spaced_row);
        match last_word {
            Some((picture, "X" | "x")) => Self::from_picture(picture, Side::X),
            Some((picture, "O" | "o")) => Self::from_picture(picture, Side::O),
            _ => match Self::from_picture(text, Side::X)? {
                game if game.over => Ok(game),
                _ => Err(ParsePositionError::MissingTurn),
            },
        }
    }
}

/// Why text is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// There are no rows, or more than eight.
    Height,
    /// A row does not have five cells.
    Width {
        /// Which row, counting from 1 at the top.
        from_top: u8,
    },
    /// This character is not `X`, `O` or `.`.
    Symbol(char),
    /// The piece in this cell has an empty cell under it.
    Floating(Cell),
    /// Whatever move came last, the game would have been over before it.
    Unreachable,
    /// The game is not over, and the side to move does not follow the board.
    MissingTurn,
}

impl Display for ParsePositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Height => f.write_str("a board has 1 to 8 rows"),
            Self::Width { from_top } => {
                write!(f, "row {from_top} from the top does not have five cells")
            }
            Self::Symbol(symbol) => write!(f, "{symbol:?} is not X, O or '.'"),
            Self::Floating(Cell { column, row }) => {
                write!(f, "the piece in column {column}, row {row} has nothing under it")
            }
            Self::Unreachable => f.write_str("the game would have ended before this position"),
            Self::MissingTurn => f.write_str("the side to move, X or O, must follow the board"),
        }
    }
}

impl core::error::Error for ParsePositionError {}
