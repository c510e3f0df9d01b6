//! What the prover remembers, in a fixed amount of memory.

use alloc::collections::TryReserveError;
use alloc::vec::Vec;

use super::standing::Standing;

const WAYS: usize = 5;

/// A standing, and above it the logarithm of the nodes that it took. Zero is an empty slot.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry(pub u32);

impl Entry {
    fn new(standing: Standing, nodes: u64) -> Self {
        Self(standing.pack() | (nodes | 1).ilog2() << Standing::BITS)
    }

    pub fn standing(self) -> Option<Standing> {
        Standing::unpack(self.0)
    }

    pub fn effort(self) -> u32 {
        self.0 >> Standing::BITS
    }

    /// The least worthy entry of a bucket is replaced. Proofs outlast everything else, and the
    /// shortest go first because they are the easiest to find again.
    fn worth(self) -> u32 {
        match self.standing() {
            None => 0,
            Some(Standing::Won(plies)) => 128 + plies,
            Some(_) => 1 + self.effort(),
        }
    }
}

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket {
    keys: [u64; WAYS],
    entries: [Entry; WAYS],
}

impl Bucket {
    fn find(&self, key: u64) -> Option<usize> {
        self.keys.iter().position(|&stored| stored == key)
    }
}

pub(super) struct Table {
    buckets: Vec<Bucket>,
    filled: usize,
}

impl Table {
    pub fn new(bytes: usize) -> Result<Self, TryReserveError> {
        let len = (bytes / size_of::<Bucket>()).max(1);
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(len)?;
        buckets.resize(len, Bucket::default());
        Ok(Self { buckets, filled: 0 })
    }

    pub fn clear(&mut self) {
        self.buckets.fill(Bucket::default());
        self.filled = 0;
    }

    /// The share of slots in use.
    pub fn load(&self) -> f32 {
        self.filled as f32 / (WAYS * self.buckets.len()) as f32
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        ((u128::from(key) * self.buckets.len() as u128) >> 64) as usize
    }

    /// Reads from the key's bucket, so that several cache misses can overlap.
    #[inline]
    pub fn touch(&self, key: u64) -> u64 {
        self.buckets[self.index(key)].keys[0]
    }

    #[inline]
    pub fn entry(&self, key: u64) -> Entry {
        let bucket = &self.buckets[self.index(key)];
        bucket.find(key).map_or(Entry::default(), |way| bucket.entries[way])
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Standing> {
        self.entry(key).standing()
    }

    pub fn put(&mut self, key: u64, standing: Standing, nodes: u64) {
        self.insert(key, Entry::new(standing, nodes));
    }

    /// Stores an entry, but never weakens a proof.
    pub fn insert(&mut self, key: u64, entry: Entry) {
        let index = self.index(key);
        let bucket = &mut self.buckets[index];
        if let Some(way) = bucket.find(key) {
            let old = bucket.entries[way];
            let kept = match (old.standing(), entry.standing()) {
                (Some(Standing::Won(known)), Some(Standing::Won(new))) if new < known => entry,
                (Some(Standing::Won(_)), _) => old,
                _ => entry,
            };
            self.filled += usize::from(old.0 == 0);
            let effort = old.effort().max(entry.effort());
            bucket.entries[way] =
                Entry((kept.0 % (1 << Standing::BITS)) | (effort << Standing::BITS));
        } else if let Some(way) = (0..WAYS).min_by_key(|&way| bucket.entries[way].worth()) {
            self.filled += usize::from(bucket.entries[way].0 == 0);
            (bucket.keys[way], bucket.entries[way]) = (key, entry);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (u64, Entry)> {
        self.buckets.iter().flat_map(|bucket| bucket.keys.into_iter().zip(bucket.entries))
    }
}
