//! A hash table from keys to results that never forgets, and grows as it fills.

use alloc::vec::Vec;

use super::TablebaseError;
use super::memory::Allowance;
use super::rating::Rating;

/// Each shard grows by itself, so growth never needs a second copy of more than this small part.
const SHARDS: usize = 64;
/// A shard grows by half when four fifths of it are full; beyond that, probes get long quickly.
const MAX_LOAD_PERCENT: u64 = 80;
/// The fewest bytes that a position can take.
pub(super) const LEAST_BYTES: usize = size_of::<Slot>() * 100 / MAX_LOAD_PERCENT as usize;

#[derive(Clone, Copy)]
pub(super) enum State {
    Solved(Rating),
    /// It is not solved yet, and this is its index among such positions.
    Waiting(u32),
}

/// The key is in halves, so that a slot takes 12 bytes and not 16.
#[derive(Clone, Copy, Default)]
struct Slot {
    key: [u32; 2],
    /// Zero if the slot is empty, odd for a rating and even for an index.
    state: i32,
}

impl Slot {
    #[inline]
    fn new(key: u64, state: State) -> Self {
        let state = match state {
            State::Solved(rating) => rating.0 << 1 | 1,
            State::Waiting(index) => (index as i32 + 1) << 1,
        };
        Self { key: [key as u32, (key >> 32) as u32], state }
    }

    #[inline]
    fn key(self) -> u64 {
        u64::from(self.key[0]) | u64::from(self.key[1]) << 32
    }

    #[inline]
    fn state(self) -> Option<State> {
        match self.state {
            0 => None,
            odd if odd & 1 == 1 => Some(State::Solved(Rating(odd >> 1))),
            even => Some(State::Waiting((even >> 1) as u32 - 1)),
        }
    }
}

#[derive(Default)]
struct Shard {
    slots: Vec<Slot>,
    filled: usize,
}

impl Shard {
    #[inline]
    fn home(&self, key: u64) -> usize {
        (((key >> 32) * self.slots.len() as u64) >> 32) as usize
    }

    /// The key's slot, or the empty one where it belongs, by linear probing.
    #[inline]
    fn find(&self, key: u64) -> usize {
        let mut index = self.home(key);
        while self.slots.get(index).is_some_and(|slot| slot.state != 0 && slot.key() != key) {
            index = if index + 1 == self.slots.len() { 0 } else { index + 1 };
        }
        index
    }

    #[inline]
    fn set(&mut self, slot: Slot) {
        let index = self.find(slot.key());
        self.slots[index] = slot;
    }

    #[cold]
    fn grow(&mut self, memory: &mut Allowance) -> Result<(), TablebaseError> {
        let (mut slots, len) = (Vec::new(), self.slots.len() + self.slots.len() / 2 + 2);
        memory.reserve(&mut slots, len)?;
        slots.resize(len, Slot::default());
        let old = core::mem::replace(&mut self.slots, slots);
        old.iter().filter(|slot| slot.state != 0).for_each(|&slot| self.set(slot));
        memory.release(old);
        Ok(())
    }
}

pub(super) struct Store {
    shards: Vec<Shard>,
    len: usize,
}

impl Store {
    pub fn new(memory: &mut Allowance) -> Result<Self, TablebaseError> {
        let mut shards = Vec::new();
        memory.reserve(&mut shards, SHARDS)?;
        shards.resize_with(SHARDS, Shard::default);
        Ok(Self { shards, len: 0 })
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn prefetch(&self, key: u64) {
        let shard = &self.shards[key as usize % SHARDS];
        if let Some(slot) = shard.slots.get(shard.home(key)) {
            crate::vector::prefetch(slot);
        }
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<State> {
        let shard = &self.shards[key as usize % SHARDS];
        shard.slots.get(shard.find(key))?.state()
    }

    /// Adds a key that is not there yet.
    pub fn add(
        &mut self,
        key: u64,
        state: State,
        memory: &mut Allowance,
    ) -> Result<(), TablebaseError> {
        if self.len + 1 >= Rating::LIMIT as usize {
            return Err(TablebaseError::TooLarge);
        }
        let shard = &mut self.shards[key as usize % SHARDS];
        if 100 * (shard.filled as u64 + 1) > MAX_LOAD_PERCENT * shard.slots.len() as u64 {
            shard.grow(memory)?;
        }
        shard.set(Slot::new(key, state));
        (shard.filled, self.len) = (shard.filled + 1, self.len + 1);
        Ok(())
    }

    /// Changes the state of a key that is there.
    #[inline]
    pub fn update(&mut self, key: u64, state: State) {
        self.shards[key as usize % SHARDS].set(Slot::new(key, state));
    }
}
