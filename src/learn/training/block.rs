//! Floating-point weights, in blocks that the compiler turns into vector instructions.

use core::array::from_fn;
use core::ops::{Add, AddAssign, Mul};

pub(super) const LANES: usize = 16;

/// One cache line of numbers.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Block(pub [f32; LANES]);

impl Block {
    pub const ZERO: Self = Self([0.0; LANES]);

    #[inline(always)]
    pub fn from_fn(mut lane: impl FnMut(usize) -> f32) -> Self {
        let mut block = Self::ZERO;
        for index in 0..LANES {
            block.0[index] = lane(index);
        }
        block
    }

    #[inline(always)]
    pub fn sum(self) -> f32 {
        let halves: [f32; 8] = from_fn(|lane| self.0[lane] + self.0[lane + 8]);
        let quarters: [f32; 4] = from_fn(|lane| halves[lane] + halves[lane + 4]);
        (quarters[0] + quarters[2]) + (quarters[1] + quarters[3])
    }

    /// Unlike `f32::clamp`, this is two instructions.
    #[inline(always)]
    pub fn within(self, limit: f32) -> Self {
        let capped = Self::from_fn(|lane| if self.0[lane] < limit { self.0[lane] } else { limit });
        Self::from_fn(|lane| if capped.0[lane] > -limit { capped.0[lane] } else { -limit })
    }
}

/// The nearest whole number, in the low 22 bits. Adding 1.5 × 2²³ leaves no room for a fraction.
#[inline(always)]
pub(super) fn rounded(number: f32) -> u32 {
    (number + 12_582_912.0).to_bits()
}

impl Add for Block {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::from_fn(|lane| self.0[lane] + other.0[lane])
    }
}

impl AddAssign for Block {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Block {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self::from_fn(|lane| self.0[lane] * other.0[lane])
    }
}

impl Mul<f32> for Block {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        Self::from_fn(|lane| self.0[lane] * factor)
    }
}
