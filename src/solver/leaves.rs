//! One thread's cache of the values of positions that have not been expanded. They have no place in
//! the table, yet a fifth of those that the search meets are ones that it has only just met.

use alloc::vec::Vec;

use super::value::Value;

/// These fit in a core's own cache, and a thousand times as many would give only a quarter more hits.
const MAX_SLOTS: usize = 1 << 12;

type Slot = (u64, Option<Value>);

#[derive(Clone)]
pub(super) struct Leaves(Vec<Slot>);

impl Leaves {
    pub fn new(bytes: usize) -> Self {
        let slots = (bytes / size_of::<Slot>()).clamp(1, MAX_SLOTS);
        Self(alloc::vec![(0, None); 1 << slots.ilog2()])
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }

    pub fn clear(&mut self) {
        self.0.fill((0, None));
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Value> {
        let (stored, value) = self.0[key as usize & (self.0.len() - 1)];
        value.filter(|_| stored == key)
    }

    #[inline]
    pub fn put(&mut self, key: u64, value: Value) -> Value {
        let index = key as usize & (self.0.len() - 1);
        self.0[index] = (key, Some(value));
        value
    }
}
