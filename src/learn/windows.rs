//! Counting the patterns on a wide board, wherever they lie.
//!
//! A *window* is a straight run of cells. A wide board has too many of them for each to be a tuple,
//! and what is learnt in one place would not carry to the next. So all windows are counted together,
//! by the *kind* of pattern that they hold, and each kind has a lane whose rows are its counts.
//!
//! The stored tables are the kind of each of 256 patterns, and then for each direction a bit for
//! each cell number, up to a multiple of 64, that says whether a window starts there.

use super::Layout;
use crate::vector::bytes::non_zero;

/// A pattern is one byte.
pub(super) const PATTERNS: usize = 256;
/// A count's *level* is how many of these it reaches. The first few of a kind are told apart, as
/// one threat can be stopped and two cannot.
pub(super) const THRESHOLDS: [u8; 11] = [1, 2, 3, 4, 6, 8, 12, 17, 24, 34, 48];
#[cfg(feature = "alloc")]
pub(super) const LEVELS: usize = THRESHOLDS.len() + 1;

/// The differences between cell numbers along a line, across the lines and on the two diagonals.
#[inline]
pub(super) fn directions(layout: &Layout) -> [usize; 4] {
    let stride = usize::from(layout.stride);
    [1, stride, stride + 1, stride.saturating_sub(1)]
}

pub(super) fn table_bytes(layout: &Layout) -> usize {
    PATTERNS + directions(layout).len() * 8 * layout.span().div_ceil(64)
}

/// The level of each kind. `cells` goes on for 64 bytes after the board.
#[inline(always)]
pub(super) fn levels(layout: &Layout, cells: &[u8], tables: &[u8]) -> [u8; PATTERNS] {
    let (kinds, starts) = tables.split_at(PATTERNS);
    let (mut starts, length) = (starts.chunks_exact(8), layout.longest_tuple());
    let mut counts = [0u16; PATTERNS];
    for step in directions(layout) {
        for (first, starts) in (0..layout.span()).step_by(64).zip(&mut starts) {
            let Some(cells) = cells.get(first..first + (length - 1) * step + 64) else { continue };
            let patterns = patterns(cells, step, length, layout.contents);
            let starts = u64::from_le_bytes(starts.try_into().unwrap_or_default());
            let mut filled = non_zero(&patterns) & starts;
            while filled != 0 {
                let pattern = patterns[filled.trailing_zeros() as usize % 64];
                counts[usize::from(kinds[usize::from(pattern)])] += 1;
                filled &= filled - 1;
            }
        }
    }
    let mut levels = [0; PATTERNS];
    for (level, &count) in levels.iter_mut().zip(&counts) {
        let count = count.min(u8::MAX.into()) as u8;
        *level = THRESHOLDS.iter().map(|&threshold| u8::from(count >= threshold)).sum();
    }
    levels
}

/// The patterns of the windows that start at the first 64 cells, two to a `u16`.
#[inline(always)]
fn patterns(cells: &[u8], step: usize, length: usize, contents: u8) -> [u8; 64] {
    let mut sums = [0u16; 32];
    for digit in (0..length).rev() {
        for (sum, pair) in sums.iter_mut().zip(cells[digit * step..][..64].chunks_exact(2)) {
            let pair = u16::from_le_bytes([pair[0], pair[1]]);
            *sum = sum.wrapping_mul(contents.into()).wrapping_add(pair);
        }
    }
    let mut patterns = [0; 64];
    for (pair, sum) in patterns.chunks_exact_mut(2).zip(sums) {
        pair.copy_from_slice(&sum.to_le_bytes());
    }
    patterns
}
