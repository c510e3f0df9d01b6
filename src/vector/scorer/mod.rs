//! Comparing and counting byte strings, 32 at a time, with AVX2 where the processor has it.
//!
//! Two strings are compared to give a *class*, `m (m + 1) / 2 + u`: they differ in `m` places, and
//! `u` bytes of one have no partner anywhere in the other. Equal strings have class 0, and class 1
//! never occurs.

// Kernels and firmware on x86-64 may have no vector registers, and LLVM then rejects this code.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
mod portable;

/// The number of strings in a block.
pub(crate) const LANES: usize = 32;
/// Rows have a multiple of this many blocks, which is as many as a kernel can keep in registers.
pub(crate) const TILE: usize = 4;
/// The most blocks that one [`Scorer::tally`] can count.
pub(crate) const MAX_TALLY: usize = u8::MAX as usize;
/// Room for the 66 classes of strings of ten bytes, in whole groups of 16.
pub(crate) const MAX_CLASSES: usize = 80;

/// One byte for each of 32 strings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub(crate) struct Block(pub(crate) [u8; LANES]);

/// One byte for each of 128 strings.
pub(crate) type Tile = [Block; TILE];

/// The byte for the string at `index` in a row.
#[inline]
pub(crate) fn lane(row: &[Block], index: usize) -> u8 {
    row[index / LANES].0[index % LANES]
}

/// The fastest kernels that this processor can run.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Scorer {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    Avx2(avx2::Avx2),
    Portable,
}

macro_rules! dispatch {
    ($scorer:ident.$kernel:ident($($argument:expr),*)) => {
        match $scorer {
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Scorer::Avx2(avx2) => avx2.$kernel($($argument),*),
            Scorer::Portable => portable::$kernel($($argument),*),
        }
    };
}

impl Scorer {
    pub(crate) fn detect() -> Self {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if let Some(avx2) = avx2::Avx2::detect() {
            return Self::Avx2(avx2);
        }
        Self::Portable
    }

    /// Writes the class of one string against each string in `planes`.
    ///
    /// `slots` has each byte of the one string, with how often that byte came before. `planes` has
    /// `stride` tiles for every 128 strings: the byte in each place, then the frequency of each byte.
    #[inline]
    pub(crate) fn score(
        self,
        planes: &[Tile],
        stride: usize,
        slots: &[(u8, u8)],
        classes: &mut [Block],
    ) {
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

    /// Writes each lane's *reach*, the number of classes among `rows` with class 0 counted twice,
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
