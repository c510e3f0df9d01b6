//! Hashing that is quick enough for every move of every playout.

use core::hash::{Hash, Hasher};

/// Two to the 64th over the golden ratio. The high bits of its multiples are spread evenly, so
/// moves that are small numbers rarely share a place in a table.
const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

/// A value's fields as the digits of one number, alike on every platform. A value that is one
/// small number, as many moves are, gives that number. Values that collide only share statistics,
/// which costs strength and never correctness.
#[inline(always)]
pub(super) fn number_of(value: &impl Hash) -> u64 {
    let mut digits = Digits(0);
    value.hash(&mut digits);
    digits.0
}

/// The place of `number` in a table of `len` entries, which is a power of two.
#[inline(always)]
pub(super) fn place(number: u64, len: usize) -> usize {
    (number.wrapping_mul(GOLDEN) >> (u64::BITS - len.ilog2())) as usize
}

/// Mixes two numbers, so that all the bits of both affect the high bits of the result.
#[inline(always)]
pub(super) fn combine(first: u64, second: u64) -> u64 {
    let bits = first ^ second.wrapping_add(1).wrapping_mul(GOLDEN);
    (bits ^ bits >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93)
}

struct Digits(u64);

impl Digits {
    /// A prime above the size of most boards, so that two small fields pack densely.
    const BASE: u64 = 67;

    #[inline(always)]
    fn push(&mut self, digit: u64) {
        self.0 = self.0.wrapping_mul(Self::BASE).wrapping_add(digit);
    }
}

impl Hasher for Digits {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.push(byte.into()));
    }

    #[inline(always)]
    fn write_u16(&mut self, value: u16) {
        self.push(value.into());
    }

    #[inline(always)]
    fn write_u32(&mut self, value: u32) {
        self.push(value.into());
    }

    /// A bitboard's high bits would otherwise be shifted out.
    #[inline(always)]
    fn write_u64(&mut self, value: u64) {
        self.push(value ^ value >> 32);
    }

    #[inline(always)]
    fn write_usize(&mut self, value: usize) {
        self.push((value as u32).into());
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
