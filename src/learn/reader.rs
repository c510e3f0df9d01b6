//! Finding the rows that a description selects.
//!
//! A *pattern* is a number whose digits are the contents of a tuple's cells. Each tuple has two
//! *lanes*: one for its pattern in the position, and one for that in the position's image.

use super::description::MAX_VALUES;
use super::format::{Header, MAX_SPAN};
use super::network::Active;
use super::{Description, TrainError, windows};
use crate::vector::bytes::non_zero;
use crate::vector::network::widened;

/// Lanes are added up this many at a time, which fills a few vector registers.
pub(super) const CHUNK: usize = 96;
/// A model with no more lanes than this saves a vector for each cell.
const SHORT_CHUNK: usize = 64;
/// Most boards have no more cell numbers than this, and so need not clear room for the largest.
const SMALL_SPAN: usize = 128;

/// The wiring of a model that has been checked.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub header: &'a Header,
    /// As a model stores it. At least [`CHUNK`] bytes follow.
    pub wiring: &'a [u8],
}

impl<'a> Reader<'a> {
    #[inline]
    pub fn of(header: &'a Header, model: &'a [u8]) -> Self {
        Self { header, wiring: &model[header.wiring_at()..] }
    }

    /// Fills `active` with the rows of what `describe` writes, and gives any fault in that.
    #[inline(always)]
    pub fn read(
        self,
        describe: impl FnOnce(&mut Description<'_>),
        active: &mut Active,
    ) -> Option<TrainError> {
        if self.header.layout.span() > SMALL_SPAN || self.header.window_tuples > 0 {
            return self.read_wide(describe, active);
        }
        let mut cells = [0; SMALL_SPAN];
        let mut description = Description::new(&self.header.layout, &mut cells);
        describe(&mut description);
        self.select(&description, active);
        description.fault
    }

    /// It stands apart so that a small board does not pay for its stack.
    #[inline(never)]
    fn read_wide(
        self,
        describe: impl FnOnce(&mut Description<'_>),
        active: &mut Active,
    ) -> Option<TrainError> {
        let mut cells = [0; MAX_SPAN + 64];
        let cells = &mut cells[..self.header.layout.span().next_multiple_of(64) + 64];
        let mut description = Description::new(&self.header.layout, cells);
        describe(&mut description);
        self.select(&description, active);
        if self.header.window_tuples > 0 {
            self.select_windows(&mut description, active);
        }
        description.fault
    }

    fn select(self, description: &Description<'_>, active: &mut Active) {
        widened(
            #[inline(always)]
            || {
                let Header { tuples, cell_tuples, window_tuples, .. } = *self.header;
                let cell_lanes = 2 * cell_tuples;
                if cell_lanes <= SHORT_CHUNK {
                    self.select_cells::<{ SHORT_CHUNK / 2 }>(description, 0, active);
                } else {
                    for first in (0..cell_lanes).step_by(CHUNK) {
                        self.select_cells::<{ CHUNK / 2 }>(description, first, active);
                    }
                }
                if cell_tuples + window_tuples < tuples {
                    let mut patterns = [[0; 2]; MAX_VALUES];
                    patterns
                        .iter_mut()
                        .zip(&description.values)
                        .for_each(|(pair, &value)| *pair = [value; 2]);
                    let patterns = &patterns[..tuples - window_tuples - cell_tuples];
                    self.find_rows(cell_lanes, patterns.as_flattened(), active);
                }
                active.len = tuples;
            },
        );
    }

    fn select_windows(self, description: &mut Description<'_>, active: &mut Active) {
        let Header { layout, tuples, window_tuples, .. } = self.header;
        description.unpack_bitboards();
        widened(
            #[inline(always)]
            || {
                let tables = &self.wiring[self.header.window_tables_at()..];
                let levels = windows::levels(layout, description.cells, tables);
                self.find_rows(2 * (tuples - window_tuples), &levels[..2 * window_tuples], active);
            },
        );
    }

    /// Finds the rows of `TUPLES` tuples. Any past those of the cells are overwritten or never read.
    ///
    /// No pattern outgrows its byte, so two are multiplied as one `u16`, for which vectors have an
    /// instruction.
    #[inline(always)]
    fn select_cells<const TUPLES: usize>(
        self,
        description: &Description<'_>,
        first_lane: usize,
        active: &mut Active,
    ) {
        let place_values = &self.wiring[self.header.first_rows_bytes() + first_lane..];
        let lanes = self.header.place_values_of_cell();
        let mut sums = [0u16; TUPLES];
        let [ones, twos] = description.bitboards;
        add_cells(&mut sums, place_values, lanes, ones, |_| 1);
        add_cells(&mut sums, place_values, lanes, twos, |_| 2);
        for first in (0..self.header.layout.span()).step_by(64) {
            let Some(contents) = description.cells[first..].first_chunk() else { break };
            let content = |cell: usize| contents[cell % 64].into();
            add_cells(
                &mut sums,
                &place_values[first * lanes..],
                lanes,
                non_zero(contents),
                content,
            );
        }
        let mut patterns = [[0; 2]; TUPLES];
        patterns.iter_mut().zip(sums).for_each(|(pair, sum)| *pair = sum.to_le_bytes());
        self.find_rows(first_lane, patterns.as_flattened(), active);
    }

    #[inline(always)]
    fn find_rows(self, first_lane: usize, patterns: &[u8], active: &mut Active) {
        // A cell that was set twice may make a pattern that has no row.
        let last = (self.header.shape.rows - 1) as u16;
        let lanes = self.wiring[2 * first_lane..].chunks_exact(2).zip(patterns);
        let rows = &mut active.pairs.as_flattened_mut()[first_lane..];
        for (row, (first, &pattern)) in rows.iter_mut().zip(lanes) {
            *row = u16::from_le_bytes([first[0], first[1]]).wrapping_add(pattern.into()).min(last);
        }
    }
}

#[inline(always)]
fn add_cells<const TUPLES: usize>(
    sums: &mut [u16; TUPLES],
    place_values: &[u8],
    lanes: usize,
    mut cells: u64,
    content: impl Fn(usize) -> u16,
) {
    while cells != 0 {
        let cell = cells.trailing_zeros() as usize;
        cells &= cells - 1;
        let values = &place_values[cell * lanes..][..2 * TUPLES];
        for (sum, pair) in sums.iter_mut().zip(values.chunks_exact(2)) {
            let pair = u16::from_le_bytes([pair[0], pair[1]]);
            *sum = sum.wrapping_add(pair.wrapping_mul(content(cell)));
        }
    }
}
