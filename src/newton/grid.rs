//! Places on the board.

use core::fmt::{self, Display};

/// A column, counted from the left. Displays as `1` to `5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Column {
    /// The leftmost column.
    One,
    /// The second column.
    Two,
    /// The middle column.
    Three,
    /// The fourth column.
    Four,
    /// The rightmost column.
    Five,
}

impl Column {
    /// The columns from left to right.
    pub const ALL: [Self; 5] = [Self::One, Self::Two, Self::Three, Self::Four, Self::Five];

    /// The column with this number, from 1 to 5.
    ///
    /// ```
    /// use threeply::newton::Column;
    ///
    /// assert_eq!(Column::new(3), Some(Column::Three));
    /// assert_eq!(Column::new(0), None);
    /// ```
    #[inline]
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1 => Some(Self::One),
            2 => Some(Self::Two),
            3 => Some(Self::Three),
            4 => Some(Self::Four),
            5 => Some(Self::Five),
            _ => None,
        }
    }

    /// The column's number, from 1 to 5.
    #[inline]
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The bits of this column on a bitboard.
    #[inline]
    pub(super) const fn mask(self) -> u64 {
        0xff << (8 * self as u32)
    }
}

impl Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A row, counted from the bottom. Displays as `1` to `8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Row(pub(super) u8);

impl Row {
    /// The row with this number, from 1 at the bottom to 8.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=8 => Some(Self(number)),
            _ => None,
        }
    }

    /// The row's number, from 1 to 8.
    pub const fn number(self) -> u8 {
        self.0
    }
}

impl Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A place for one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// Counted from the left.
    pub column: Column,
    /// Counted from the bottom.
    pub row: Row,
}

impl Cell {
    /// The bit of this cell on a bitboard.
    #[inline]
    pub(super) const fn mask(self) -> u64 {
        1 << (8 * self.column as u8 + self.row.0 - 1)
    }

    /// The cells of a bitboard: columns from the left, each from the bottom.
    #[inline]
    pub(super) fn all_in(mut bits: u64) -> impl Iterator<Item = Self> {
        core::iter::from_fn(move || {
            let index = bits.trailing_zeros() as u8;
            let column = *Column::ALL.get(usize::from(index / 8))?;
            bits &= bits - 1;
            Some(Self { column, row: Row(index % 8 + 1) })
        })
    }
}
