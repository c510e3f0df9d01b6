//! Finding the bytes that are not zero: an SSE2 version and its portable twin.

/// A bit for each byte that is not zero, the first byte's being the lowest.
#[inline(always)]
pub(crate) fn non_zero(bytes: &[u8; 64]) -> u64 {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    {
        use core::arch::x86_64::*;

        let zeros = bytes.chunks_exact(16).enumerate().fold(0, |zeros, (index, bytes)| {
            // SAFETY: the target has SSE2, and the load covers exactly one chunk.
            let bits = unsafe {
                let bytes = _mm_loadu_si128(bytes.as_ptr().cast());
                _mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_setzero_si128()))
            };
            zeros | (bits as u64) << (16 * index)
        });
        !zeros
    }
    #[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
    portable(bytes)
}

#[cfg(any(test, not(all(target_arch = "x86_64", target_feature = "sse2"))))]
fn portable(bytes: &[u8; 64]) -> u64 {
    bytes.iter().rev().fold(0, |bits, &byte| bits << 1 | u64::from(byte != 0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    #[test]
    fn the_vector_version_agrees_with_its_twin() {
        let mut rng = Rng::new(1);
        for _ in 0..100 {
            let bytes = core::array::from_fn(|_| (rng.below(2) * rng.below(256)) as u8);
            assert_eq!(non_zero(&bytes), portable(&bytes));
        }
    }
}
