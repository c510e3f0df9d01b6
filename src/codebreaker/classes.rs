//! Scores and codes as the bytes that the vector kernels work on.
//!
//! A score is held as its *class*. With `m` slots that are not bulls, `u` of which are not cows
//! either, the class is `m (m + 1) / 2 + u`. So a win is class 0, and class 1 (a single cow among
//! bulls) never occurs.

use crate::bulls_cows::{Code, Rules, Score};
use crate::vector::scorer::MAX_CLASSES;

const _: () = assert!(class_count(Rules::MAX_SLOTS as u8) <= MAX_CLASSES);

pub(super) const fn class_count(slots: u8) -> usize {
    (slots as usize + 1) * (slots as usize + 2) / 2
}

/// The score of each class in turn.
pub(super) fn class_scores(slots: u8) -> impl Iterator<Item = Score> {
    (0..=slots).flat_map(move |m| (0..=m).map(move |u| Score::new(slots - m, m - u)))
}

/// For each slot of a code, its value and how often that value came before. The slot is a bull
/// or a cow exactly if the other code has more copies of the value than that.
#[inline]
pub(super) fn occurrences(code: Code) -> [(u8, u8); Rules::MAX_SLOTS] {
    let mut seen = [0; Rules::MAX_RANGE];
    let mut slots = [(0, 0); Rules::MAX_SLOTS];
    for (slot, value) in slots.iter_mut().zip(code.values()) {
        *slot = (value, seen[usize::from(value)]);
        seen[usize::from(value)] += 1;
    }
    slots
}
