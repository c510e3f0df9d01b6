//! The arithmetic of a small integer network: an AVX2 version and its portable twin.
//!
//! Two lists of rows are each summed, clamped and multiplied in pairs; the products feed a layer
//! of [`UNITS`] dot products.

/// The bytes in one row.
pub(crate) const WIDTH: usize = 128;
pub(crate) const UNITS: usize = 32;
/// A sum is clamped between zero and this.
pub(crate) const LIMIT: i16 = 255;
/// A product is shifted right by this.
pub(crate) const SHIFT: i32 = 7;
/// For each pair of products, the two little-endian `i16` weights of every unit.
pub(crate) type Weights = [u8; 2 * WIDTH * UNITS];

/// The units' dot products. `rows` holds `i8` rows, and `active` has an index into it for each
/// of the two lists.
#[inline]
pub(crate) fn forward(rows: &[u8], active: &[[u16; 2]], weights: &Weights) -> [i32; UNITS] {
    #[cfg(all(target_arch = "x86_64", feature = "std"))]
    if std::is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2.
        return unsafe { avx2(rows, active, weights) };
    }
    portable(rows, active, weights)
}

fn portable(rows: &[u8], active: &[[u16; 2]], weights: &Weights) -> [i32; UNITS] {
    let mut products = [0; WIDTH];
    for (list, products) in products.chunks_exact_mut(WIDTH / 2).enumerate() {
        let mut sums = [0i16; WIDTH];
        for indices in active {
            let row = &rows[usize::from(indices[list]) * WIDTH..][..WIDTH];
            for (sum, &weight) in sums.iter_mut().zip(row) {
                *sum = sum.wrapping_add((weight as i8).into());
            }
        }
        let sums = sums.map(|sum| i32::from(sum.clamp(0, LIMIT)));
        for (index, product) in products.iter_mut().enumerate() {
            *product = (sums[index] * sums[index + WIDTH / 2]) >> SHIFT;
        }
    }
    let mut units = [0; UNITS];
    for (pair, weights) in products.chunks_exact(2).zip(weights.chunks_exact(4 * UNITS)) {
        for (unit, bytes) in units.iter_mut().zip(weights.chunks_exact(4)) {
            let weight = |at: usize| i32::from(i16::from_le_bytes([bytes[at], bytes[at + 1]]));
            *unit += pair[0] * weight(0) + pair[1] * weight(2);
        }
    }
    units
}

#[cfg(all(target_arch = "x86_64", feature = "std"))]
#[target_feature(enable = "avx2")]
unsafe fn avx2(rows: &[u8], active: &[[u16; 2]], weights: &Weights) -> [i32; UNITS] {
    use core::arch::x86_64::*;
    use core::mem::transmute;

    const VECTORS: usize = WIDTH / 16;
    // SAFETY: each load reads exactly one chunk of a slice, and each transmute is between plain
    // integers of one size.
    unsafe {
        let zero = _mm256_setzero_si256();
        let mut products = [zero; VECTORS];
        for (list, products) in products.chunks_exact_mut(VECTORS / 2).enumerate() {
            let mut sums = [zero; VECTORS];
            for indices in active {
                let row = &rows[usize::from(indices[list]) * WIDTH..][..WIDTH];
                for (sum, bytes) in sums.iter_mut().zip(row.chunks_exact(16)) {
                    let weights = _mm256_cvtepi8_epi16(_mm_loadu_si128(bytes.as_ptr().cast()));
                    *sum = _mm256_add_epi16(*sum, weights);
                }
            }
            for sum in &mut sums {
                *sum = _mm256_min_epi16(_mm256_max_epi16(*sum, zero), _mm256_set1_epi16(LIMIT));
            }
            for (index, product) in products.iter_mut().enumerate() {
                let wide = _mm256_mullo_epi16(sums[index], sums[index + VECTORS / 2]);
                *product = _mm256_srli_epi16::<SHIFT>(wide);
            }
        }
        let pairs = transmute::<[__m256i; VECTORS], [i32; WIDTH / 2]>(products);
        let mut units = [zero; UNITS / 8];
        for (&pair, weights) in pairs.iter().zip(weights.chunks_exact(4 * UNITS)) {
            let pair = _mm256_set1_epi32(pair);
            for (unit, bytes) in units.iter_mut().zip(weights.chunks_exact(32)) {
                let weights = _mm256_loadu_si256(bytes.as_ptr().cast());
                *unit = _mm256_add_epi32(*unit, _mm256_madd_epi16(pair, weights));
            }
        }
        transmute::<[__m256i; UNITS / 8], [i32; UNITS]>(units)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    #[test]
    fn the_vector_version_agrees_with_its_twin() {
        let mut rng = Rng::new(1);
        for count in 0..=64 {
            let rows: [u8; 50 * WIDTH] = core::array::from_fn(|_| rng.below(256) as u8);
            let weights: Weights = core::array::from_fn(|_| rng.below(256) as u8);
            let active: [_; 64] = core::array::from_fn(|_| [0; 2].map(|_| rng.below(50) as u16));
            let active = &active[..count];
            assert_eq!(forward(&rows, active, &weights), portable(&rows, active, &weights));
        }
    }
}
