//! Looking one guess ahead: a lower bound for every guess at once, and so for the set.

use alloc::vec::Vec;

use super::bounds::Bound;
use super::scores::{Guess, Scores, Secret};
use crate::codebreaker::Batch;
use crate::codebreaker::symmetry::Symmetry;
use crate::vector::scorer::{Block, LANES, MAX_CLASSES, MAX_TALLY};

/// Up to this many secrets, the good guesses have no part larger than the reach, so the reach
/// alone gives the bound and sizes need not be counted.
const REACH_ONLY_UP_TO: usize = 48;

/// A guess that its bound does not rule out. They sort by that bound.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Contender {
    pub(super) lower_bound: u32,
    pub(super) guess: Guess,
}

/// Keeps the buffer of a small scan, of which there are millions.
#[derive(Default)]
pub(super) struct Scanner {
    reaches: Vec<Block>,
}

pub(super) struct Scan<'a> {
    pub(super) bound: Bound,
    per_guess: PerGuess<'a>,
}

enum PerGuess<'a> {
    /// For a small set, each guess's reach, in the first `guesses` lanes.
    Reaches { blocks: &'a [Block], guesses: usize, secrets: u32 },
    /// For a larger set, each guess's lower bound.
    Totals(Vec<u32>),
}

impl Scanner {
    /// Scans every guess for a set whose reach is at most `reach`.
    pub(super) fn scan(&mut self, scores: &Scores, set: &[Secret], reach: u8) -> Scan<'_> {
        self.scan_until(scores, set, reach, u8::MAX)
    }

    /// Only the bound of a [`scan`](Self::scan), which is known as soon as some guess has a reach
    /// of `enough`. No guess may have more.
    pub(super) fn bound(
        &mut self,
        scores: &Scores,
        set: &[Secret],
        reach: u8,
        enough: u8,
    ) -> Bound {
        self.scan_until(scores, set, reach, enough).bound
    }

    fn scan_until(&mut self, scores: &Scores, set: &[Secret], reach: u8, enough: u8) -> Scan<'_> {
        if set.len() <= REACH_ONLY_UP_TO {
            let mut rows = [&[][..]; REACH_ONLY_UP_TO];
            rows.iter_mut().zip(set).for_each(|(row, &secret)| *row = scores.row(secret));
            self.reaches.resize(scores.width, Block::default());
            let rows = &rows[..set.len()];
            let reach = scores.scorer.reach(rows, scores.classes, enough, &mut self.reaches);
            let (guesses, secrets) = (scores.guesses.len(), set.len() as u32);
            return Scan {
                bound: Bound::of_size(set.len(), reach, scores.classes),
                per_guess: PerGuess::Reaches { blocks: &self.reaches, guesses, secrets },
            };
        }
        let (totals, reach) = match set.len() {
            ..=MAX_TALLY => totals_by_blocks(scores, set, reach),
            _ => totals_one_by_one(scores, set, reach),
        };
        let by_size = Bound::of_size(set.len(), reach, scores.classes);
        let least = totals.iter().copied().min().unwrap_or(0);
        let bound = Bound { total: by_size.total.max(least), ..by_size };
        Scan { bound, per_guess: PerGuess::Totals(totals) }
    }
}

impl Scan<'_> {
    /// The guesses that might total under `limit`, and a lower bound for all the others.
    pub(super) fn contenders(&self, limit: u32) -> (Vec<Contender>, u32) {
        let mut found = Vec::new();
        match self.per_guess {
            PerGuess::Reaches { blocks, guesses, secrets } => {
                let too_low = u8::try_from((3 * secrets).saturating_sub(limit)).unwrap_or(u8::MAX);
                for (column, reaches) in blocks.iter().enumerate() {
                    // One vector comparison rules out most blocks.
                    if reaches.0.into_iter().fold(0, u8::max) > too_low {
                        let guesses = (column * LANES..guesses).zip(reaches.0);
                        let good = guesses.filter(|&(_, reach)| reach > too_low);
                        found.extend(good.map(|(guess, reach)| Contender {
                            lower_bound: 3 * secrets - u32::from(reach),
                            guess: guess as Guess,
                        }));
                    }
                }
                (found, limit)
            }
            PerGuess::Totals(ref totals) => {
                let mut least = u32::MAX;
                for (guess, &total) in totals.iter().enumerate() {
                    if total < limit {
                        found.push(Contender { lower_bound: total, guess: guess as Guess });
                    } else {
                        least = least.min(total);
                    }
                }
                (found, least)
            }
        }
    }
}

/// Each guess's lower bound and the greatest reach, counting for a block of guesses at once.
///
/// The bound is three guesses a secret, less the guess's reach. The next two guesses find at most
/// `reach - 1` secrets of a part, so each secret in `excess` of that takes a fourth.
fn totals_by_blocks(scores: &Scores, set: &[Secret], reach: u8) -> (Vec<u32>, u8) {
    let rows: Vec<&[Block]> = set.iter().map(|&secret| scores.row(secret)).collect();
    let mut totals = Vec::with_capacity(scores.width * LANES);
    let mut counts = [Block::default(); MAX_CLASSES];
    let mut greatest = [0; LANES];
    for column in 0..scores.guesses.len().div_ceil(LANES) {
        scores.scorer.tally(rows.iter().map(|row| &row[column]), scores.classes, &mut counts);
        // A win counts twice: here, and as a part below.
        let (mut reaches, mut excess) = (counts[0].0, [0_u8; LANES]);
        for counts in &counts[..scores.classes] {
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
    totals.truncate(scores.guesses.len());
    (totals, greatest.into_iter().fold(0, u8::max))
}

/// The same for a set too large to count in bytes. Such a set is near the start of the game, where
/// symmetry leaves few guesses to rate; the others get a bound that rules them out.
fn totals_one_by_one(scores: &Scores, set: &[Secret], reach: u8) -> (Vec<u32>, u8) {
    let symmetry = Symmetry::new(scores.rules, scores.codes(set));
    let batch = Batch::of(scores.rules, &scores.codes(set).collect::<Vec<_>>());
    let mut greatest = 0;
    let totals = scores.guesses.iter().map(|&guess| {
        if symmetry.is_redundant(guess) {
            return u32::MAX;
        }
        let sizes = batch.sizes(guess);
        let parts = sizes[1..scores.classes].iter().filter(|&&size| size > 0);
        greatest = greatest.max((parts.clone().count() + 2 * sizes[0]) as u8);
        let bounds = parts.map(|&size| Bound::of_size(size, reach, scores.classes).total);
        set.len() as u32 + bounds.sum::<u32>()
    });
    (totals.collect(), greatest)
}
