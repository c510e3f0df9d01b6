//! The names of positions in tables.

use core::hash::{Hash, Hasher};

/// The name of a position in a table. Its value may change between releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(u64);

impl Key {
    /// Makes a key from a packed position or a hash of one. Different numbers give different
    /// keys, and need not be well mixed.
    ///
    /// ```
    /// use threeply::Key;
    ///
    /// assert_ne!(Key::new(1), Key::new(2));
    /// ```
    #[inline]
    pub const fn new(packed: u64) -> Self {
        Self(mix(packed))
    }

    /// Hashes any value, alike on every platform.
    #[inline]
    pub(crate) fn of(value: &(impl Hash + ?Sized)) -> Self {
        // Any start but zero, which `mix` leaves as it is.
        let mut hasher = KeyHasher(0x9e37_79b9_7f4a_7c15);
        value.hash(&mut hasher);
        Self(hasher.0)
    }

    /// An unrelated key for each `number`, to file other facts about the same position.
    /// Variant 0 is the key itself.
    #[inline]
    pub(crate) const fn variant(self, number: u64) -> Self {
        Self(self.0 ^ number.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    /// Sixty-four well-mixed bits, for a table of your own.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }
}

/// A bijection in which every input bit affects every output bit.
#[inline]
const fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    bits = (bits ^ bits >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    bits ^ bits >> 32
}

struct KeyHasher(u64);

impl Hasher for KeyHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.0 = mix(self.0 ^ u64::from_le_bytes(word)).wrapping_add(chunk.len() as u64);
        }
    }

    /// Slice lengths and enum tags hash alike on 32- and 64-bit targets.
    #[inline]
    fn write_usize(&mut self, value: usize) {
        self.write_u64(value as u64);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
