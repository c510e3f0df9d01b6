//! The strategies that look one guess ahead.

use alloc::vec::Vec;

use super::batch::all_codes;
use super::classes::class_count;
use super::symmetry::Symmetry;
use super::{Batch, Strategy, Suggestion};
use crate::bulls_cows::{Code, Rules};
use crate::limits::{Budget, Stopped};
use crate::vector::scorer::{Block, LANES, MAX_CLASSES, MAX_TALLY, TILE};

/// Penalties closer than this are equal, so that rounding does not break a tie.
const TOLERANCE: f64 = 1e-9;
/// Guesses rated for a large set between polls of the limits: at most a few milliseconds.
const POLL_INTERVAL: usize = 64;

/// Chooses the guess with the least penalty, which is a figure for the sizes of its parts.
pub(super) struct Heuristic {
    rules: Rules,
    strategy: Strategy,
    guesses: Vec<Code>,
    batch: Batch,
    /// The penalty of a part of each size. Minimax takes the greatest, and the others the sum.
    weights: Vec<f64>,
}

/// The best guess so far. A tie stays with the first, so guesses are offered in the order of
/// preference: the secrets, lowest first, and then the rest.
struct Best {
    guess: Code,
    penalty: f64,
}

impl Best {
    fn loses_to(&self, penalty: f64) -> bool {
        penalty < self.penalty - TOLERANCE
    }

    fn offer(&mut self, guess: Code, penalty: f64) {
        if self.loses_to(penalty) {
            *self = Self { guess, penalty };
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

    /// The best guess for some secrets, which are in order and not empty. It takes one node.
    pub(super) fn choose(&self, secrets: &[Code], budget: &mut Budget<'_>) -> Suggestion {
        let mut best = Best { guess: secrets[0], penalty: f64::INFINITY };
        let finished = self.offer_all(secrets, &mut best, budget).is_ok();
        Suggestion { guess: best.guess, finished }
    }

    fn offer_all(
        &self,
        secrets: &[Code],
        best: &mut Best,
        budget: &mut Budget<'_>,
    ) -> Result<(), Stopped> {
        budget.spend_node()?;
        if let Some(guess) = Self::perfect_secret(secrets) {
            best.guess = guess;
            return Ok(());
        }
        let (batch, classes) = (Batch::of(self.rules, secrets), class_count(self.rules.slots()));
        if secrets.len() <= MAX_TALLY {
            // No score has class 1, and only a secret can get class 0, a win.
            self.offer_by_blocks(secrets, secrets, &batch, classes - 1, best);
            self.offer_by_blocks(secrets, &self.guesses, &self.batch, classes - 2, best);
            return Ok(());
        }
        let symmetry = Symmetry::new(self.rules, secrets.iter().copied());
        let guesses = secrets.iter().chain(&self.guesses);
        for (rated, &guess) in (1..).zip(guesses.filter(|&&guess| !symmetry.is_redundant(guess))) {
            best.offer(guess, self.penalty(batch.sizes(guess).into_iter().take(classes)));
            if rated % POLL_INTERVAL == 0 {
                budget.poll()?;
            }
        }
        Ok(())
    }

    /// The lowest secret that tells a handful of others apart, which no guess can beat.
    fn perfect_secret(secrets: &[Code]) -> Option<Code> {
        // In a larger set there seldom is one, and the vector code finds it as quickly.
        const HANDFUL: usize = 6;
        (secrets.len() <= HANDFUL).then_some(())?;
        secrets.iter().copied().find(|&guess| {
            let mut scores = [None; HANDFUL];
            secrets.iter().enumerate().all(|(index, secret)| {
                scores[index] = Some(secret.score(guess));
                !scores[..index].contains(&scores[index])
            })
        })
    }

    fn penalty(&self, sizes: impl Iterator<Item = usize>) -> f64 {
        match self.strategy {
            Strategy::Minimax => sizes.max().unwrap_or(0) as f64,
            _ => sizes.map(|size| self.weights[size]).sum(),
        }
    }

    /// Rates guesses for a few secrets, a block of guesses at once. `batch` holds the guesses.
    /// Those not offered before make at most `most_parts` parts.
    fn offer_by_blocks(
        &self,
        secrets: &[Code],
        guesses: &[Code],
        batch: &Batch,
        most_parts: usize,
        best: &mut Best,
    ) {
        // Blocks scored at a time: enough to repay each call, and little waste on an early return.
        const WIDTH: usize = 4 * TILE;
        let (count, classes) = (secrets.len(), class_count(self.rules.slots()));
        let mut rows = Vec::new();
        let mut counts = [Block::default(); MAX_CLASSES];
        // Only a guess with this many parts, and none larger than this, can beat the best.
        let (mut fewest_parts, mut largest) = (1, count);
        for (column, guesses) in guesses.chunks(LANES).enumerate() {
            while !best.loses_to(self.least_penalty(0, count, fewest_parts)) {
                fewest_parts += 1;
                if fewest_parts > most_parts {
                    return;
                }
            }
            while largest > 1
                && !best.loses_to(self.least_penalty(largest, count - largest, most_parts))
            {
                largest -= 1;
            }
            if column % WIDTH == 0 {
                let width = WIDTH.min(batch.blocks() - column);
                rows.resize(count, [Block::default(); WIDTH]);
                for (&secret, row) in secrets.iter().zip(&mut rows) {
                    batch.fill(secret, column, &mut row[..width]);
                }
            }
            batch.scorer.tally(rows.iter().map(|row| &row[column % WIDTH]), classes, &mut counts);
            let promising = promising_lanes(&counts[..classes], fewest_parts as u8, largest as u8);
            if promising != [0; LANES] {
                for (lane, &guess) in guesses.iter().enumerate().filter(|&(i, _)| promising[i] > 0)
                {
                    let sizes = counts[..classes].iter().map(|counts| counts.0[lane].into());
                    best.offer(guess, self.penalty(sizes));
                }
            }
        }
    }

    /// The least penalty for one part of size `first`, and `rest` more secrets in up to `parts`
    /// more parts. It is that of the even split.
    #[inline]
    fn least_penalty(&self, first: usize, rest: usize, parts: usize) -> f64 {
        let (small, large, spare) = (rest / parts, rest.div_ceil(parts), rest % parts);
        let times = |count: usize, size: usize| count as f64 * self.weights[size];
        match self.strategy {
            Strategy::Minimax => first.max(large) as f64,
            _ => times(1, first) + times(parts - spare, small) + times(spare, large),
        }
    }
}

/// 1 for each lane that has at least `fewest_parts` parts and none above `largest`, or else 0.
fn promising_lanes(counts: &[Block], fewest_parts: u8, largest: u8) -> [u8; LANES] {
    let (mut parts, mut sizes) = ([0; LANES], [0; LANES]);
    for counts in counts {
        for lane in 0..LANES {
            parts[lane] += counts.0[lane].min(1);
            sizes[lane] = sizes[lane].max(counts.0[lane]);
        }
    }
    for (parts, size) in parts.iter_mut().zip(sizes) {
        *parts = u8::from(*parts >= fewest_parts) & u8::from(size <= largest);
    }
    parts
}
