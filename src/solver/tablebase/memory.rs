//! Keeping several growing vectors within one amount of memory.

use alloc::vec::Vec;

use super::TablebaseError;

/// The bytes that may still be allocated.
pub(super) struct Allowance(pub usize);

impl Allowance {
    #[inline]
    pub fn push<T>(&mut self, items: &mut Vec<T>, item: T) -> Result<(), TablebaseError> {
        if items.len() == items.capacity() {
            self.reserve(items, items.len() + items.len() / 2 + 4)?;
        }
        items.push(item);
        Ok(())
    }

    /// Makes room for `capacity` items in all.
    pub fn reserve<T>(
        &mut self,
        items: &mut Vec<T>,
        capacity: usize,
    ) -> Result<(), TablebaseError> {
        let Some(more) = capacity.checked_sub(items.capacity()) else { return Ok(()) };
        let bytes = more.saturating_mul(size_of::<T>());
        // Items refer to each other by 32-bit indices.
        let left = self.0.checked_sub(bytes).filter(|_| u32::try_from(capacity).is_ok());
        self.0 = left.ok_or(TablebaseError::TooLarge)?;
        items.try_reserve_exact(capacity - items.len()).map_err(|_| TablebaseError::Unavailable)
    }

    pub fn release<T>(&mut self, items: Vec<T>) {
        self.0 = self.0.saturating_add(items.capacity() * size_of::<T>());
    }
}
