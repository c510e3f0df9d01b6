//! The class of every guess against every secret, and scans of all the guesses for a set.

use alloc::vec;
use alloc::vec::Vec;

use super::bounds::Bound;
use crate::bulls_cows::{Code, Rules};
use crate::codebreaker::Batch;
use crate::codebreaker::batch::all_codes;
use crate::codebreaker::symmetry::Symmetry;
use crate::vector::scorer::{Block, LANES, MAX_CLASSES, MAX_TALLY, Scorer, class_count, lane};

/// The index of a secret.
pub(super) type Secret = u16;
/// The index of a guess.
pub(super) type Guess = u16;

/// Up to this many secrets, the good guesses have no part larger than the reach, so the reach
/// alone gives the bound and sizes need not be counted.
const REACH_ONLY: usize = 48;

pub(super) struct Scores {
    pub(super) rules: Rules,
    pub(super) classes: usize,
    pub(super) secrets: Vec<Code>,
    pub(super) guesses: Vec<Code>,
    /// Each secret as a guess.
    as_guess: Vec<Guess>,
    /// A row of `width` blocks for each secret.
    rows: Vec<Block>,
    width: usize,
    scorer: Scorer,
}

/// What a scan found for each guess: its reach if the set is small, or else its bound.
#[derive(Default)]
pub(super) struct Scan {
    reaches: Vec<Block>,
    totals: Vec<u32>,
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
    fn row(&self, secret: Secret) -> &[Block] {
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

    /// Bounds a set, whose reach is at most `reach`, by looking one guess ahead. It may stop and
    /// leave `scan` incomplete on finding a guess with a reach of `enough`, which none may exceed.
    pub(super) fn scan(&self, set: &[Secret], reach: u8, enough: u8, scan: &mut Scan) -> Bound {
        scan.totals.clear();
        if set.len() <= REACH_ONLY {
            let mut rows = [&[][..]; REACH_ONLY];
            rows.iter_mut().zip(set).for_each(|(row, &secret)| *row = self.row(secret));
            scan.reaches.resize(self.width, Block::default());
            let rows = &rows[..set.len()];
            let reach = self.scorer.reach(rows, self.classes, enough, &mut scan.reaches);
            return Bound::of_size(set.len(), reach, self.classes);
        }
        let reach = if set.len() <= MAX_TALLY {
            self.scan_by_blocks(set, reach, &mut scan.totals)
        } else {
            self.scan_one_by_one(set, reach, &mut scan.totals)
        };
        let by_size = Bound::of_size(set.len(), reach, self.classes);
        let least = scan.totals.iter().copied().min().unwrap_or(0);
        Bound { total: by_size.total.max(least), ..by_size }
    }

    fn scan_by_blocks(&self, set: &[Secret], reach: u8, totals: &mut Vec<u32>) -> u8 {
        let rows: Vec<&[Block]> = set.iter().map(|&secret| self.row(secret)).collect();
        let mut counts = [Block::default(); MAX_CLASSES];
        let mut greatest = [0; LANES];
        for column in 0..self.guesses.len().div_ceil(LANES) {
            self.scorer.tally(rows.iter().map(|row| &row[column]), self.classes, &mut counts);
            let (mut reaches, mut excess) = (counts[0].0, [0_u8; LANES]);
            for counts in &counts[..self.classes] {
                for lane in 0..LANES {
                    reaches[lane] += counts.0[lane].min(1);
                    excess[lane] += counts.0[lane].saturating_sub(reach - 1);
                }
            }
            greatest = core::array::from_fn(|lane| greatest[lane].max(reaches[lane]));
            let total =
                |lane| 3 * set.len() as u32 + u32::from(excess[lane]) - u32::from(reaches[lane]);
            totals.extend((0..LANES).map(total));
        }
        totals.truncate(self.guesses.len());
        greatest.into_iter().fold(0, u8::max)
    }

    fn scan_one_by_one(&self, set: &[Secret], reach: u8, totals: &mut Vec<u32>) -> u8 {
        let symmetry = Symmetry::new(self.rules, self.codes(set));
        let batch = Batch::of(self.rules, &self.codes(set).collect::<Vec<_>>());
        let mut greatest = 0;
        totals.extend(self.guesses.iter().map(|&guess| {
            if symmetry.is_redundant(guess) {
                return u32::MAX;
            }
            let sizes = batch.sizes(guess);
            let parts = sizes[1..self.classes].iter().filter(|&&size| size > 0);
            greatest = greatest.max((parts.clone().count() + 2 * sizes[0]) as u8);
            let bounds = parts.map(|&size| Bound::of_size(size, reach, self.classes).total);
            set.len() as u32 + bounds.sum::<u32>()
        }));
        greatest
    }

    /// Lists, with their bounds, the guesses of a complete scan that might total under `limit`.
    /// Also returns a bound for all the others.
    pub(super) fn contenders(
        &self,
        scan: &Scan,
        size: usize,
        limit: u32,
    ) -> (Vec<(u32, Guess)>, u32) {
        let mut found = Vec::new();
        if scan.totals.is_empty() {
            let most = 3 * size as u32;
            let too_low = most.saturating_sub(limit).min(127) as u8;
            for (column, reaches) in scan.reaches.iter().enumerate() {
                if reaches.0.into_iter().fold(0, u8::max) > too_low {
                    let guesses = (column * LANES..self.guesses.len()).zip(reaches.0);
                    let good = guesses.filter(|&(_, reach)| reach > too_low);
                    found.extend(good.map(|(g, reach)| (most - u32::from(reach), g as Guess)));
                }
            }
            return (found, limit);
        }
        let mut least = u32::MAX;
        for (guess, &total) in scan.totals.iter().enumerate() {
            if total < limit {
                found.push((total, guess as Guess));
            } else {
                least = least.min(total);
            }
        }
        (found, least)
    }
}
