//! A table that threads share without locks, by the method of Hyatt and Mann.
//!
//! A slot is two words: the entry, and the key exclusive-ored with the entry. If a reader gets
//! halves of two different writes, the key comes out as nonsense and the position is not found.
//! Two threads that update one entry at once lose one of the updates, which costs only time.

use core::sync::atomic::AtomicU64;
use core::sync::atomic::Ordering::Relaxed;
use std::boxed::Box;

use super::entry::Entry;
use super::slot::Slot;

pub(in crate::search) struct SharedTable {
    threads: usize,
    slots: Box<[[AtomicU64; 2]]>,
}

impl SharedTable {
    pub(in crate::search) fn new(len: usize, threads: usize) -> Self {
        Self { threads, slots: (0..len).map(|_| Default::default()).collect() }
    }

    pub(in crate::search) fn clear(&mut self) {
        self.slots.fill_with(Default::default);
    }

    /// How many threads share it.
    pub(in crate::search) fn threads(&self) -> usize {
        self.threads
    }

    #[inline]
    pub(in crate::search) fn len(&self) -> usize {
        self.slots.len()
    }

    #[inline]
    pub(super) fn read(&self, index: usize) -> Slot {
        let Some([check, entry]) = self.slots.get(index) else { return Slot::EMPTY };
        let bits = entry.load(Relaxed);
        Slot { key: check.load(Relaxed) ^ bits, entry: Entry::from_bits(bits) }
    }

    #[inline]
    pub(super) fn write(&self, index: usize, slot: Slot) {
        let Some([check, entry]) = self.slots.get(index) else { return };
        let bits = slot.entry.to_bits();
        check.store(slot.key ^ bits, Relaxed);
        entry.store(bits, Relaxed);
    }
}

impl Clone for SharedTable {
    fn clone(&self) -> Self {
        let copy = Self::new(self.len(), self.threads);
        (0..self.len()).for_each(|index| copy.write(index, self.read(index)));
        copy
    }
}
