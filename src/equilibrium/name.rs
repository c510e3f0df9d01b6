//! The names under which a strategy files what a player knows. All that is computed here is frozen.

use core::hash::{Hash, Hasher};

use crate::{Game, Simulate};

/// Names what matters of a view, and of its player's [`Memory`](Simulate::Memory), by a number.
///
/// Views that have the same number, and list as many moves, share one set of probabilities: the
/// first move that each lists gets the first, and so on. The numbers need not be well mixed.
pub type CoarseView<G> = fn(&<G as Game>::View, &<G as Simulate>::Memory) -> u64;

/// The digest of a series of integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Name(pub u64);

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

    /// The name of a view that lists this many `moves`.
    #[inline]
    pub fn of_view<G: Simulate>(
        coarse: Option<CoarseView<G>>,
        view: &G::View,
        memory: &G::Memory,
        moves: usize,
    ) -> Self {
        match coarse {
            Some(coarse) => Self::EMPTY.and(coarse(view, memory)),
            None => Self::of(&(view, memory)),
        }
        .and(moves as u64)
    }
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

/// The two names of a turn.
///
/// A view may forget what its player knew. The first history that the solver finds to lead to a
/// view is then filed under the view's name, and each of the others under its own.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    pub view: Name,
    /// The view with all of the player's earlier views and moves in this game.
    pub history: Name,
}

/// What one player has learnt in a game so far.
#[derive(Clone)]
pub(super) struct Recall<G: Simulate> {
    pub memory: G::Memory,
    past: Name,
}

impl<G: Simulate> Recall<G> {
    pub fn new() -> Self {
        Self { memory: G::Memory::default(), past: Name::EMPTY }
    }

    #[inline]
    pub fn turn(&self, coarse: Option<CoarseView<G>>, view: &G::View, moves: usize) -> Turn {
        let view = Name::of_view::<G>(coarse, view, &self.memory, moves);
        Turn { view, history: self.past.and(view.0) }
    }

    /// Notes that at the turn with this `history` the player made `mv`, which was listed at `index`.
    #[inline]
    pub fn note(&mut self, history: Name, index: usize, mv: G::Move, feedback: &G::Feedback) {
        self.past = history.and(index as u64);
        G::remember(&mut self.memory, mv, feedback);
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
