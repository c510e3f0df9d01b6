//! Keeping threads apart. Each marks the positions on its path, and the others go elsewhere if they
//! can, as in Weill's ABDADA. The marks only steer, so a lost or a false one does no harm.

use core::sync::atomic::AtomicU32;
use core::sync::atomic::Ordering::Relaxed;

/// A path has some dozens of positions, so few marks collide even among a hundred threads.
const SLOTS: usize = 1 << 13;
/// A mark is the thread's number, which is below 256, in these bits, and part of the position's key above them.
const THREAD_BITS: u32 = 0xff;

/// The marks of all the threads.
pub(crate) struct Marks([AtomicU32; SLOTS]);

impl Marks {
    pub fn new() -> Self {
        Self([const { AtomicU32::new(0) }; SLOTS])
    }

    pub fn for_thread(&self, number: usize) -> Claims<'_> {
        Claims { marks: self, thread: number as u32 & THREAD_BITS }
    }
}

/// One thread's view of the marks.
#[derive(Clone, Copy)]
pub(crate) struct Claims<'a> {
    marks: &'a Marks,
    thread: u32,
}

impl Claims<'_> {
    #[inline]
    fn slot_and_mark(&self, key: u64) -> (&AtomicU32, u32) {
        (&self.marks.0[key as usize % SLOTS], (key >> 32) as u32 & !THREAD_BITS | self.thread)
    }

    /// Marks a position, unless another thread was there first.
    #[inline]
    pub fn claim(&self, key: u64) {
        let (slot, mark) = self.slot_and_mark(key);
        if slot.load(Relaxed) == 0 {
            slot.store(mark, Relaxed);
        }
    }

    #[inline]
    pub fn release(&self, key: u64) {
        let (slot, mark) = self.slot_and_mark(key);
        if slot.load(Relaxed) == mark {
            slot.store(0, Relaxed);
        }
    }

    /// Whether another thread is at work on this position.
    #[inline]
    pub fn is_taken(&self, key: u64) -> bool {
        let (slot, mark) = self.slot_and_mark(key);
        (1..=THREAD_BITS).contains(&(slot.load(Relaxed) ^ mark))
    }
}
