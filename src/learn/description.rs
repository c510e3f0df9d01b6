//! One position, being written down for a model.

use core::fmt::{self, Debug};
use core::iter;

use super::network::Active;
use super::{Layout, TrainError};

/// Patterns are added up this many at a time, which fills a few vector registers.
pub(super) const CHUNK: usize = 64;

/// One position, being written down. Every cell starts empty and every number at 0.
/// Set each at most once.
pub struct Description<'a> {
    layout: &'a Layout,
    /// For each cell and number, its place value in each pattern. At least [`CHUNK`] bytes follow.
    place_values: &'a [u8],
    /// Two for each tuple: its contents in the position, and in the position's image.
    lanes: usize,
    pub(super) patterns: [u8; 2 * Active::CAPACITY],
    /// What was wrong with it, if anything.
    pub(super) fault: Option<TrainError>,
}

impl<'a> Description<'a> {
    #[inline]
    pub(super) fn new(layout: &'a Layout, place_values: &'a [u8], tuples: usize) -> Self {
        let patterns = [0; 2 * Active::CAPACITY];
        Self { layout, place_values, lanes: 2 * tuples, patterns, fault: None }
    }

    /// Puts `content` in one cell.
    #[inline]
    pub fn cell(&mut self, cell: usize, content: u8) {
        if cell < self.layout.span() && content < self.layout.contents {
            self.add(iter::once(cell), content);
        } else {
            self.fault = Some(TrainError::OutsideLayout);
        }
    }

    /// Puts `content` in each cell whose bit is set, cell 0 being the lowest bit.
    #[inline]
    pub fn cells(&mut self, bits: u64, content: u8) {
        let span = self.layout.span();
        if (span >= 64 || bits >> span == 0) && content < self.layout.contents {
            let rest = |bits: &u64| Some(bits & bits.wrapping_sub(1));
            let remaining = iter::successors(Some(bits), rest).take_while(|&bits| bits != 0);
            self.add(remaining.map(|bits| bits.trailing_zeros() as usize), content);
        } else {
            self.fault = Some(TrainError::OutsideLayout);
        }
    }

    /// Sets one of the numbers, counted from 0. A value above its greatest counts as the greatest,
    /// but training refuses one above 255, for which no layout could have made room.
    #[inline]
    pub fn number(&mut self, index: usize, value: u32) {
        match self.layout.numbers.get(index) {
            Some(&greatest) => {
                if value > u8::MAX.into() {
                    self.fault = Some(TrainError::NumberTooLarge(index));
                }
                self.add(iter::once(self.layout.span() + index), value.min(greatest.into()) as u8);
            }
            None => self.fault = Some(TrainError::OutsideLayout),
        }
    }

    /// A chunk may reach past the last lane, into patterns that are never read.
    #[inline(always)]
    fn add(&mut self, places: impl Iterator<Item = usize> + Clone, content: u8) {
        let chunks = self.patterns.chunks_exact_mut(CHUNK).take(self.lanes.div_ceil(CHUNK));
        for (chunk, patterns) in chunks.enumerate() {
            let mut sums = [0u8; CHUNK];
            for place in places.clone() {
                let values = &self.place_values[place * self.lanes + chunk * CHUNK..][..CHUNK];
                for (sum, value) in sums.iter_mut().zip(values) {
                    *sum = sum.wrapping_add(*value);
                }
            }
            for (pattern, sum) in patterns.iter_mut().zip(sums) {
                *pattern = pattern.wrapping_add(sum.wrapping_mul(content));
            }
        }
    }

    /// Finds each pattern's row, given each lane's first row as a little-endian `u16`.
    #[inline]
    pub(super) fn select(&self, first_rows: &[u8], rows: usize, active: &mut Active) {
        // A cell that was set twice makes a pattern that has no row.
        let last = (rows - 1) as u16;
        let lanes = first_rows.chunks_exact(2).zip(&self.patterns);
        for (row, (first, &pattern)) in active.pairs.as_flattened_mut().iter_mut().zip(lanes) {
            *row = u16::from_le_bytes([first[0], first[1]]).wrapping_add(pattern.into()).min(last);
        }
        active.len = self.lanes / 2;
    }
}

impl Debug for Description<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Description").field("layout", self.layout).finish_non_exhaustive()
    }
}
