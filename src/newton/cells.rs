//! Sets of cells.

use core::fmt::{self, Debug};
use core::ops::{BitAnd, BitOr};

use super::Cell;

/// A set of cells, such as one side's [`pieces`](super::Newton::pieces). `&` gives the cells in
/// both of two sets, and `|` those in either.
///
/// ```
/// use threeply::newton::{Cell, Cells, Column, Row, Rules};
/// use threeply::{Newton, Side};
///
/// let row = Row::new(1).unwrap();
/// let bottom: Cells = Column::ALL.into_iter().map(|column| Cell { column, row }).collect();
/// let game = Newton::from_moves(Rules::default(), "1 1 1 5 2")?;
/// assert_eq!((game.pieces(Side::X) & bottom).len(), 2);
/// # Ok::<(), threeply::newton::MoveListError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cells(pub(super) u64);

impl Cells {
    /// Whether the set holds this cell.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 & cell.mask() != 0
    }

    /// How many cells the set holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no cell.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The cells, column by column from the left, and each column from the bottom.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        Cell::all_in(self.0)
    }

    /// The set as a bitboard: one byte for each column, the leftmost lowest, and within a byte one
    /// bit for each row, the bottom lowest. The layout is the same on boards of every height.
    ///
    /// ```
    /// use threeply::{Newton, Side, newton::Rules};
    ///
    /// let game = Newton::from_moves(Rules::default(), "1 1 1 5 2")?;
    /// assert_eq!(game.pieces(Side::X).bits(), 0x01_05);
    /// # Ok::<(), threeply::newton::MoveListError>(())
    /// ```
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }
}

impl BitAnd for Cells {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        Self(cells.into_iter().fold(0, |bits, cell| bits | cell.mask()))
    }
}

impl Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
