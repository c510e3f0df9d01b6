//! The cells, numbers and sets that a game's positions are made of.

/// A set is read this many members at a time. With eight, a few sets of 52 cards would fill a
/// model of the default size.
pub(super) const MEMBERS_IN_TUPLE: usize = 6;

/// What a position is made of: a grid of cells, some numbers, some sets, or any mix of those.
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
/// // The cards in my hand and those that have been played, and a purse of up to 10,000.
/// let cards = Layout::new().sets(&[52, 52]).numbers(&[10_000]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Layout {
    pub(super) lines: u8,
    pub(super) length: u8,
    pub(super) stride: u8,
    pub(super) contents: u8,
    /// Whether cells of different lines are neighbours.
    pub(super) lines_touch: bool,
    pub(super) numbers: &'static [u32],
    /// The digits of all the numbers.
    pub(super) digits: usize,
    pub(super) sets: &'static [u16],
}

impl Layout {
    /// No cells, numbers or sets.
    pub const fn new() -> Self {
        Self::grid(0, 0)
    }

    /// A board of `lines` rows, or columns, of `length` cells each. A board that is no grid is one
    /// long line, with its own [neighbours](super::Describe::are_neighbours).
    pub const fn grid(lines: u8, length: u8) -> Self {
        Self {
            lines,
            length,
            stride: length,
            contents: 3,
            lines_touch: true,
            numbers: &[],
            digits: 0,
            sets: &[],
        }
    }

    /// A cell for each card of a pack, numbered `suit * ranks + rank`, whose content says where
    /// that card is. A model looks at runs of ranks within a suit, and never across suits.
    ///
    /// ```
    /// use threeply::learn::Layout;
    ///
    /// // A card is unseen, in my hand, on the table or out of play.
    /// let whist = Layout::cards(4, 13).contents(4);
    /// ```
    pub const fn cards(suits: u8, ranks: u8) -> Self {
        Self { lines_touch: false, ..Self::grid(suits, ranks) }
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
    ///
    /// Every value is told apart, but a model learns soonest if the greatest is no more than it
    /// needs to be.
    pub const fn numbers(self, greatest: &'static [u32]) -> Self {
        let (mut index, mut digits) = (0, 0);
        while index < greatest.len() {
            digits += 1 + low_bits(greatest[index]).div_ceil(u8::BITS) as usize;
            index += 1;
        }
        Self { numbers: greatest, digits, ..self }
    }

    /// Adds sets, such as hands of cards, that each have this many possible members.
    ///
    /// Members with nearby numbers are read together, so number cards suit by suit.
    /// [Symmetries](super::Describe::symmetries) move cells only, and leave sets as they are.
    pub const fn sets(self, members: &'static [u16]) -> Self {
        Self { sets: members, ..self }
    }

    /// How many cell numbers there are, spare ones included.
    #[inline]
    pub(super) fn span(&self) -> usize {
        usize::from(self.lines) * usize::from(self.stride)
    }

    /// The most cells whose pattern fits a byte.
    #[inline]
    pub(super) fn longest_tuple(&self) -> usize {
        super::windows::PATTERNS.ilog(self.contents.into()) as usize
    }

    /// The digits of the numbers and the parts of the sets, each of which is a tuple by itself.
    #[inline]
    pub(super) fn values(&self) -> usize {
        self.digits + set_tuples(self.sets)
    }

    /// How many patterns each of the [values](Self::values) has.
    #[cfg(feature = "alloc")]
    pub(super) fn value_patterns(&self) -> impl Iterator<Item = usize> {
        let tops = self.numbers.iter().map(|&greatest| (greatest >> low_bits(greatest)) as u8);
        let lows = self.numbers.iter().flat_map(|&greatest| low_digits(u32::MAX, greatest));
        let parts = self.sets.iter().map(|&size| usize::from(size)).flat_map(|size| {
            (0..size).step_by(MEMBERS_IN_TUPLE).map(move |at| 1 << MEMBERS_IN_TUPLE.min(size - at))
        });
        tops.chain(lows).map(|greatest| usize::from(greatest) + 1).chain(parts)
    }

    /// The line of a cell, and its place in that line.
    fn coordinates(&self, cell: usize) -> (usize, usize) {
        let stride = usize::from(self.stride.max(1));
        (cell / stride, cell % stride)
    }

    /// Whether two cells touch along the grid or its diagonals.
    pub(super) fn are_adjacent(&self, a: usize, b: usize) -> bool {
        let (a, b) = (self.coordinates(a), self.coordinates(b));
        (self.lines_touch || a.0 == b.0) && a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) == 1
    }

    #[cfg(feature = "alloc")]
    pub(super) fn has_cell(&self, cell: usize) -> bool {
        cell < self.span() && self.coordinates(cell).1 < self.length.into()
    }
}

/// The bits below the top digit of a number. That digit takes a whole byte, so that it alone tells
/// the number to within one part in 128 of its greatest.
#[inline]
pub(super) const fn low_bits(greatest: u32) -> u32 {
    (u32::BITS - greatest.leading_zeros()).saturating_sub(u8::BITS)
}

/// The digits of `value` below the top one, the highest first. Only the last is short of a byte.
pub(super) fn low_digits(value: u32, greatest: u32) -> impl Iterator<Item = u8> {
    let ends = (1..=low_bits(greatest)).rev().step_by(u8::BITS as usize);
    ends.map(move |end| ((value & ((1 << end) - 1)) >> end.saturating_sub(u8::BITS)) as u8)
}

#[inline]
pub(super) fn set_tuples(sets: &[u16]) -> usize {
    sets.iter().map(|&size| usize::from(size).div_ceil(MEMBERS_IN_TUPLE)).sum()
}

impl Default for Layout {
    fn default() -> Self {
        Self::new()
    }
}
