//! The position, and how a move changes it.

use core::fmt::{self, Display};

use super::board::{BOTTOM, blend, landing_cells, rotated, top_pieces};
use super::{Cell, Cells, Column, Line, Move, MoveListError, Rules};
use crate::{Adversarial, Game, Outcome, Rng, Side, Status};

/// A position in Newton: the board and whose turn it is. The default is the empty 8-row board.
///
/// There is no draw, and play can repeat for ever, so unattended play needs a ply limit.
///
/// As text, a position is its rows from the top, split by `/`, then the side to move unless the
/// game is over. For the console's drawing, see [`picture`](Newton::picture).
///
/// ```
/// use threeply::{Game, Newton, newton::Rules};
///
/// let mut game = Newton::new(Rules::new(3)?);
/// game.play("3".parse()?)?;
/// assert_eq!(game.to_string(), "...../...../..X.. O");
/// assert_eq!(game, "...../...../..X.. O".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Newton {
    /// The pieces of `side`.
    pub(super) own: u64,
    /// The pieces of its opponent.
    pub(super) other: u64,
    /// The side to move, or the winner once the game is over.
    pub(super) side: Side,
    pub(super) over: bool,
    rules: Rules,
}

impl Newton {
    /// The empty board, with X to move.
    pub const fn new(rules: Rules) -> Self {
        Self { own: 0, other: 0, side: Side::X, over: false, rules }
    }

    /// Plays a list of moves, as [`Move::parse_list`] reads them, from the empty board.
    ///
    /// # Errors
    ///
    /// The first move that cannot be read or played.
    ///
    /// ```
    /// use threeply::{Newton, newton::Rules};
    ///
    /// let error = Newton::from_moves(Rules::new(2)?, "1 1 1").unwrap_err();
    /// assert_eq!(error.to_string(), "move 3 (1): column 1 is full");
    /// # Ok::<(), threeply::newton::RulesError>(())
    /// ```
    pub fn from_moves(rules: Rules, moves: &str) -> Result<Self, MoveListError> {
        let mut game = Self::new(rules);
        for (number, mv) in (1..).zip(Move::parse_list(moves)) {
            let mv = mv.map_err(|cause| MoveListError::Unreadable { number, cause })?;
            game.play(mv).map_err(|cause| MoveListError::Illegal { number, mv, cause })?;
        }
        Ok(game)
    }

    /// The position in which `side`, with `own` pieces, is to move unless there is a line.
    #[inline]
    pub(super) fn from_pieces(rules: Rules, side: Side, own: u64, other: u64) -> Self {
        match Line::first(side, own, other).map(Line::owner) {
            None => Self { own, other, side, over: false, rules },
            Some(winner) if winner == side => Self { own, other, side, over: true, rules },
            Some(winner) => Self { own: other, other: own, side: winner, over: true, rules },
        }
    }

    /// The rules in force.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The owner of the piece in a cell, if there is one.
    ///
    /// ```
    /// use threeply::newton::{Cell, Column, Row, Rules};
    /// use threeply::{Newton, Side};
    ///
    /// let game = Newton::from_moves(Rules::default(), "1 1 1 r1")?;
    /// let corner = Cell { column: Column::One, row: Row::new(1).unwrap() };
    /// assert_eq!(game.piece(corner), Some(Side::O));
    /// # Ok::<(), threeply::newton::MoveListError>(())
    /// ```
    pub fn piece(&self, cell: Cell) -> Option<Side> {
        [self.side, self.side.opponent()].into_iter().find(|&s| self.bitboard(s) & cell.mask() != 0)
    }

    /// The cells that hold one side's pieces. It costs nothing, so an evaluator can use it.
    ///
    /// ```
    /// use threeply::{Newton, Side, newton::Rules};
    ///
    /// let game = Newton::from_moves(Rules::default(), "1 1 2")?;
    /// assert_eq!((game.pieces(Side::X).len(), game.pieces(Side::O).len()), (2, 1));
    /// # Ok::<(), threeply::newton::MoveListError>(())
    /// ```
    #[inline]
    pub fn pieces(&self, side: Side) -> Cells {
        Cells(self.bitboard(side))
    }

    /// The cell of a column's highest piece, which is the one that a move there last placed.
    pub fn top(&self, column: Column) -> Option<Cell> {
        Cell::all_in(top_pieces(self.occupied()) & column.mask()).next()
    }

    /// Scans the board for the line that decides the game: rows from the top, then columns from
    /// the left, then `\` and then `/` diagonals, highest first.
    ///
    /// ```
    /// use threeply::{Newton, Side, newton::Rules};
    ///
    /// let game = Newton::from_moves(Rules::default(), "5 5 3 4 2 3 1 1 4 2 r4")?;
    /// let line = game.winning_line().unwrap();
    /// assert_eq!((line.owner(), line.to_string()), (Side::O, "row 2".into()));
    /// assert_eq!(game.losing_line().unwrap().to_string(), "row 1");
    /// # Ok::<(), threeply::newton::MoveListError>(())
    /// ```
    #[inline]
    pub fn winning_line(&self) -> Option<Line> {
        Line::first(self.side, self.own, self.other)
    }

    /// The loser's first line, when the last move completed lines for both sides.
    pub fn losing_line(&self) -> Option<Line> {
        Line::first(self.side, 0, self.other)
    }

    #[inline]
    pub(super) fn bitboard(&self, side: Side) -> u64 {
        if side == self.side { self.own } else { self.other }
    }

    #[inline]
    pub(super) fn occupied(&self) -> u64 {
        self.own | self.other
    }

    /// The cells that a drop can fill.
    #[inline]
    pub(super) fn drop_cells(&self) -> u64 {
        landing_cells(self.occupied()) & ((BOTTOM << self.rules.rows()) - BOTTOM)
    }
}

impl Default for Newton {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}

impl Game for Newton {
    type Rules = Rules;
    type Player = Side;
    type Move = Move;
    type Feedback = ();
    type View = Self;
    type Error = MoveError;

    fn start(rules: &Rules, _: &mut Rng) -> Self {
        Self::new(*rules)
    }

    #[inline]
    fn status(&self) -> Status<Side> {
        if self.over { Status::Over(Outcome::Win(self.side)) } else { Status::Turn(self.side) }
    }

    fn view(&self, _: Side) -> Self {
        *self
    }

    #[inline(always)]
    fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        if self.over {
            return Err(MoveError::GameOver);
        }
        let occupied = self.occupied();
        let (own, other) = match mv {
            Move::Drop(column) => match self.drop_cells() & column.mask() {
                0 => return Err(MoveError::ColumnFull(column)),
                cell => (self.own | cell, self.other),
            },
            Move::Rotate(column) => {
                let own = blend(self.own, rotated(self.own, occupied), column.mask());
                (own, occupied ^ own)
            }
        };
        *self = Self::from_pieces(self.rules, self.side.opponent(), other, own);
        Ok(())
    }

    fn random_move(view: &Self, rng: &mut Rng) -> Option<Move> {
        rng.choose(view.legal_moves())
    }
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The column has no room for another piece.
    ColumnFull(Column),
    /// The game has already been won.
    GameOver,
}

impl Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ColumnFull(column) => write!(f, "column {column} is full"),
            Self::GameOver => f.write_str("the game is over"),
        }
    }
}

impl core::error::Error for MoveError {}
