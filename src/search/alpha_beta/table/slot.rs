//! The unit of an engine's memory.

use super::entry::Entry;

/// Sixteen bytes of an [`Engine`](crate::search::Engine)'s memory, which hold one position.
///
/// [`Slot::EMPTY`] is all zeros, so a `static` table takes no flash.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub(super) key: u64,
    pub(super) entry: Entry,
}

impl Slot {
    /// A slot that holds nothing.
    pub const EMPTY: Self = Self { key: 0, entry: Entry::EMPTY };
}
