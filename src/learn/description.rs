//! One position, being written down for a model.

use core::fmt::{self, Debug};

use super::layout::{MEMBERS_IN_TUPLE, low_bits, low_digits, set_tuples};
use super::network::Active;
use super::{Layout, TrainError};

/// The most digits of numbers and parts of sets that a model reads.
pub(super) const MAX_VALUES: usize = Active::CAPACITY;

/// One position, being written down. Every cell and set starts empty and every number at 0.
/// Set each at most once.
pub struct Description<'a> {
    layout: &'a Layout,
    /// The content of each cell that is on no bitboard. There is room for the layout's span.
    pub(super) cells: &'a mut [u8],
    /// Cells of contents 1 and 2 that came as bits, and are quickest to read as bits.
    pub(super) bitboards: [u64; 2],
    /// Each number's top digit, then the lower digits of the large ones, then the parts of each set.
    pub(super) values: [u8; MAX_VALUES],
    /// What was wrong with it, if anything.
    pub(super) fault: Option<TrainError>,
}

impl<'a> Description<'a> {
    #[inline]
    pub(super) fn new(layout: &'a Layout, cells: &'a mut [u8]) -> Self {
        Self { layout, cells, bitboards: [0; 2], values: [0; MAX_VALUES], fault: None }
    }

    /// Puts `content` in one cell.
    #[inline]
    pub fn cell(&mut self, cell: usize, content: u8) {
        match self.cells.get_mut(cell) {
            Some(held) if cell < self.layout.span() && content < self.layout.contents => {
                *held = content;
            }
            _ => self.fault = Some(TrainError::OutsideLayout),
        }
    }

    /// Puts `content` in each cell whose bit is set, cell 0 being the lowest bit.
    #[inline]
    pub fn cells(&mut self, bits: u64, content: u8) {
        let span = self.layout.span();
        if (span < 64 && bits >> span != 0) || content >= self.layout.contents {
            self.fault = Some(TrainError::OutsideLayout);
        } else if let Some(bitboard) = self.bitboards.get_mut(usize::from(content).wrapping_sub(1))
        {
            *bitboard |= bits;
        } else if content != 0 {
            self.unpack(bits, content);
        }
    }

    /// Moves what the bitboards hold into the cells.
    pub(super) fn unpack_bitboards(&mut self) {
        let [ones, twos] = core::mem::take(&mut self.bitboards);
        self.unpack(ones, 1);
        self.unpack(twos, 2);
    }

    #[inline]
    fn unpack(&mut self, mut bits: u64, content: u8) {
        while bits != 0 {
            self.cell(bits.trailing_zeros() as usize, content);
            bits &= bits - 1;
        }
    }

    /// Sets one of the numbers, counted from 0. A value above its greatest counts as the greatest,
    /// but training refuses such a value if it is also above 255.
    #[inline]
    pub fn number(&mut self, index: usize, value: u32) {
        match (self.layout.numbers.get(index), self.values.get_mut(index)) {
            (Some(&greatest), Some(digit)) if value.max(greatest) <= u8::MAX.into() => {
                *digit = value.min(greatest) as u8;
            }
            (Some(&greatest), Some(_)) => self.large_number(index, value, greatest),
            _ => self.fault = Some(TrainError::OutsideLayout),
        }
    }

    fn large_number(&mut self, index: usize, value: u32, greatest: u32) {
        if value > greatest {
            self.fault = Some(TrainError::NumberTooLarge(index));
        }
        let (value, numbers) = (value.min(greatest), self.layout.numbers);
        self.values[index] = (value >> low_bits(greatest)) as u8;
        let earlier: usize = numbers[..index].iter().map(|&it| low_digits(it, it).count()).sum();
        let slots = self.values.iter_mut().skip(numbers.len() + earlier);
        slots.zip(low_digits(value, greatest)).for_each(|(slot, digit)| *slot = digit);
    }

    /// Puts `members` in one of the [sets](Layout::sets). Both are counted from 0. The order of
    /// the members does not matter, nor does naming one twice.
    ///
    /// ```
    /// use threeply::learn::Description;
    ///
    /// // For `Layout::new().sets(&[52, 52])`.
    /// fn describe(hand: &[usize], played: u64, description: &mut Description) {
    ///     description.set(0, hand.iter().copied());
    ///     description.set(1, (0..52).filter(|card| played >> card & 1 == 1));
    /// }
    /// ```
    #[inline]
    pub fn set(&mut self, index: usize, members: impl IntoIterator<Item = usize>) {
        let Some((earlier, &[size, ..])) = self.layout.sets.split_at_checked(index) else {
            self.fault = Some(TrainError::OutsideLayout);
            return;
        };
        let first = self.layout.digits + set_tuples(earlier);
        for member in members {
            match self.values.get_mut(first + member / MEMBERS_IN_TUPLE) {
                Some(part) if member < size.into() => *part |= 1 << (member % MEMBERS_IN_TUPLE),
                _ => self.fault = Some(TrainError::OutsideLayout),
            }
        }
    }
}

impl Debug for Description<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Description").field("layout", self.layout).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(layout: Layout, describe: impl FnOnce(&mut Description<'_>)) -> [u8; MAX_VALUES] {
        let mut cells = [0; 64];
        let mut description = Description::new(&layout, &mut cells);
        describe(&mut description);
        description.values
    }

    #[test]
    fn digits_and_members_each_have_a_place_of_their_own() {
        let layout = Layout::new().numbers(&[1000, 9, u32::MAX, 70_000]).sets(&[7, 6]);
        let values = values(layout, |description| {
            description.set(1, [5, 0, 5]);
            description.number(3, 0x1_03ff);
            description.number(2, 0x0102_0304);
            description.number(1, 200);
            description.number(0, 5000);
            description.set(0, [6, 1]);
        });
        assert_eq!(values[..layout.values()], [250, 9, 1, 0x81, 0, 2, 3, 4, 0xff, 1, 2, 1, 33]);
        #[cfg(feature = "alloc")]
        assert!(
            layout.value_patterns().eq([251, 10, 256, 137, 4, 256, 256, 256, 256, 2, 64, 2, 64])
        );
    }
}
