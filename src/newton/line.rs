//! The ordered win scan, and the lines that it finds.

use core::fmt::{self, Display};

use super::Cell;
use super::board::{
    ACROSS, FALLING, FALLING_STARTS, RISING, RISING_STARTS, UPRIGHT_STARTS, either_has_line, fives,
};
use crate::Side;

/// Which way a line runs, in the order of the win scan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Along a row. Higher rows come first.
    Row,
    /// Up a column. Columns further left come first.
    Column,
    /// Down to the right, like `\`. Higher diagonals come first.
    Falling,
    /// Up to the right, like `/`. Higher diagonals come first.
    Rising,
}

/// Five or more pieces of one side in a line. Displays as `row 2`, `column 4`, or
/// `the \ diagonal from row 6`, naming the row of its left end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    cells: u64,
    owner: Side,
    direction: Direction,
}

impl Line {
    /// The side whose pieces these are.
    #[inline]
    pub fn owner(self) -> Side {
        self.owner
    }

    /// Which way it runs.
    pub fn direction(self) -> Direction {
        self.direction
    }

    /// Its cells, from the left or from the bottom. Only a column can have more than five.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        Cell::all_in(self.cells)
    }

    /// The first line that the scan finds among the pieces of `side` and those of its opponent.
    #[inline]
    pub(super) fn first(side: Side, own: u64, other: u64) -> Option<Self> {
        if either_has_line(own, other) { Self::scan(side, own, other) } else { None }
    }

    #[cold]
    fn scan(side: Side, own: u64, other: u64) -> Option<Self> {
        let starts = |step, allowed: u64| (fives(own, step) | fives(other, step)) & allowed;
        let highest = |step, allowed| {
            let start = starts(step, allowed).checked_ilog2()?;
            Some((0..5).fold(0, |cells, i| cells | 1 << (start + i * step)))
        };
        let leftmost_column = || {
            let all = starts(1, UPRIGHT_STARTS);
            let run = all & 0xffu64.checked_shl(all.trailing_zeros() & !7)?;
            Some(run | run << 1 | run << 2 | run << 3 | run << 4)
        };
        let (direction, cells): (_, u64) = None
            .or_else(|| Some((Direction::Row, highest(ACROSS, !0)?)))
            .or_else(|| Some((Direction::Column, leftmost_column()?)))
            .or_else(|| Some((Direction::Falling, highest(FALLING, FALLING_STARTS)?)))
            .or_else(|| Some((Direction::Rising, highest(RISING, RISING_STARTS)?)))?;
        let owner = if cells & own != 0 { side } else { side.opponent() };
        Some(Self { cells, owner, direction })
    }
}

impl Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = self.cells.trailing_zeros();
        let (column, row) = (start / 8 + 1, start % 8 + 1);
        match self.direction {
            Direction::Row => write!(f, "row {row}"),
            Direction::Column => write!(f, "column {column}"),
            Direction::Falling => write!(f, "the \\ diagonal from row {row}"),
            Direction::Rising => write!(f, "the / diagonal from row {row}"),
        }
    }
}
