//! The transposition table: what the prover remembers, in a fixed amount of memory.

use alloc::collections::TryReserveError;
use alloc::vec::Vec;

use super::bucket::{Bucket, WAYS};
use super::value::Value;
use crate::{Adversarial, Side};

/// The buckets that are counted to judge the load. Keys are random, so this is within about 2%.
const LOAD_SAMPLE: usize = 256;

/// The name of a position in the table, which holds both sides' attacks.
#[inline]
pub(super) fn key_of<G: Adversarial>(game: &G, attacker: Side) -> u64 {
    game.key().bits() ^ if attacker == Side::X { 0 } else { 0x9e37_79b9_7f4a_7c15 }
}

/// A packed value, and above it the logarithm of the nodes that it took. Zero is an empty slot.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry(pub u32);

impl Entry {
    #[inline]
    pub fn value(self) -> Option<Value> {
        Value::unpack(self.0)
    }

    #[inline]
    pub fn log_nodes(self) -> u32 {
        self.0 >> Value::BITS
    }

    /// The least worthy entry of a bucket is replaced. Proofs outlast everything else, and the
    /// shortest go first because they are the easiest to find again.
    fn worth(self) -> u32 {
        match self.value() {
            None => 0,
            Some(Value::Proved(plies)) => 2 * u64::BITS + plies,
            Some(_) => 1 + self.log_nodes(),
        }
    }

    /// This entry brought up to date. What is settled stays so, and a win never gets longer.
    fn updated(self, new: Self) -> Self {
        let kept = match (self.value(), new.value()) {
            (Some(Value::Proved(known)), Some(Value::Proved(found))) if found < known => new,
            (Some(Value::Proved(_) | Value::Disproved), _) => self,
            _ => new,
        };
        Self((kept.0 % (1 << Value::BITS)) | self.log_nodes().max(new.log_nodes()) << Value::BITS)
    }
}

/// Threads share it by reference.
pub(super) struct Table {
    buckets: Vec<Bucket>,
}

impl Table {
    pub fn new(bytes: usize) -> Result<Self, TryReserveError> {
        let len = (bytes / size_of::<Bucket>()).max(1);
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(len)?;
        buckets.resize_with(len, Bucket::default);
        Ok(Self { buckets })
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
    }

    /// About what share of the slots is in use.
    pub fn load(&self) -> f32 {
        let sample = &self.buckets[..self.buckets.len().min(LOAD_SAMPLE)];
        let filled = sample.iter().flat_map(Bucket::slots).filter(|&(_, entry)| entry != 0);
        filled.count() as f32 / (WAYS * sample.len()) as f32
    }

    #[inline]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }

    /// Starts to fetch the key's bucket, so that other work can hide the cache miss.
    #[inline]
    pub fn prefetch(&self, key: u64) {
        crate::vector::prefetch(self.bucket(key));
    }

    #[inline]
    pub fn entry(&self, key: u64) -> Entry {
        Entry(self.bucket(key).read(key))
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Value> {
        self.entry(key).value()
    }

    #[inline]
    pub fn put(&self, key: u64, value: Value, nodes: u64) {
        self.insert(key, Entry(value.pack() | (nodes | 1).ilog2() << Value::BITS));
    }

    pub fn insert(&self, key: u64, entry: Entry) {
        let bucket = self.bucket(key).lock();
        match bucket.find(key) {
            Some(way) => bucket.write(way, key, Entry(bucket.entry(way)).updated(entry).0),
            None => {
                let victim = (0..WAYS).min_by_key(|&way| Entry(bucket.entry(way)).worth());
                bucket.write(victim.unwrap_or(0), key, entry.0);
            }
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (u64, Entry)> {
        self.buckets.iter().flat_map(Bucket::slots).map(|(key, entry)| (key, Entry(entry)))
    }
}
