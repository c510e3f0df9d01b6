//! The strategies that look one guess ahead.

use alloc::vec;
use alloc::vec::Vec;

use super::batch::all_codes;
use super::scorer::{Block, LANES, MAX_CLASSES, MAX_TALLY, TILE, class_count};
use super::symmetry::Symmetry;
use super::{Batch, Strategy};
use crate::bulls_cows::{Code, Rules};

/// Penalties closer than this are equal.
const TOLERANCE: f64 = 1e-9;

/// Chooses the guess with the least penalty, which is a figure for the sizes of its parts.
pub(super) struct Heuristic {
    rules: Rules,
    strategy: Strategy,
    guesses: Vec<Code>,
    batch: Batch,
    /// The penalty of a part of each size. Minimax takes the greatest, and the others the sum.
    weights: Vec<f64>,
}

/// The best guess so far. Guesses are offered in order, so the lowest keeps a tie.
struct Best {
    guess: Code,
    penalty: f64,
    can_win: bool,
}

impl Best {
    fn loses_to(&self, penalty: f64, can_win: bool) -> bool {
        let margin = if can_win && !self.can_win { TOLERANCE } else { -TOLERANCE };
        penalty < self.penalty + margin
    }

    fn offer(&mut self, guess: Code, penalty: f64, can_win: bool) {
        if self.loses_to(penalty, can_win) {
            *self = Self { guess, penalty, can_win };
        }
    }
}

impl Heuristic {
    /// A chooser for sets of up to `most` secrets.
    pub(super) fn new(rules: Rules, strategy: Strategy, most: usize) -> Self {
        let weight = |size: f64| match strategy {
            _ if size == 0.0 => 0.0,
            Strategy::ExpectedSize => size * size,
            Strategy::Entropy => size * libm::log2(size),
            Strategy::MostParts => -1.0,
            _ => size,
        };
        let weights = (0..=most).map(|size| weight(size as f64)).collect();
        let guesses = all_codes(rules, rules.guess_digits());
        Self { rules, strategy, batch: Batch::of(rules, &guesses), guesses, weights }
    }

    /// The best guess for some secrets, which are in order and not empty.
    pub(super) fn choose(&self, secrets: &[Code]) -> Code {
        let mut best = Best { guess: secrets[0], penalty: f64::INFINITY, can_win: false };
        if secrets.len() > MAX_TALLY {
            self.try_one_by_one(secrets, &mut best);
        } else if let Some(guess) = self.perfect_secret(secrets) {
            return guess;
        } else {
            self.try_by_blocks(secrets, &mut best);
        }
        best.guess
    }

    /// The lowest secret that tells all the others apart, which no guess can beat.
    fn perfect_secret(&self, secrets: &[Code]) -> Option<Code> {
        let few = secrets.len() < class_count(self.rules.slots());
        secrets.iter().copied().take_while(|_| few).find(|&guess| {
            let mut seen = 0_u128;
            secrets.iter().all(|secret| {
                let score = secret.score(guess);
                let before = seen;
                seen |= 1 << (11 * score.bulls() + score.cows());
                seen != before
            })
        })
    }

    fn penalty(&self, sizes: impl Iterator<Item = usize>) -> f64 {
        match self.strategy {
            Strategy::Minimax => sizes.max().unwrap_or(0) as f64,
            _ => sizes.map(|size| self.weights[size]).sum(),
        }
    }

    /// For many secrets: one guess of each kind, against all the secrets at once.
    fn try_one_by_one(&self, secrets: &[Code], best: &mut Best) {
        let classes = class_count(self.rules.slots());
        let symmetry = Symmetry::new(self.rules, secrets.iter().copied());
        let batch = Batch::of(self.rules, secrets);
        for &guess in self.guesses.iter().filter(|&&guess| !symmetry.is_redundant(guess)) {
            let sizes = batch.sizes(guess);
            best.offer(guess, self.penalty(sizes[..classes].iter().copied()), sizes[0] > 0);
        }
    }

    /// For few secrets: each secret against a block of guesses at once.
    fn try_by_blocks(&self, secrets: &[Code], best: &mut Best) {
        const WIDTH: usize = 4 * TILE;
        let (count, classes) = (secrets.len(), class_count(self.rules.slots()));
        // No split into so many parts is better than the even one.
        let floors: Vec<f64> = (0..classes)
            .map(|parts| self.penalty((0..parts).map(|part| (count + part) / parts)))
            .collect();
        let mut rows = vec![[Block::default(); WIDTH]; count];
        let mut counts = [Block::default(); MAX_CLASSES];
        for (column, guesses) in self.guesses.chunks(LANES).enumerate() {
            if column % WIDTH == 0 {
                let width = WIDTH.min(self.batch.blocks() - column);
                for (&secret, row) in secrets.iter().zip(&mut rows) {
                    self.batch.fill(secret, column, &mut row[..width]);
                }
            }
            let blocks = rows.iter().map(|row| &row[column % WIDTH]);
            self.batch.scorer.tally(blocks, classes, &mut counts);
            let (parts, largest) = parts_and_largest(&counts[..classes]);
            for (lane, &guess) in guesses.iter().enumerate() {
                let can_win = counts[0].0[lane] > 0;
                if self.strategy == Strategy::Minimax {
                    best.offer(guess, largest[lane].into(), can_win);
                } else if best.loses_to(floors[usize::from(parts[lane])], can_win) {
                    let sizes = counts[..classes].iter().map(|counts| counts.0[lane].into());
                    best.offer(guess, self.penalty(sizes), can_win);
                }
            }
        }
    }
}

fn parts_and_largest(counts: &[Block]) -> ([u8; LANES], [u8; LANES]) {
    let (mut parts, mut largest) = ([0; LANES], [0; LANES]);
    for counts in counts {
        for lane in 0..LANES {
            parts[lane] += counts.0[lane].min(1);
            largest[lane] = largest[lane].max(counts.0[lane]);
        }
    }
    (parts, largest)
}
