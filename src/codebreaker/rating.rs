//! How good a guess is.

use alloc::vec::Vec;

use super::classes::class_scores;
use crate::bulls_cows::Score;
use crate::vector::scorer::MAX_CLASSES;

/// How a guess splits some secrets into parts, one for each score. With no secrets, every
/// figure is 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rating {
    parts: Vec<(Score, usize)>,
    can_win: bool,
}

impl Rating {
    pub(super) fn new(slots: u8, sizes: [usize; MAX_CLASSES]) -> Self {
        let mut parts = Vec::with_capacity(sizes.len());
        parts.extend(class_scores(slots).zip(sizes).filter(|&(_, size)| size > 0));
        parts.reverse();
        Self { parts, can_win: sizes[0] > 0 }
    }

    /// Each score that the guess can get, lowest first, with the number of secrets that give it.
    pub fn parts(&self) -> &[(Score, usize)] {
        &self.parts
    }

    /// Whether the guess is one of the secrets.
    pub fn can_win(&self) -> bool {
        self.can_win
    }

    /// The size of the largest part.
    pub fn largest(&self) -> usize {
        self.parts.iter().map(|&(_, size)| size).max().unwrap_or(0)
    }

    /// The size of the secret's part, on average.
    pub fn expected_size(&self) -> f64 {
        self.mean(|size, _| size)
    }

    /// The information that the score gives, in bits, on average.
    pub fn entropy(&self) -> f64 {
        self.mean(|size, total| libm::log2(total / size))
    }

    /// The mean over the secrets of a figure for the size of their part and the total.
    fn mean(&self, figure: impl Fn(f64, f64) -> f64) -> f64 {
        let sizes = self.parts.iter().map(|&(_, size)| size as f64);
        let total = sizes.clone().sum();
        sizes.fold(0.0, |sum, size| sum + size / total * figure(size, total))
    }
}
