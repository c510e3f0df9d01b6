//! Bitboards: one `u64` a side, one byte a column.
//!
//! ```text
//! row 8 |  7 15 23 31 39
//!   ... |
//! row 2 |  1  9 17 25 33
//! row 1 |  0  8 16 24 32
//! ```
//!
//! A board of fewer rows leaves the high bits of each byte empty.

/// The bottom cell of every column.
pub(super) const BOTTOM: u64 = 0x01_0101_0101;
/// Every cell.
pub(super) const CELLS: u64 = BOTTOM * 0xff;
/// The eighth cell of every column.
pub(super) const TOP: u64 = BOTTOM << 7;

/// Bit distances between neighbours in a line, from left to right.
pub(super) const ACROSS: u32 = 8;
pub(super) const FALLING: u32 = 7;
pub(super) const RISING: u32 = 9;

/// The cells in which a line can begin: its leftmost, or for a column its lowest.
pub(super) const ACROSS_STARTS: u64 = 0xff;
pub(super) const FALLING_STARTS: u64 = 0xf0;
pub(super) const RISING_STARTS: u64 = 0x0f;
pub(super) const UPRIGHT_STARTS: u64 = BOTTOM * 0x0f;

/// The cells that begin five of `pieces`, `step` bits apart. The caller masks out wrap-around.
#[inline]
pub(super) const fn fives(pieces: u64, step: u32) -> u64 {
    let pairs = pieces & pieces >> step;
    pairs & pairs >> (2 * step) & pieces >> (4 * step)
}

/// Whether either side has a line. Neighbouring pairs share a piece, and so an owner, which lets
/// both sides be tested at once.
#[inline]
pub(super) const fn either_has_line(own: u64, other: u64) -> bool {
    #[inline]
    const fn along(own: u64, other: u64, step: u32) -> u64 {
        let pairs = own & own >> step | other & other >> step;
        let triples = pairs & pairs >> step;
        triples & triples >> (2 * step)
    }
    along(own, other, ACROSS)
        | along(own, other, 1) & UPRIGHT_STARTS
        | along(own, other, FALLING) & FALLING_STARTS
        | along(own, other, RISING) & RISING_STARTS
        != 0
}

/// The lowest empty cell of every column that has fewer than eight pieces.
#[inline]
pub(super) const fn landing_cells(occupied: u64) -> u64 {
    (occupied << 1 | BOTTOM) & !occupied & CELLS
}

/// The cell of the highest piece in every column.
#[inline]
pub(super) const fn top_pieces(occupied: u64) -> u64 {
    occupied & !(occupied >> 1 & !TOP)
}

/// `pieces` with every column rotated once.
#[inline]
pub(super) const fn rotated(pieces: u64, occupied: u64) -> u64 {
    pieces >> 1 & !TOP | ((pieces & BOTTOM) * 0xff) & top_pieces(occupied)
}

/// `new` inside `mask` and `old` outside it.
#[inline]
pub(super) const fn blend(old: u64, new: u64, mask: u64) -> u64 {
    old ^ (old ^ new) & mask
}

/// The eighth bit of each column, gathered into the five lowest bits.
#[inline]
pub(super) const fn gather_top(bits: u64) -> u32 {
    ((bits & TOP).wrapping_mul(0x0002_0408_1020_4081) >> 56) as u32
}

/// One bit for each column in which `bits` has any cell, the leftmost lowest.
#[inline]
pub(super) const fn columns_with(bits: u64) -> u32 {
    const LOW_SEVEN: u64 = CELLS & !TOP;
    gather_top(bits | ((bits & LOW_SEVEN) + LOW_SEVEN))
}

/// The cells that would complete a row or diagonal of `pieces`, whatever is in them now.
///
/// Such a line has one cell in each column and a move changes one column, so a move completes
/// one exactly when it brings a piece to one of these cells.
#[inline]
pub(super) const fn completing_cells(pieces: u64) -> u64 {
    #[inline]
    const fn along(pieces: u64, step: u32, starts: u64) -> u64 {
        let (a, b, c) = (pieces & starts, pieces >> step & starts, pieces >> (2 * step) & starts);
        let (d, e) = (pieces >> (3 * step) & starts, pieces >> (4 * step) & starts);
        let (left, right) = (a & b, d & e);
        let (not_left, not_right) = (c & right, left & c);
        b & not_left
            | (a & not_left) << step
            | (left & right) << (2 * step)
            | (not_right & e) << (3 * step)
            | (not_right & d) << (4 * step)
    }
    along(pieces, ACROSS, ACROSS_STARTS)
        | along(pieces, FALLING, FALLING_STARTS)
        | along(pieces, RISING, RISING_STARTS)
}
