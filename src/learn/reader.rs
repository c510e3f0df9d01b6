//! Finding the rows that a description selects.
//!
//! A *pattern* is a number whose digits are the contents of a tuple's cells. Each tuple has two
//! *lanes*: one for its pattern in the position, and one for that in the position's image.

use super::description::MAX_VALUES;
use super::format::{Header, MAX_SPAN};
use super::network::Active;
use super::{Description, TrainError};
use crate::vector::network::widened;

/// Lanes are added up this many at a time, which fills a few vector registers.
pub(super) const CHUNK: usize = 128;
/// Most boards have no more cell numbers than this, and so need not clear room for the largest.
const SMALL_SPAN: usize = 128;

/// The wiring of a model that has been checked.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub header: &'a Header,
    /// Each lane's first row, as a little-endian `u16`.
    pub first_rows: &'a [u8],
    /// For each cell, its place value in each lane. At least [`CHUNK`] bytes follow.
    pub place_values: &'a [u8],
}

impl<'a> Reader<'a> {
    #[inline]
    pub fn of(header: &'a Header, model: &'a [u8]) -> Self {
        let wiring = &model[header.wiring_at()..];
        let (first_rows, place_values) = wiring.split_at(header.first_rows_bytes());
        Self { header, first_rows, place_values }
    }

    /// Fills `active` with the rows of what `describe` writes, and gives any fault in that.
    #[inline(always)]
    pub fn read(
        self,
        describe: impl FnOnce(&mut Description<'_>),
        active: &mut Active,
    ) -> Option<TrainError> {
        if self.header.layout.span() <= SMALL_SPAN {
            self.read_within::<SMALL_SPAN>(describe, active)
        } else {
            self.read_large(describe, active)
        }
    }

    /// It stands apart so that a small board does not pay for its stack.
    #[inline(never)]
    fn read_large(
        self,
        describe: impl FnOnce(&mut Description<'_>),
        active: &mut Active,
    ) -> Option<TrainError> {
        self.read_within::<MAX_SPAN>(describe, active)
    }

    #[inline(always)]
    fn read_within<const SPAN: usize>(
        self,
        describe: impl FnOnce(&mut Description<'_>),
        active: &mut Active,
    ) -> Option<TrainError> {
        let mut cells = [0; SPAN];
        let mut description = Description::new(&self.header.layout, &mut cells);
        describe(&mut description);
        let Description { values, fault, .. } = description;
        self.select(&cells[..self.header.layout.span().next_multiple_of(64)], &values, active);
        fault
    }

    fn select(self, cells: &[u8], values: &[u8; MAX_VALUES], active: &mut Active) {
        widened(
            #[inline(always)]
            || {
                let Header { layout, tuples, cell_tuples, shape, .. } = *self.header;
                let mut patterns = [[0; 2]; Active::CAPACITY];
                let chunks = patterns.as_flattened_mut().chunks_exact_mut(CHUNK);
                for (lane, patterns) in (0..2 * cell_tuples).step_by(CHUNK).zip(chunks) {
                    sum_cells(cells, &self.place_values[lane..], 2 * tuples, patterns);
                }
                let of_values = &mut patterns[cell_tuples..][..layout.values()];
                of_values.iter_mut().zip(values).for_each(|(pair, &value)| *pair = [value; 2]);

                // A cell that was set twice may make a pattern that has no row.
                let last = (shape.rows - 1) as u16;
                let lanes = self.first_rows.chunks_exact(2).zip(patterns.as_flattened());
                for (row, (first, &pattern)) in
                    active.pairs.as_flattened_mut().iter_mut().zip(lanes)
                {
                    let first = u16::from_le_bytes([first[0], first[1]]);
                    *row = first.wrapping_add(pattern.into()).min(last);
                }
                active.len = tuples;
            },
        );
    }
}

/// The patterns of one chunk of lanes, which may reach past the last into some that are never read.
///
/// No pattern outgrows its byte, so two are multiplied as one `u16`, for which vectors have an
/// instruction.
#[inline(always)]
fn sum_cells(cells: &[u8], place_values: &[u8], lanes: usize, patterns: &mut [u8]) {
    let mut sums = [0u16; CHUNK / 2];
    for (block, contents) in cells.chunks_exact(64).enumerate() {
        let mut filled = non_zero(contents);
        while filled != 0 {
            let cell = filled.trailing_zeros() as usize % 64;
            filled &= filled - 1;
            let values = &place_values[(64 * block + cell) * lanes..][..CHUNK];
            for (sum, pair) in sums.iter_mut().zip(values.chunks_exact(2)) {
                let pair = u16::from_le_bytes([pair[0], pair[1]]);
                *sum = sum.wrapping_add(pair.wrapping_mul(contents[cell].into()));
            }
        }
    }
    for (pair, sum) in patterns.chunks_exact_mut(2).zip(sums) {
        pair.copy_from_slice(&sum.to_le_bytes());
    }
}

/// A bit for each of 64 bytes that is not zero.
#[inline(always)]
fn non_zero(bytes: &[u8]) -> u64 {
    const LOW_BITS: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    bytes.chunks_exact(8).enumerate().fold(0, |bits, (index, word)| {
        let word = u64::from_le_bytes(word.try_into().unwrap_or_default());
        let top_bits = (((word & LOW_BITS) + LOW_BITS) | word) & !LOW_BITS;
        bits | (top_bits.wrapping_mul(0x0002_0408_1020_4081) >> 56) << (8 * index)
    })
}
