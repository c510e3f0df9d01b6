//! The transposition table: what is known of the sets of secrets seen so far.

use alloc::vec;
use alloc::vec::Vec;

use super::bounds::Bound;

/// The table grows to 512 MiB at most, so that it and the scores stay under 1 GB as it doubles.
const MAX_BUCKETS: usize = 1 << 23;

/// 96 bits of a set's hash, and its bound.
#[derive(Clone, Copy, Default)]
struct Entry {
    low: u64,
    high: u32,
    /// The total, then the reach in seven bits, then whether the total is exact. 0 if unused.
    bound: u32,
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

pub(super) struct Table {
    buckets: Vec<Bucket>,
    used: usize,
}

impl Table {
    pub(super) fn new() -> Self {
        Self { buckets: vec![Bucket::default(); 1 << 8], used: 0 }
    }

    fn index(&self, low: u64) -> usize {
        low as usize & (self.buckets.len() - 1)
    }

    pub(super) fn get(&self, hash: u128) -> Option<Bound> {
        let (low, high) = (hash as u64, (hash >> 96) as u32);
        let bucket = &self.buckets[self.index(low)].0;
        let Entry { bound, .. } =
            *bucket.iter().find(|e| (e.low, e.high) == (low, high) && e.bound != 0)?;
        Some(Bound { total: bound >> 8, reach: (bound as u8) >> 1, exact: bound & 1 == 1 })
    }

    pub(super) fn insert(&mut self, hash: u128, Bound { total, reach, exact }: Bound) {
        // It doubles when half full, while few buckets have had to drop an entry.
        if self.used > 2 * self.buckets.len() && self.buckets.len() < MAX_BUCKETS {
            let larger = vec![Bucket::default(); 2 * self.buckets.len()];
            let old = core::mem::replace(&mut self.buckets, larger);
            self.used = 0;
            old.iter().flat_map(|b| b.0).filter(|e| e.bound != 0).for_each(|e| self.put(e));
        }
        let bound = total << 8 | u32::from(reach) << 1 | u32::from(exact);
        self.put(Entry { low: hash as u64, high: (hash >> 96) as u32, bound });
    }

    /// Replaces the same set, or else the one with the least total, the cheapest to redo.
    fn put(&mut self, new: Entry) {
        let index = self.index(new.low);
        let worth = |e: &&mut Entry| ((e.low, e.high) != (new.low, new.high), e.bound);
        if let Some(entry) = self.buckets[index].0.iter_mut().min_by_key(worth) {
            self.used += usize::from(entry.bound == 0);
            *entry = new;
        }
    }
}
