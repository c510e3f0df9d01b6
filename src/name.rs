//! Digests that are the same on every platform. Files hold them, so all that is here is frozen.

use core::hash::{Hash, Hasher};

/// The digest of a series of integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Name(pub u64);

impl Name {
    pub const EMPTY: Self = Self(0);

    /// The step is a bijection in which every bit affects every other.
    #[inline]
    #[must_use]
    pub const fn and(self, number: u64) -> Self {
        let bits = (self.0 ^ number).wrapping_add(0x2545_f491_4f6c_dd1d);
        let bits = (bits ^ bits >> 33).wrapping_mul(0xff51_afd7_ed55_8ccd);
        let bits = (bits ^ bits >> 33).wrapping_mul(0xc4ce_b9fe_1a85_ec53);
        Self(bits ^ bits >> 33)
    }

    /// The digest of the integers that `value` shows a hasher.
    #[inline]
    pub fn of(value: &impl Hash) -> Self {
        let mut integers = Integers { name: Self::EMPTY, length: 0 };
        value.hash(&mut integers);
        integers.name
    }
}

/// Rust does not promise what `Hash` shows a hasher, so this hashes one of each kind of type.
pub(crate) fn compiler() -> Name {
    #[derive(Hash)]
    enum Tag {
        First,
        Second,
    }
    #[derive(Hash)]
    #[repr(u8)]
    enum Data {
        Pair(u8, i32),
        Named { tag: Tag } = 7,
    }
    #[derive(Hash)]
    enum Single {
        Only(u16),
    }
    let enums = (Tag::First, Data::Pair(1, -2), Data::Named { tag: Tag::Second }, Single::Only(3));
    let sequences = ([4u8, 5], &[6u32, 7][..], [Some(8u8), None], [true, false], "nine");
    Name::of(&(enums, sequences, 'x', 10..11u64, 12u128, Ok::<(), ()>(())))
}

/// Takes each integer by its value, so that its width and byte order do not matter.
struct Integers {
    name: Name,
    /// The last thing written, if that could be the length of a slice.
    length: usize,
}

impl Hasher for Integers {
    /// A slice of integers comes as its length and then its bytes in the platform's order, from
    /// which the integers can be had back.
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let length = self.length;
        let width =
            [2, 4, 8, 16].into_iter().find(|&width| length.checked_mul(width) == Some(bytes.len()));
        for integer in bytes.chunks_exact(width.unwrap_or(1)) {
            match *integer {
                [a] => self.write_u8(a),
                [a, b] => self.write_u16(u16::from_ne_bytes([a, b])),
                [a, b, c, d] => self.write_u32(u32::from_ne_bytes([a, b, c, d])),
                [a, b, c, d, e, f, g, h] => {
                    self.write_u64(u64::from_ne_bytes([a, b, c, d, e, f, g, h]))
                }
                _ => self.write_u128(u128::from_ne_bytes(integer.try_into().unwrap_or_default())),
            }
        }
    }

    // A slice does not say whether its integers are signed, so all are read as if they were.
    #[inline]
    fn write_u8(&mut self, integer: u8) {
        self.write_u64(integer as i8 as u64);
    }

    #[inline]
    fn write_u16(&mut self, integer: u16) {
        self.write_u64(integer as i16 as u64);
    }

    #[inline]
    fn write_u32(&mut self, integer: u32) {
        self.write_u64(integer as i32 as u64);
    }

    #[inline]
    fn write_u64(&mut self, integer: u64) {
        *self = Self { name: self.name.and(integer), length: 0 };
    }

    #[inline]
    fn write_u128(&mut self, integer: u128) {
        self.write_u64(integer as u64);
        self.write_u64((integer >> 64) as u64);
    }

    #[inline]
    fn write_usize(&mut self, integer: usize) {
        self.write_u64(integer as isize as u64);
        self.length = integer;
    }

    #[inline]
    fn write_isize(&mut self, integer: isize) {
        self.write_u64(integer as u64);
    }

    fn finish(&self) -> u64 {
        self.name.0
    }
}

#[cfg(test)]
mod tests {
    use super::Name;

    /// On a 32-bit platform, `usize` and `isize` are hashed as `u32` and `i32` are here.
    #[test]
    fn a_name_does_not_depend_on_the_width_of_integers() {
        let wide = Name::of(&(7usize, -2isize, [1usize, 300], [-1isize, 5, 0]));
        assert_eq!(wide, Name::of(&(7u32, -2i32, [1u32, 300], [-1i32, 5, 0])));
        assert_eq!(wide, Name::of(&(7u8, -2i8, 2u8, 1u16, 300u16, 3u8, -1i8, 5u8, 0u8)));
        assert_ne!(wide, Name::of(&(7u32, -2i32, [300u32, 1], [-1i32, 5, 0])));
    }
}
