//! The transposition table, which spares a search the positions that it has met by another route.

mod entry;
#[cfg(feature = "std")]
mod shared;

use crate::Key;
pub(super) use entry::{Entry, Finding};
#[cfg(feature = "std")]
pub(super) use shared::SharedTable;

/// Sixteen bytes of an [`Engine`](super::Engine)'s memory, which hold one position.
///
/// [`Slot::EMPTY`] is all zeros, so a `static` table takes no flash.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    key: u64,
    entry: Entry,
}

impl Slot {
    /// A slot that holds nothing.
    pub const EMPTY: Self = Self { key: 0, entry: Entry::EMPTY };
}

/// Where the slots are.
pub(super) enum Storage<'a> {
    Own(&'a mut [Slot]),
    #[cfg(feature = "std")]
    Shared(&'a SharedTable),
}

/// Slots in pairs: a new position replaces the older or shallower of its pair.
pub(super) struct Table<'a> {
    pub(super) storage: Storage<'a>,
    /// Counts searches, to tell how old an entry is.
    pub(super) generation: u16,
}

/// The two indices of a key among `len` slots. They coincide at the end of an odd table.
#[inline]
fn indices(key: Key, len: usize) -> [usize; 2] {
    let index = if usize::BITS <= 32 {
        // The same index. These targets have no instruction for a 128-bit product.
        let (high, low, len) = (key.bits() >> 32, u64::from(key.bits() as u32), len as u64);
        ((high * len + ((low * len) >> 32)) >> 32) as usize
    } else {
        ((u128::from(key.bits()) * len as u128) >> 64) as usize
    };
    [index, (index ^ 1).min(len.wrapping_sub(1))]
}

impl Table<'_> {
    /// The two slots in which a key can be. Those of a table with no slots are empty.
    #[inline(always)]
    fn pair(&self, key: Key) -> [Slot; 2] {
        match &self.storage {
            Storage::Own(slots) => {
                let [first, second] = indices(key, slots.len());
                let read = |index| slots.get(index).copied().unwrap_or(Slot::EMPTY);
                [read(first), read(second)]
            }
            #[cfg(feature = "std")]
            Storage::Shared(table) => {
                let [first, second] = indices(key, table.len());
                [table.read(first), table.read(second)]
            }
        }
    }

    /// What is known of a position: an empty entry if nothing is. It takes no branch on what it
    /// reads, so the waits for memory overlap when several positions are looked up in a row.
    #[inline(always)]
    pub(super) fn get(&self, key: Key) -> Entry {
        let [first, second] = self.pair(key);
        let otherwise = if second.key == key.bits() { second.entry } else { Entry::EMPTY };
        if first.key == key.bits() { first.entry } else { otherwise }
    }

    #[inline(always)]
    pub(super) fn record(&mut self, key: Key, finding: &Finding) {
        let [first, second] = self.pair(key);
        let (which, known) = if first.key == key.bits() {
            (0, first.entry)
        } else if second.key == key.bits() {
            (1, second.entry)
        } else {
            let keep_first =
                first.entry.worth(self.generation) > second.entry.worth(self.generation);
            (usize::from(keep_first), Entry::EMPTY)
        };
        let slot = Slot { key: key.bits(), entry: known.with(finding, self.generation) };
        match &mut self.storage {
            Storage::Own(slots) => {
                if let Some(target) = slots.get_mut(indices(key, slots.len())[which]) {
                    *target = slot;
                }
            }
            #[cfg(feature = "std")]
            Storage::Shared(table) => table.write(indices(key, table.len())[which], slot),
        }
    }

    /// Whether other threads are using this table too.
    #[inline]
    pub(super) fn is_shared(&self) -> bool {
        !matches!(self.storage, Storage::Own(_))
    }

    /// Whether some thread is searching this position now.
    #[inline]
    pub(super) fn is_busy(&self, key: Key) -> bool {
        match (&self.storage, key) {
            (Storage::Own(_), _) => false,
            #[cfg(feature = "std")]
            (Storage::Shared(table), key) => table.is_busy(key),
        }
    }

    /// Tells the other threads that this one has begun or finished with a position.
    #[inline]
    pub(super) fn set_busy(&self, key: Key, busy: bool) {
        match (&self.storage, key, busy) {
            (Storage::Own(_), ..) => {}
            #[cfg(feature = "std")]
            (Storage::Shared(table), key, busy) => table.set_busy(key, busy),
        }
    }
}
