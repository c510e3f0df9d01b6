//! The arithmetic of a small integer network: an AVX2 version and its portable twin.
//!
//! Two lists of rows, each row `W` bytes wide, are summed and clamped. The two halves of each sum
//! are multiplied together, and the `W` products feed `U` dot products.

use core::array::from_fn;

/// A sum is clamped between zero and this, so that a product fits 16 bits.
pub(crate) const LIMIT: i16 = 255;
/// A product is shifted right by this, so that it fits a signed 16 bits.
pub(crate) const SHIFT: i32 = 7;

/// The units' dot products. The clamped sums are left in `sums`.
///
/// `rows` holds `i8` rows, and `active` has an index into it for each of the two lists. `weights`
/// holds, for each pair of products, the two little-endian `i16` weights of every unit.
#[inline(always)]
pub(crate) fn forward<const W: usize, const U: usize>(
    rows: &[u8],
    active: &[[u16; 2]],
    weights: &[u8],
    sums: &mut [[i16; W]; 2],
) -> [i32; U] {
    #[cfg(all(target_arch = "x86_64", feature = "std"))]
    if std::is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2.
        return unsafe { avx2(rows, active, weights, sums) };
    }
    portable(rows, active, weights, sums)
}

/// Runs safe code, compiled for the widest vectors that the processor has if `work` is inlined.
/// The results are the same either way, as the compiler never reorders floating-point arithmetic.
#[inline]
pub(crate) fn widened<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(all(target_arch = "x86_64", feature = "std"))]
    if std::is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        unsafe fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has AVX2.
        return unsafe { with_avx2(work) };
    }
    work()
}

#[inline(never)]
fn portable<const W: usize, const U: usize>(
    rows: &[u8],
    active: &[[u16; 2]],
    weights: &[u8],
    sums: &mut [[i16; W]; 2],
) -> [i32; U] {
    let mut products = [0; W];
    for (list, products) in products.chunks_exact_mut(W / 2).enumerate() {
        let mut totals = [0i16; W];
        for indices in active {
            let row = &rows[usize::from(indices[list]) * W..][..W];
            for (total, &weight) in totals.iter_mut().zip(row) {
                *total = total.wrapping_add((weight as i8).into());
            }
        }
        sums[list] = from_fn(|index| totals[index].clamp(0, LIMIT));
        let (low, high) = sums[list].split_at(W / 2);
        for ((product, &low), &high) in products.iter_mut().zip(low).zip(high) {
            *product = ((low as u16 * high as u16) >> SHIFT) as i16;
        }
    }
    let mut units = [0; U];
    for (pair, weights) in products.chunks_exact(2).zip(weights.chunks_exact(4 * U)) {
        for (unit, bytes) in units.iter_mut().zip(weights.chunks_exact(4)) {
            let weight = |at: usize| i32::from(i16::from_le_bytes([bytes[at], bytes[at + 1]]));
            *unit += i32::from(pair[0]) * weight(0) + i32::from(pair[1]) * weight(2);
        }
    }
    units
}

#[cfg(all(target_arch = "x86_64", feature = "std"))]
#[target_feature(enable = "avx2")]
#[inline]
unsafe fn avx2<const W: usize, const U: usize>(
    rows: &[u8],
    active: &[[u16; 2]],
    weights: &[u8],
    sums: &mut [[i16; W]; 2],
) -> [i32; U] {
    use core::arch::x86_64::*;

    // SAFETY: each load and store covers exactly one chunk of a slice.
    unsafe {
        let zero = _mm256_setzero_si256();
        let mut pairs = [[0i32; 32]; 2];
        for list in 0..2 {
            let totals = &mut [zero; 8][..W / 16];
            for indices in active {
                let row = &rows[usize::from(indices[list]) * W..][..W];
                for (total, bytes) in totals.iter_mut().zip(row.chunks_exact(16)) {
                    let weights = _mm256_cvtepi8_epi16(_mm_loadu_si128(bytes.as_ptr().cast()));
                    *total = _mm256_add_epi16(*total, weights);
                }
            }
            for (total, sums) in totals.iter_mut().zip(sums[list].chunks_exact_mut(16)) {
                *total = _mm256_min_epi16(_mm256_max_epi16(*total, zero), _mm256_set1_epi16(LIMIT));
                _mm256_storeu_si256(sums.as_mut_ptr().cast(), *total);
            }
            for (index, pairs) in pairs[list][..W / 4].chunks_exact_mut(8).enumerate() {
                let wide = _mm256_mullo_epi16(totals[index], totals[index + W / 32]);
                _mm256_storeu_si256(pairs.as_mut_ptr().cast(), _mm256_srli_epi16::<SHIFT>(wide));
            }
        }
        let totals = &mut [zero; 4][..U / 8];
        for (pairs, weights) in pairs.iter().zip(weights[..2 * W * U].chunks_exact(W * U)) {
            for (&pair, weights) in pairs.iter().zip(weights.chunks_exact(4 * U)) {
                let pair = _mm256_set1_epi32(pair);
                for (total, bytes) in totals.iter_mut().zip(weights.chunks_exact(32)) {
                    let weights = _mm256_loadu_si256(bytes.as_ptr().cast());
                    *total = _mm256_add_epi32(*total, _mm256_madd_epi16(pair, weights));
                }
            }
        }
        let mut units = [0; U];
        for (units, &total) in units.chunks_exact_mut(8).zip(&*totals) {
            _mm256_storeu_si256(units.as_mut_ptr().cast(), total);
        }
        units
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    fn compare<const W: usize, const U: usize>() {
        let mut rng = Rng::new(1);
        for count in 0..=32 {
            let rows: [u8; 50 * 128] = from_fn(|_| rng.below(256) as u8);
            let weights: [u8; 2 * 128 * 32] = from_fn(|_| rng.below(256) as u8);
            let active: [_; 32] = from_fn(|_| [0; 2].map(|_| rng.below(50) as u16));
            let (active, weights) = (&active[..count], &weights[..2 * W * U]);
            let (mut fast, mut plain) = ([[0; W]; 2], [[0; W]; 2]);
            assert_eq!(
                forward::<W, U>(&rows, active, weights, &mut fast),
                portable::<W, U>(&rows, active, weights, &mut plain)
            );
            assert_eq!(fast, plain);
        }
    }

    #[test]
    fn the_vector_version_agrees_with_its_twin() {
        compare::<32, 16>();
        compare::<64, 16>();
        compare::<128, 32>();
    }
}
