//! The transposition table.
//!
//! A slot holds facts about a position alone. Distances count from that position, and nothing
//! about the route to it, such as a repetition, is ever stored.

use crate::Key;
use crate::limits::MAX_DEPTH;
use crate::search::score::{Value, WIN, is_win};

/// Sixteen bytes of an [`Engine`](super::Engine)'s memory, which hold one position.
///
/// [`Slot::EMPTY`] is all zeros, so a `static` table takes no flash.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    key: u64,
    lower: i16,
    upper: i16,
    lower_draft: Draft,
    upper_draft: Draft,
    /// The low four bits are the generation of the last search to write here. The rest are one more
    /// than the place, among the distinct moves, of the move behind `lower`; or 0 for none.
    stamp: u16,
}

const GENERATIONS: u16 = 16;

/// The plies searched to find a bound, 0 if there is none, and whether it holds at every depth.
#[derive(Clone, Copy, Debug)]
struct Draft(u8);

impl Draft {
    const CERTAIN: u8 = MAX_DEPTH + 1;

    #[inline]
    fn plies(self) -> u8 {
        self.0 & MAX_DEPTH
    }

    #[inline]
    fn is_certain(self) -> bool {
        self.0 >= Self::CERTAIN
    }

    #[inline]
    fn covers(self, depth: u8) -> bool {
        self.0 >= depth
    }
}

/// A bound on a position's value.
#[derive(Clone, Copy)]
pub(super) struct Bound {
    pub(super) value: Value,
    /// It rests on finished games alone, not on estimates.
    pub(super) certain: bool,
}

impl Slot {
    /// A slot that holds nothing.
    pub const EMPTY: Self =
        Self { key: 0, lower: 0, upper: 0, lower_draft: Draft(0), upper_draft: Draft(0), stamp: 0 };

    /// A bound that puts the position outside the window, if it is met `ply` plies from the root
    /// with `depth` plies left.
    #[inline]
    pub(super) fn outside(
        &self,
        (alpha, beta): (Value, Value),
        depth: u8,
        ply: u8,
    ) -> Option<Bound> {
        let bound = |stored: i16, draft: Draft| {
            draft.covers(depth).then(|| Bound {
                value: nearer(stored.into(), -Value::from(ply)),
                certain: draft.is_certain(),
            })
        };
        let lower = bound(self.lower, self.lower_draft).filter(|lower| lower.value >= beta);
        lower.or_else(|| bound(self.upper, self.upper_draft).filter(|upper| upper.value <= alpha))
    }

    /// The least and the most that the position is worth, going by proved wins and losses alone.
    #[inline]
    pub(super) fn forced(&self, ply: u8) -> (Value, Value) {
        let proved = |value: Value, draft: Draft| match is_win(value) && draft.is_certain() {
            true => value - Value::from(ply),
            false => -WIN,
        };
        let (lower, upper) = (Value::from(self.lower), Value::from(self.upper));
        (proved(lower, self.lower_draft), -proved(-upper, self.upper_draft))
    }

    /// The place among the distinct moves of the best one found.
    #[inline]
    pub(super) fn best(&self) -> Option<usize> {
        usize::from(self.stamp / GENERATIONS).checked_sub(1)
    }

    #[inline]
    fn plies(&self) -> u8 {
        self.lower_draft.plies().max(self.upper_draft.plies())
    }
}

/// `value` with the end of the game, if it names one, `plies` closer.
#[inline]
fn nearer(value: Value, plies: Value) -> Value {
    if is_win(value.abs()) { value + value.signum() * plies } else { value }
}

/// The result of searching one position.
pub(super) struct Finding {
    pub(super) value: Value,
    pub(super) certain: bool,
    pub(super) depth: u8,
    pub(super) ply: u8,
    /// The place of a move that is worth at least `value`, if one is known to be.
    pub(super) reached_by: Option<usize>,
    /// No move is worth more than `value`.
    pub(super) is_upper: bool,
}

/// Slots in pairs: a new position takes the place of the older or shallower of its pair.
pub(super) struct Table<'a> {
    pub(super) slots: &'a mut [Slot],
    pub(super) generation: u16,
}

impl Table<'_> {
    /// The two places of a key. They coincide at the end of an odd table.
    #[inline]
    fn places(&self, key: Key) -> [usize; 2] {
        let len = self.slots.len();
        let place = ((u128::from(key.bits()) * len as u128) >> 64) as usize;
        [place, (place ^ 1).min(len.wrapping_sub(1))]
    }

    /// Reads the slots of several keys at once, so that the waits for memory overlap.
    #[inline]
    pub(super) fn preload(&self, keys: &[Key]) {
        let slots =
            keys.iter().flat_map(|&key| self.places(key)).filter_map(|at| self.slots.get(at));
        core::hint::black_box(slots.fold(0, |sum, slot| sum ^ slot.key));
    }

    /// What is known of a position: an empty slot if nothing is.
    #[inline]
    pub(super) fn get(&self, key: Key) -> Slot {
        let found = |place| self.slots.get(place).filter(|slot: &&Slot| slot.key == key.bits());
        let [first, second] = self.places(key);
        *found(first).or(found(second)).unwrap_or(&Slot::EMPTY)
    }

    #[inline]
    pub(super) fn record(&mut self, key: Key, finding: &Finding) {
        let Some(slot) = self.claim(key) else { return };
        let value = nearer(finding.value, finding.ply.into()) as i16;
        let draft = |certain| Draft(finding.depth | if certain { Draft::CERTAIN } else { 0 });

        // A certain bound gives way only to a tighter one, so a proof is never forgotten.
        if let Some(place) = finding.reached_by {
            let draft = draft(finding.certain || is_win(finding.value));
            let looser = slot.lower_draft.is_certain() && value < slot.lower;
            if !looser && (draft.is_certain() || draft.covers(slot.lower_draft.0)) {
                (slot.lower, slot.lower_draft) = (value, draft);
                let best = u16::try_from(place + 1).ok().and_then(|n| n.checked_mul(GENERATIONS));
                slot.stamp = best.unwrap_or(0) + slot.stamp % GENERATIONS;
                if slot.upper < value {
                    slot.upper_draft = Draft(0);
                }
            }
        }
        if finding.is_upper {
            let draft = draft(finding.certain || is_win(-finding.value));
            let looser = slot.upper_draft.is_certain() && value > slot.upper;
            if !looser && (draft.is_certain() || draft.covers(slot.upper_draft.0)) {
                (slot.upper, slot.upper_draft) = (value, draft);
                if slot.lower > value && !slot.lower_draft.is_certain() {
                    slot.lower_draft = Draft(0);
                }
            }
        }
    }

    #[inline]
    fn claim(&mut self, key: Key) -> Option<&mut Slot> {
        let [first, second] = self.places(key);
        let worth = |slot: &Slot| {
            let age = self.generation.wrapping_sub(slot.stamp) % GENERATIONS;
            match slot.key == key.bits() {
                true => i32::MIN,
                false => i32::from(slot.plies()) - 4 * i32::from(age),
            }
        };
        let keep_first = worth(self.slots.get(first)?) > worth(self.slots.get(second)?);
        let slot = self.slots.get_mut(if keep_first { second } else { first })?;
        if slot.key != key.bits() {
            *slot = Slot { key: key.bits(), ..Slot::EMPTY };
        }
        slot.stamp = slot.stamp / GENERATIONS * GENERATIONS + self.generation % GENERATIONS;
        Some(slot)
    }
}
