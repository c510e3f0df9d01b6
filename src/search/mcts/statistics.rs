//! The arithmetic of confidence bounds. It gives the same bits on every platform.

use crate::float::sqrt;

/// The running mean and standard deviation of a stream of payoffs.
#[derive(Clone, Copy, Default)]
pub(super) struct Moments {
    pub(super) count: f32,
    pub(super) mean: f32,
    variance: f32,
}

impl Moments {
    #[inline]
    pub(super) fn add(&mut self, sample: f32) {
        self.count += 1.0;
        let (share, error) = (1.0 / self.count, sample - self.mean);
        self.mean += error * share;
        self.variance += (error * (sample - self.mean) - self.variance) * share;
    }

    /// Adds to a stream whose mean is known to be zero.
    #[inline]
    pub(super) fn add_around_zero(&mut self, sample: f32) {
        self.count += 1.0;
        self.variance += (sample * sample - self.variance) / self.count;
    }

    /// Lets all that was added count as one sample, as a first guess for a new stream.
    pub(super) fn fade(&mut self) {
        self.fade_to(1.0);
    }

    /// Lets all that was added count as at most this many samples.
    #[inline]
    pub(super) fn fade_to(&mut self, count: f32) {
        self.count = self.count.min(count);
    }

    #[inline]
    pub(super) fn deviation(&self) -> f32 {
        sqrt(self.variance.max(0.0))
    }

    /// The deviation as a unit to divide by. Where nothing has varied, any difference is huge.
    #[inline]
    pub(super) fn unit(&self) -> f32 {
        self.deviation().max(1e-9)
    }
}

/// About the square root of the natural logarithm of `visits`: the part of an upper confidence
/// bound that makes neglected moves worth another look. It grows so slowly that one value serves
/// for each number of binary digits.
#[inline]
pub(super) fn sqrt_ln(visits: u32) -> f32 {
    const BY_DIGITS: [f32; 32] = {
        let (mut roots, mut index) = ([0.0; 32], 0);
        while index < roots.len() {
            let logarithm = (index + 1) as f32 * core::f32::consts::LN_2;
            // `sqrt` is not `const`, so take the integer root of a million times the number.
            roots[index] = ((logarithm * 1e6) as u32).isqrt() as f32 / 1e3;
            index += 1;
        }
        roots
    };
    BY_DIGITS[(visits | 1).ilog2() as usize]
}
