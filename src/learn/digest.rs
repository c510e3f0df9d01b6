//! The checksum of a model's bytes. Frozen.

use core::hash::Hasher;

/// A hash that is the same on every platform and in every release, as [`Key`](crate::Key) is not.
/// Each step is a bijection, so a change to any one word always shows.
pub(super) struct Digest(u64);

impl Digest {
    pub const START: Self = Self(1);

    pub fn of(bytes: &[u8]) -> u64 {
        let mut digest = Self::START;
        digest.write(bytes);
        digest.0
    }
}

impl Hasher for Digest {
    fn write(&mut self, bytes: &[u8]) {
        let mut words = bytes.chunks_exact(8);
        for word in &mut words {
            self.write_u64(u64::from_le_bytes(word.try_into().unwrap_or_default()));
        }
        words.remainder().iter().for_each(|&byte| self.write_u64(byte.into()));
        self.write_usize(bytes.len());
    }

    fn write_u64(&mut self, word: u64) {
        self.0 =
            (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29).wrapping_add(1);
    }

    fn write_u16(&mut self, word: u16) {
        self.write_u64(word.into());
    }

    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    fn write_u128(&mut self, word: u128) {
        self.write(&word.to_le_bytes());
    }

    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    fn write_isize(&mut self, word: isize) {
        self.write_u64(word as i64 as u64);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
