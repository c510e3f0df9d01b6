//! Reading a view without being told what it means.
//!
//! `Hash` hands a view's numbers to a hasher one by one, in the order of its fields. A hasher that
//! keeps them therefore sees the position, whatever its type. Any reading is correct, and a poor one
//! is found out and not used, so nothing rests on how `Hash` is implemented.

use core::hash::{Hash, Hasher};

/// The numbers of a view that are told apart. Further ones share their weights.
const SLOTS: usize = 128;
/// A number has a weight at each of 0, 1, 2, 4 and so on to 2,048, and lies between two of them.
const KNOTS: usize = 13;
/// It has three more, for being less than, equal to or greater than the number before it.
const SLOT_WEIGHTS: usize = KNOTS + 3;
pub(super) const WEIGHTS: usize = SLOTS * SLOT_WEIGHTS;
/// Each list in a view starts this many slots after the last. It is the slots over the square of
/// the golden ratio, which keeps the starts far apart.
const LIST_STRIDE: usize = 49;
/// The features that are kept of one view. Zeros have none, so most boards fit.
const MOST_FEATURES: usize = 96;

/// The weights that a view's numbers select.
#[derive(Clone, Copy)]
pub(super) struct Features {
    weights: [u16; MOST_FEATURES],
    /// How far each number lies toward the next weight, in 256ths.
    shares: [u8; MOST_FEATURES],
    len: usize,
}

impl Features {
    pub(super) const EMPTY: Self =
        Self { weights: [0; MOST_FEATURES], shares: [0; MOST_FEATURES], len: 0 };

    #[inline]
    pub(super) fn read(&mut self, view: &impl Hash, is_viewers_turn: bool) {
        self.len = 0;
        let mut reader = Reader { features: self, lists: 0, slot: 0, last: 0 };
        reader.number(1 + u32::from(is_viewers_turn));
        view.hash(&mut reader);
    }

    /// Each feature's weight, and the share that goes to the next weight instead.
    #[inline]
    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = (usize, f32)> {
        let pairs = self.weights[..self.len].iter().zip(&self.shares);
        pairs.map(|(&weight, &share)| (usize::from(weight) % WEIGHTS, f32::from(share) / 256.0))
    }

    /// It always writes, since a branch on `is_wanted` would often be mispredicted.
    #[inline(always)]
    fn push_if(&mut self, is_wanted: bool, weight: usize, share: u32) {
        let at = self.len.min(MOST_FEATURES - 1);
        (self.weights[at], self.shares[at]) = (weight as u16, share as u8);
        self.len = at + usize::from(is_wanted);
    }
}

struct Reader<'a> {
    features: &'a mut Features,
    lists: usize,
    slot: usize,
    last: u32,
}

impl Reader<'_> {
    #[inline(always)]
    fn number(&mut self, number: u32) {
        let first = self.slot % SLOTS * SLOT_WEIGHTS;
        let capped = number.clamp(1, 1 << (KNOTS - 2));
        let power = capped.ilog2();
        let share = (capped - (1 << power)) << 8 >> power;
        self.features.push_if(number != 0, first + 1 + power as usize, share);
        let order = usize::from(number > self.last) + usize::from(number >= self.last);
        self.features.push_if(number != 0 && self.last != 0, first + KNOTS + order, 0);
        (self.slot, self.last) = (self.slot + 1, number);
    }
}

impl Hasher for Reader<'_> {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.number(byte.into()));
    }

    #[inline(always)]
    fn write_u16(&mut self, number: u16) {
        self.number(number.into());
    }

    #[inline(always)]
    fn write_u32(&mut self, number: u32) {
        self.number(number);
    }

    /// A positive and a negative number mean different things, so each has a slot.
    #[inline(always)]
    fn write_i32(&mut self, number: i32) {
        self.number(number.max(0).unsigned_abs());
        self.number(number.min(0).unsigned_abs());
    }

    /// An enum's variant.
    #[inline(always)]
    fn write_isize(&mut self, variant: isize) {
        self.number(variant as u32);
    }

    /// This is how a list gives its length, so what follows keeps its slots whatever came before.
    #[inline(always)]
    fn write_usize(&mut self, length: usize) {
        self.lists += 1;
        (self.slot, self.last) = (self.lists * LIST_STRIDE, 0);
        self.number(length as u32);
        self.last = 0;
    }

    fn finish(&self) -> u64 {
        0
    }
}

/// The last of a view's numbers that is not in a list of numbers, such as the prize on offer.
#[inline]
pub(super) fn last_number(view: &impl Hash) -> u64 {
    struct Last(u64);

    impl Hasher for Last {
        fn write(&mut self, _: &[u8]) {}

        fn write_u8(&mut self, number: u8) {
            self.0 = number.into();
        }

        fn write_u16(&mut self, number: u16) {
            self.0 = number.into();
        }

        fn write_u32(&mut self, number: u32) {
            self.0 = number.into();
        }

        fn finish(&self) -> u64 {
            self.0
        }
    }

    let mut last = Last(0);
    view.hash(&mut last);
    last.0
}
