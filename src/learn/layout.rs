//! The cells and numbers that a game's positions are made of.

/// What a position is made of: a grid of cells, a few small numbers, or both.
///
/// Cells are numbered line by line from 0. Each holds a *content*, which is 0 for an empty cell.
///
/// ```
/// use threeply::learn::Layout;
///
/// // Seven columns of six cells, on a bitboard that gives each column seven bits.
/// let connect_four = Layout::grid(7, 6).stride(7);
/// // Each cell is empty, or holds a man or a king of either side.
/// let draughts = Layout::grid(8, 4).contents(5);
/// // Two scores and a pot, each from 0 to 100.
/// let pig = Layout::new().numbers(&[100, 100, 100]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Layout {
    pub(super) lines: u8,
    pub(super) length: u8,
    pub(super) stride: u8,
    pub(super) contents: u8,
    pub(super) numbers: &'static [u8],
}

impl Layout {
    /// No cells and no numbers.
    pub const fn new() -> Self {
        Self::grid(0, 0)
    }

    /// A board of `lines` rows, or columns, of `length` cells each. A board that is no grid is one
    /// long line, with its own [neighbours](super::Describe::are_neighbours).
    pub const fn grid(lines: u8, length: u8) -> Self {
        Self { lines, length, stride: length, contents: 3, numbers: &[] }
    }

    /// Starts each line this many cell numbers after the last, as a bitboard with spare bits does.
    /// A stride shorter than a line counts as the line's length.
    pub const fn stride(self, stride: u8) -> Self {
        Self { stride: if stride < self.length { self.length } else { stride }, ..self }
    }

    /// Sets how many contents a cell can have, counting empty. The default is 3, and the least 2.
    pub const fn contents(self, contents: u8) -> Self {
        Self { contents: if contents < 2 { 2 } else { contents }, ..self }
    }

    /// Adds numbers that each run from 0 to the greatest value given here.
    pub const fn numbers(self, greatest: &'static [u8]) -> Self {
        Self { numbers: greatest, ..self }
    }

    /// How many cell numbers there are, spare ones included.
    #[inline]
    pub(super) fn span(&self) -> usize {
        usize::from(self.lines) * usize::from(self.stride)
    }

    /// Cell numbers, and after them one place for each number.
    pub(super) fn places(&self) -> usize {
        self.span() + self.numbers.len()
    }

    /// The line of a cell, and its place in that line.
    fn coordinates(&self, cell: usize) -> (usize, usize) {
        let stride = usize::from(self.stride.max(1));
        (cell / stride, cell % stride)
    }

    /// Whether two cells touch along the grid or its diagonals.
    pub(super) fn are_adjacent(&self, a: usize, b: usize) -> bool {
        let (a, b) = (self.coordinates(a), self.coordinates(b));
        a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) == 1
    }

    #[cfg(feature = "alloc")]
    pub(super) fn has_cell(&self, cell: usize) -> bool {
        cell < self.span() && self.coordinates(cell).1 < self.length.into()
    }
}

impl Default for Layout {
    fn default() -> Self {
        Self::new()
    }
}
