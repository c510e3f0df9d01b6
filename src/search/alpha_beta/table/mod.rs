//! The transposition table, which spares a search the positions that it has met by another route.

mod entry;
#[cfg(feature = "std")]
mod shared;
mod slot;

use super::ordering::BATCH;
use crate::Key;
pub(super) use entry::{Entry, Finding};
#[cfg(feature = "std")]
pub(super) use shared::SharedTable;
pub use slot::Slot;

/// Half a megabyte, which fits a second-level cache.
const NEAR_SLOTS: usize = 1 << 15;

/// Where the slots are.
pub(super) enum Storage<'a> {
    Own(&'a mut [Slot]),
    #[cfg(feature = "std")]
    /// The table, and the number of the thread that is using it.
    Shared(&'a SharedTable, usize),
}

/// Slots in pairs: a new position replaces the older or shallower of its pair.
pub(super) struct Table<'a> {
    pub(super) storage: Storage<'a>,
    /// Counts searches, to tell how old an entry is.
    pub(super) generation: u16,
}

/// A run of slots that serves as a table of its own.
#[derive(Clone, Copy)]
pub(super) struct Region {
    start: usize,
    pub(super) len: usize,
}

impl Region {
    /// The two indices of a key. They coincide at the end of an odd region.
    #[inline]
    fn indices(self, key: Key) -> [usize; 2] {
        let index = if usize::BITS <= 32 {
            // The same index. These targets have no instruction for a 128-bit product.
            let (high, low, len) =
                (key.bits() >> 32, u64::from(key.bits() as u32), self.len as u64);
            ((high * len + ((low * len) >> 32)) >> 32) as usize
        } else {
            ((u128::from(key.bits()) * self.len as u128) >> 64) as usize
        };
        [self.start + index, self.start + (index ^ 1).min(self.len.saturating_sub(1))]
    }
}

impl Table<'_> {
    #[inline]
    pub(super) fn whole(&self) -> Region {
        let len = match &self.storage {
            Storage::Own(slots) => slots.len(),
            #[cfg(feature = "std")]
            Storage::Shared(table, _) => table.len(),
        };
        Region { start: 0, len }
    }

    /// Splits the table into a small region for this thread alone, and a large one for all.
    ///
    /// Positions near the leaves are the great majority, and are seldom wanted for long or by
    /// another thread. In a region of their own, they stay in this core's cache.
    pub(super) fn near_and_far(&self) -> [Region; 2] {
        let (thread, threads) = match self.storage {
            Storage::Own(_) => (0, 1),
            #[cfg(feature = "std")]
            Storage::Shared(table, thread) => (thread, table.threads()),
        };
        let all = self.whole().len;
        // In whole pairs, and at most half of the table between them.
        let len = NEAR_SLOTS.min(all / (4 * threads) * 2);
        [
            Region { start: thread * len, len },
            Region { start: threads * len, len: all - threads * len },
        ]
    }

    #[inline(always)]
    fn read(&self, [first, second]: [usize; 2]) -> [Slot; 2] {
        match &self.storage {
            Storage::Own(slots) => {
                let read = |index| slots.get(index).copied().unwrap_or(Slot::EMPTY);
                [read(first), read(second)]
            }
            #[cfg(feature = "std")]
            Storage::Shared(table, _) => [table.read(first), table.read(second)],
        }
    }

    /// What is known of a position: an empty entry if nothing is.
    #[inline(always)]
    pub(super) fn get(&self, region: Region, key: Key) -> Entry {
        let [first, second] = self.read(region.indices(key));
        let otherwise = if second.key == key.bits() { second.entry } else { Entry::EMPTY };
        if first.key == key.bits() { first.entry } else { otherwise }
    }

    /// What is known of several positions. In so short a loop, the waits for memory overlap.
    #[inline(always)]
    pub(super) fn get_all(&self, region: Region, keys: &[Key]) -> [Entry; BATCH] {
        let mut entries = [Entry::EMPTY; BATCH];
        entries.iter_mut().zip(keys).for_each(|(entry, &key)| *entry = self.get(region, key));
        entries
    }

    #[inline(always)]
    pub(super) fn record(&mut self, region: Region, key: Key, finding: &Finding) {
        let (indices, generation) = (region.indices(key), self.generation);
        let [first, second] = self.read(indices);
        let (index, known) = if first.key == key.bits() {
            (indices[0], first.entry)
        } else if second.key == key.bits() {
            (indices[1], second.entry)
        } else {
            let keep_first = first.entry.worth(generation) > second.entry.worth(generation);
            (indices[usize::from(keep_first)], Entry::EMPTY)
        };
        let slot = Slot { key: key.bits(), entry: known.with(finding, generation) };
        match &mut self.storage {
            Storage::Own(slots) => slots.get_mut(index).into_iter().for_each(|old| *old = slot),
            #[cfg(feature = "std")]
            Storage::Shared(table, _) => table.write(index, slot),
        }
    }
}
