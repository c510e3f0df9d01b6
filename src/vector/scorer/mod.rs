//! Scoring and counting, 32 codes at a time, with AVX2 where the processor has it.
//!
//! A score is held as its *class*. With `m` slots that are not bulls, `u` of which are not cows
//! either, the class is `m (m + 1) / 2 + u`. So a win is class 0, and class 1 (a single cow among
//! bulls) never occurs.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

use crate::bulls_cows::{Code, Rules, Score};

/// The number of codes in a block.
pub(crate) const LANES: usize = 32;
/// Rows have a multiple of this many blocks.
pub(crate) const TILE: usize = 4;
/// The most blocks that one [`Scorer::tally`] can count.
pub(crate) const MAX_TALLY: usize = u8::MAX as usize;
/// Room for the classes of the longest codes, in whole groups of 16.
pub(crate) const MAX_CLASSES: usize = class_count(Rules::MAX_SLOTS as u8).next_multiple_of(16);

/// One byte for each of 32 codes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub(crate) struct Block(pub(crate) [u8; LANES]);

/// One byte for each of 128 codes.
pub(crate) type Tile = [Block; TILE];

/// The byte for the code at `index` in a row.
#[inline]
pub(crate) fn lane(row: &[Block], index: usize) -> u8 {
    row[index / LANES].0[index % LANES]
}

pub(crate) const fn class_count(slots: u8) -> usize {
    (slots as usize + 1) * (slots as usize + 2) / 2
}

/// The score of each class in turn.
pub(crate) fn class_scores(slots: u8) -> impl Iterator<Item = Score> {
    (0..=slots).flat_map(move |m| (0..=m).map(move |u| Score::new(slots - m, m - u)))
}

/// For each slot of a code, its value and how often that value came before. The slot is a bull
/// or a cow exactly if the other code has more copies of the value than that.
fn occurrences(code: Code) -> [(u8, u8); Rules::MAX_SLOTS] {
    let mut seen = [0; Rules::MAX_RANGE];
    let mut slots = [(0, 0); Rules::MAX_SLOTS];
    for (slot, value) in slots.iter_mut().zip(code.values()) {
        *slot = (value, seen[usize::from(value)]);
        seen[usize::from(value)] += 1;
    }
    slots
}

/// The fastest kernels that this processor can run.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Scorer {
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    Portable,
}

macro_rules! dispatch {
    ($scorer:ident.$kernel:ident($($argument:expr),*)) => {
        match $scorer {
            #[cfg(target_arch = "x86_64")]
            Scorer::Avx2(avx2) => avx2.$kernel($($argument),*),
            Scorer::Portable => portable::$kernel($($argument),*),
        }
    };
}

impl Scorer {
    pub(crate) fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            return Self::Avx2(avx2);
        }
        Self::Portable
    }

    /// Writes the class of `code` against each code in `planes`, which holds `stride` tiles for
    /// every 128 codes: the value in each slot, then the frequency of each value.
    #[inline]
    pub(crate) fn score(self, planes: &[Tile], stride: usize, code: Code, classes: &mut [Block]) {
        let slots = &occurrences(code)[..code.slots().into()];
        dispatch!(self.score(planes, stride, slots, classes))
    }

    /// Counts, lane by lane, how many of at most [`MAX_TALLY`] blocks have each class below
    /// `classes`. Later entries of `counts` may be overwritten.
    #[inline]
    pub(crate) fn tally<'a>(
        self,
        blocks: impl ExactSizeIterator<Item = &'a Block> + Clone,
        classes: usize,
        counts: &mut [Block; MAX_CLASSES],
    ) {
        dispatch!(self.tally(blocks, classes, counts))
    }

    /// Writes each lane's *reach*, the number of classes among `rows` with a win counted twice,
    /// and returns the greatest. It may stop early once that is at least `enough`.
    #[inline]
    pub(crate) fn reach(
        self,
        rows: &[&[Block]],
        classes: usize,
        enough: u8,
        reaches: &mut [Block],
    ) -> u8 {
        dispatch!(self.reach(rows, classes, enough, reaches))
    }
}
