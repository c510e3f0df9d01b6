//! The class of every guess against every secret.

use alloc::vec;
use alloc::vec::Vec;

use crate::bulls_cows::{Code, Rules};
use crate::codebreaker::Batch;
use crate::codebreaker::batch::all_codes;
use crate::codebreaker::classes::class_count;
use crate::vector::scorer::{Block, LANES, MAX_CLASSES, Scorer, lane};

/// The index of a secret.
pub(super) type Secret = u16;
/// The index of a guess.
pub(super) type Guess = u16;

pub(super) struct Scores {
    pub(super) rules: Rules,
    pub(super) classes: usize,
    pub(super) secrets: Vec<Code>,
    pub(super) guesses: Vec<Code>,
    /// Each secret as a guess.
    as_guess: Vec<Guess>,
    /// A row of `width` blocks for each secret.
    rows: Vec<Block>,
    pub(super) width: usize,
    pub(super) scorer: Scorer,
}

impl Scores {
    pub(super) fn new(rules: Rules, secrets: &[Code]) -> Self {
        let guesses = all_codes(rules, rules.guess_digits());
        let batch = Batch::of(rules, &guesses);
        let width = batch.blocks();
        let mut rows = vec![Block::default(); width * secrets.len()];
        for (&secret, row) in secrets.iter().zip(rows.chunks_exact_mut(width)) {
            batch.fill(secret, 0, row);
        }
        let as_guess =
            secrets.iter().map(|s| guesses.partition_point(|g| g < s) as Guess).collect();
        let (classes, secrets) = (class_count(rules.slots()), secrets.to_vec());
        Self { rules, classes, secrets, guesses, as_guess, rows, width, scorer: batch.scorer }
    }

    #[inline]
    pub(super) fn row(&self, secret: Secret) -> &[Block] {
        &self.rows[usize::from(secret) * self.width..][..self.width]
    }

    #[inline]
    pub(super) fn class(&self, secret: Secret, guess: Guess) -> usize {
        lane(&self.rows, usize::from(secret) * self.width * LANES + usize::from(guess)).into()
    }

    /// How many secrets of a set fall in each class.
    #[inline]
    pub(super) fn sizes(&self, set: &[Secret], guess: Guess) -> [u16; MAX_CLASSES] {
        let mut sizes = [0; MAX_CLASSES];
        set.iter().for_each(|&secret| sizes[self.class(secret, guess)] += 1);
        sizes
    }

    pub(super) fn codes(&self, set: &[Secret]) -> impl Iterator<Item = Code> + Clone {
        set.iter().map(|&secret| self.secrets[usize::from(secret)])
    }

    /// A member that leaves no two secrets together, or else just one pair, and that number of
    /// pairs. Either is optimal, since any other guess takes at least two guesses a secret.
    pub(super) fn best_member(&self, set: &[Secret]) -> Option<(Guess, u32)> {
        let mut best = None;
        for &member in set {
            let guess = self.as_guess[usize::from(member)];
            let (mut seen, mut clashes) = (0_u128, 0);
            for &secret in set {
                let bit = 1 << self.class(secret, guess);
                clashes += u32::from(seen & bit != 0);
                seen |= bit;
            }
            match clashes {
                0 => return Some((guess, 0)),
                1 => best = best.or(Some((guess, 1))),
                _ => {}
            }
        }
        best
    }
}
