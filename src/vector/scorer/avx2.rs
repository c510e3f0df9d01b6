//! The kernels in AVX2.
//!
//! They handle no raw pointers. Blocks are reached by checked indexing and converted by value, so
//! the one condition for safety is that the processor has AVX2, which holding an [`Avx2`] proves.
#![allow(unsafe_op_in_unsafe_fn)]

use core::arch::x86_64::{
    __m256i, _mm256_add_epi8 as add, _mm256_adds_epu8 as saturating_add, _mm256_and_si256 as and,
    _mm256_cmpeq_epi8 as equal, _mm256_cmpgt_epi8 as greater, _mm256_max_epu8 as max,
    _mm256_movemask_epi8 as top_bits, _mm256_or_si256 as or, _mm256_shuffle_epi8 as look_up,
    _mm256_srli_epi16 as shift_right,
};
use core::mem::transmute;

use super::{Block, LANES, MAX_CLASSES, TILE, Tile};

/// Proof that the processor has AVX2.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        #[cfg(feature = "std")]
        let present = std::arch::is_x86_feature_detected!("avx2");
        #[cfg(not(feature = "std"))]
        let present = cfg!(target_feature = "avx2");
        present.then_some(Self(()))
    }

    #[inline]
    pub(super) fn score(
        self,
        planes: &[Tile],
        stride: usize,
        slots: &[(u8, u8)],
        classes: &mut [Block],
    ) {
        // SAFETY: `self` proves AVX2.
        unsafe { score(planes, stride, slots, classes) }
    }

    #[inline]
    pub(super) fn tally<'a>(
        self,
        blocks: impl ExactSizeIterator<Item = &'a Block> + Clone,
        classes: usize,
        counts: &mut [Block; MAX_CLASSES],
    ) {
        // SAFETY: `self` proves AVX2.
        unsafe {
            match classes {
                ..=16 => tally::<false>(blocks, 1, counts),
                _ => tally::<true>(blocks, classes.div_ceil(16), counts),
            }
        }
    }

    #[inline]
    pub(super) fn reach(
        self,
        rows: &[&[Block]],
        classes: usize,
        enough: u8,
        reaches: &mut [Block],
    ) -> u8 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            match classes {
                ..=16 => reach::<false>(rows, 1, enough, reaches),
                _ => reach::<true>(rows, classes.div_ceil(16), enough, reaches),
            }
        }
    }
}

#[inline(always)]
const fn vector(block: Block) -> __m256i {
    // SAFETY: both types are 32 bytes that may hold any bits.
    unsafe { transmute(block) }
}

#[inline(always)]
const fn block(vector: __m256i) -> Block {
    // SAFETY: both types are 32 bytes that may hold any bits.
    unsafe { transmute(vector) }
}

#[inline(always)]
const fn splat(byte: u8) -> __m256i {
    vector(Block([byte; LANES]))
}

/// A table for `look_up`, which reads each half of a vector from its own copy.
const fn table(entries: [u8; 16]) -> __m256i {
    // SAFETY: both types are 32 bytes that may hold any bits.
    unsafe { transmute([entries; 2]) }
}

const ZERO: __m256i = splat(0);
const TRIANGULAR: __m256i = table([0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 0, 0, 0, 0, 0]);
const BIT_COUNT: __m256i = table([0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]);
const LOW_CLASS_BIT: __m256i = table([1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0]);
const HIGH_CLASS_BIT: __m256i = table([0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128]);
/// The low classes of the first group, where a win also sets the bit of the unused class 1.
const FIRST_CLASS_BITS: __m256i = table([3, 0, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0]);
/// For each pair of classes, 1 in the low half of a byte for one and in the high for the other.
const PAIR_COUNTERS: [__m256i; 8] = {
    let mut tables = [ZERO; 8];
    let mut pair = 0;
    while pair < 8 {
        tables[pair] = table((0x1001_u128 << (16 * pair)).to_le_bytes());
        pair += 1;
    }
    tables
};

/// Turns classes into indices within a group of 16. Those of other groups get their top bit
/// set, which makes `look_up` give 0. Codes of up to four slots need only one group.
#[inline(always)]
unsafe fn within<const GROUPED: bool>(classes: Block, group: usize) -> __m256i {
    if GROUPED {
        let offset = splat((16 * group as u8).wrapping_neg());
        saturating_add(add(vector(classes), offset), splat(0x70))
    } else {
        vector(classes)
    }
}

