//! One cache line of the table, which threads share under a sequence lock.
//!
//! A writer makes the version odd while it works. A reader takes no lock: it discards what it read
//! if the version was odd or has changed. So no key is ever paired with another key's entry.

use core::ops::Deref;
use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use core::sync::atomic::{AtomicU32, fence};

/// As many slots of 12 bytes as fit in a cache line beside the version.
pub(super) const WAYS: usize = 5;

/// Keys are stored in halves, because microcontrollers have no 64-bit atomics.
#[derive(Default)]
#[repr(align(64))]
pub(super) struct Bucket {
    version: AtomicU32,
    low_halves: [AtomicU32; WAYS],
    high_halves: [AtomicU32; WAYS],
    entries: [AtomicU32; WAYS],
}

impl Bucket {
    /// The key's entry, or zero. It is also zero while another thread writes here, which is no
    /// worse than if the entry had been replaced.
    #[inline]
    pub fn read(&self, key: u64) -> u32 {
        let version = self.version.load(Acquire);
        let Some(way) = self.find(key) else { return 0 };
        let entry = self.entry(way);
        fence(Acquire);
        if version % 2 == 0 && self.version.load(Relaxed) == version { entry } else { 0 }
    }

    #[inline]
    pub fn find(&self, key: u64) -> Option<usize> {
        (0..WAYS).find(|&way| {
            self.low_halves[way].load(Relaxed) == key as u32
                && self.high_halves[way].load(Relaxed) == (key >> 32) as u32
        })
    }

    #[inline]
    pub fn entry(&self, way: usize) -> u32 {
        self.entries[way].load(Relaxed)
    }

    /// Each key and entry. No thread may be writing.
    pub fn slots(&self) -> impl Iterator<Item = (u64, u32)> {
        let half = |half: &AtomicU32| u64::from(half.load(Relaxed));
        let key = move |way| half(&self.high_halves[way]) << 32 | half(&self.low_halves[way]);
        (0..WAYS).map(move |way: usize| (key(way), self.entry(way)))
    }

    #[inline]
    pub fn lock(&self) -> Locked<'_> {
        // Without `std` there is one thread, and there may be no atomic `fetch_or`.
        #[cfg(feature = "std")]
        while self.version.fetch_or(1, Acquire) % 2 == 1 {
            std::thread::yield_now();
        }
        fence(Release);
        Locked(self)
    }
}

/// The right to write to a bucket, until it is dropped.
pub(super) struct Locked<'a>(&'a Bucket);

impl Locked<'_> {
    #[inline]
    pub fn write(&self, way: usize, key: u64, entry: u32) {
        self.low_halves[way].store(key as u32, Relaxed);
        self.high_halves[way].store((key >> 32) as u32, Relaxed);
        self.entries[way].store(entry, Relaxed);
    }
}

impl Deref for Locked<'_> {
    type Target = Bucket;

    #[inline]
    fn deref(&self) -> &Bucket {
        self.0
    }
}

impl Drop for Locked<'_> {
    #[inline]
    fn drop(&mut self) {
        self.version.store((self.version.load(Relaxed) | 1).wrapping_add(1), Release);
    }
}

#[cfg(all(test, feature = "std"))]
mod tests {
    use super::*;

    #[test]
    fn no_reader_pairs_a_key_with_the_entry_of_another() {
        let bucket = &Bucket::default();
        let key = |number: u32| u64::from(number) * 0x1_0000_0001;
        std::thread::scope(|scope| {
            for number in 1..=3 {
                scope.spawn(move || {
                    for _ in 0..300_000 {
                        bucket.lock().write(0, key(number), number);
                        assert!((1..=3).all(|other| [0, other].contains(&bucket.read(key(other)))));
                    }
                });
            }
        });
    }
}
