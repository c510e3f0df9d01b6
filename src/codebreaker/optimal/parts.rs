//! A set of secrets, split by the scores of one guess.

use alloc::vec::Vec;
use core::ops::Range;

use super::bounds::Bound;
use super::scores::{Guess, Scores, Secret};

/// The secrets that give one score.
pub(super) struct Part {
    start: usize,
    size: usize,
    pub(super) bound: Bound,
    /// Its key in the table, if it belongs there.
    pub(super) hash: Option<u128>,
}

impl Part {
    /// Its place in [`Parts::secrets`].
    pub(super) fn range(&self) -> Range<usize> {
        self.start..self.start + self.size
    }

    /// About how far its bound can still rise. The estimate may be too low, so an unsolved part
    /// is always given a little.
    pub(super) fn headroom(&self, estimates: &[f32]) -> f32 {
        let room = estimates[self.size] - self.bound.total as f32;
        if self.bound.exact { 0.0 } else { room.max(0.02 * self.size as f32) }
    }

    /// About how much work it is to solve, in no particular unit. It only paces the progress bar.
    pub(super) fn effort(&self) -> f64 {
        (self.size as u64).pow(3) as f64
    }
}

pub(super) struct Parts {
    /// The set, grouped by score.
    pub(super) secrets: Vec<Secret>,
    /// The parts that do not win, smallest first.
    pub(super) list: Vec<Part>,
}

impl Parts {
    /// Room for the parts of a set.
    pub(super) fn new(set: &[Secret]) -> Self {
        Self { secrets: set.to_vec(), list: Vec::new() }
    }

    /// Splits the set, and returns whether the guess tells anything at all.
    pub(super) fn split(
        &mut self,
        scores: &Scores,
        set: &[Secret],
        guess: Guess,
        reach: u8,
    ) -> bool {
        let mut next = scores.sizes(set, guess);
        self.list.clear();
        let mut start = 0;
        for (class, next) in next[..scores.classes].iter_mut().enumerate() {
            let size = usize::from(core::mem::replace(next, start as u16));
            if class > 0 && size > 0 {
                let bound = Bound::of_size(size, reach, scores.classes);
                self.list.push(Part { start, size, bound, hash: None });
            }
            start += size;
        }
        for &secret in set {
            let next = &mut next[scores.class(secret, guess)];
            self.secrets[usize::from(*next)] = secret;
            *next += 1;
        }
        // A stable sort keeps the resulting strategy the same with every compiler.
        self.list.sort_by_key(|part| part.size);
        self.list.last().is_none_or(|part| part.size < set.len())
    }
}