/// The low and the high four bits of every byte.
#[inline(always)]
unsafe fn halves(bytes: __m256i) -> [__m256i; 2] {
    [and(bytes, splat(15)), and(shift_right::<4>(bytes), splat(15))]
}

#[target_feature(enable = "avx2")]
unsafe fn score(planes: &[Tile], stride: usize, slots: &[(u8, u8)], classes: &mut [Block]) {
    for (tile, classes) in classes.chunks_exact_mut(TILE).enumerate() {
        let planes = &planes[tile * stride..][..stride];
        let (values, frequencies) = planes.split_at(slots.len());
        // A true comparison is -1, so these count down.
        let mut misses = [splat(slots.len() as u8); TILE];
        let mut unmatched = misses;
        for (&(value, earlier), values) in slots.iter().zip(values) {
            let frequencies = &frequencies[usize::from(value)];
            for i in 0..TILE {
                let bull = equal(vector(values[i]), splat(value));
                let matched = greater(vector(frequencies[i]), splat(earlier));
                misses[i] = add(misses[i], bull);
                unmatched[i] = add(unmatched[i], matched);
            }
        }
        for i in 0..TILE {
            classes[i] = block(add(look_up(TRIANGULAR, misses[i]), unmatched[i]));
        }
    }
}

#[target_feature(enable = "avx2")]
unsafe fn tally<'a, const GROUPED: bool>(
    blocks: impl ExactSizeIterator<Item = &'a Block> + Clone,
    groups: usize,
    counts: &mut [Block; MAX_CLASSES],
) {
    for (group, counts) in counts.chunks_exact_mut(16).take(groups).enumerate() {
        counts.fill(Block::default());
        let mut blocks = blocks.clone();
        while blocks.len() > 0 {
            // Half a byte counts to 15.
            let mut pairs = [ZERO; 8];
            for &classes in blocks.by_ref().take(15) {
                let classes = within::<GROUPED>(classes, group);
                for pair in 0..8 {
                    pairs[pair] = add(pairs[pair], look_up(PAIR_COUNTERS[pair], classes));
                }
            }
            for pair in 0..8 {
                let [low, high] = halves(pairs[pair]);
                counts[2 * pair] = block(add(vector(counts[2 * pair]), low));
                counts[2 * pair + 1] = block(add(vector(counts[2 * pair + 1]), high));
            }
        }
    }
}

#[target_feature(enable = "avx2")]
unsafe fn reach<const GROUPED: bool>(
    rows: &[&[Block]],
    groups: usize,
    enough: u8,
    reaches: &mut [Block],
) -> u8 {
    let mut greatest = ZERO;
    for (tile, reaches) in reaches.chunks_exact_mut(TILE).enumerate() {
        let mut sums = [ZERO; TILE];
        for group in 0..if GROUPED { groups } else { 1 } {
            let low_bits = if group == 0 { FIRST_CLASS_BITS } else { LOW_CLASS_BIT };
            let (mut low, mut high) = ([ZERO; TILE], [ZERO; TILE]);
            for row in rows {
                let blocks = &row[tile * TILE..(tile + 1) * TILE];
                for i in 0..TILE {
                    let classes = within::<GROUPED>(blocks[i], group);
                    low[i] = or(low[i], look_up(low_bits, classes));
                    high[i] = or(high[i], look_up(HIGH_CLASS_BIT, classes));
                }
            }
            for i in 0..TILE {
                let ([a, b], [c, d]) = (halves(low[i]), halves(high[i]));
                let low = add(look_up(BIT_COUNT, a), look_up(BIT_COUNT, b));
                let high = add(look_up(BIT_COUNT, c), look_up(BIT_COUNT, d));
                sums[i] = add(sums[i], add(low, high));
            }
        }
        for i in 0..TILE {
            reaches[i] = block(sums[i]);
            greatest = max(greatest, sums[i]);
        }
        if top_bits(equal(max(greatest, splat(enough)), greatest)) != 0 {
            break;
        }
    }
    block(greatest).0.into_iter().fold(0, u8::max)
}
