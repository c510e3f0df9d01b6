//! Many codes, laid out to be scored at once.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt::{self, Debug};

use super::Rating;
use super::classes::{class_count, class_scores, occurrences};
use crate::bulls_cows::{Code, CodeError, Digits, Rules, Score};
use crate::vector::scorer::{Block, LANES, MAX_CLASSES, MAX_TALLY, Scorer, TILE, Tile, lane};

/// Every code with these digits, in order.
pub(super) fn all_codes(rules: Rules, digits: Digits) -> Vec<Code> {
    (0..rules.slots()).fold(vec![Code::EMPTY], |starts, _| {
        let mut codes = Vec::with_capacity(starts.len() * usize::from(rules.range()));
        for start in starts {
            let used = start.values().fold(0_u16, |used, value| used | 1 << value);
            let allowed = |value: &u8| digits == Digits::Repeats || used >> value & 1 == 0;
            codes.extend((0..rules.range()).filter(allowed).map(|value| start.pushed(value)));
        }
        codes
    })
}

/// A list of secrets that scores a guess against all of them with vector instructions.
///
/// On x86-64 it uses AVX2 if the processor has it, which needs the `std` feature to find out but
/// no compiler flags. Elsewhere it uses portable code with the same results.
///
/// ```
/// use threeply::bulls_cows::{Rules, Score};
/// use threeply::codebreaker::{Batch, Candidates};
///
/// let secrets: Vec<_> = Candidates::new(Rules::MASTERMIND, &[]).collect();
/// let batch = Batch::new(Rules::MASTERMIND, &secrets)?;
/// assert_eq!(batch.scores("0011".parse()?)?[0], Score::new(2, 0));
/// assert_eq!(batch.rate("0011".parse()?)?.largest(), 256);
/// # Ok::<(), threeply::bulls_cows::CodeError>(())
/// ```
#[derive(Clone)]
pub struct Batch {
    rules: Rules,
    len: usize,
    /// As [`Scorer::score`] reads them. Copies of its first code fill the last tile.
    planes: Vec<Tile>,
    pub(super) scorer: Scorer,
}

impl Batch {
    /// Lays out the secrets.
    ///
    /// # Errors
    ///
    /// The rules do not allow one of them.
    pub fn new(rules: Rules, secrets: &[Code]) -> Result<Self, CodeError> {
        secrets.iter().try_for_each(|&secret| rules.check(secret, rules.secret_digits()))?;
        Ok(Self::of(rules, secrets))
    }

    /// The score of a guess against each secret in turn.
    ///
    /// # Errors
    ///
    /// The rules do not allow the guess.
    pub fn scores(&self, guess: Code) -> Result<Vec<Score>, CodeError> {
        self.rules.check(guess, self.rules.guess_digits())?;
        let scores: Vec<Score> = class_scores(self.rules.slots()).collect();
        let classes = self.classes(guess);
        Ok((0..self.len).map(|index| scores[usize::from(lane(&classes, index))]).collect())
    }

    /// How a guess splits the secrets.
    ///
    /// # Errors
    ///
    /// The rules do not allow the guess.
    pub fn rate(&self, guess: Code) -> Result<Rating, CodeError> {
        self.rules.check(guess, self.rules.guess_digits())?;
        Ok(Rating::new(self.rules.slots(), self.sizes(guess)))
    }

    /// Lays out secrets or guesses that are known to fit the rules.
    pub(super) fn of(rules: Rules, codes: &[Code]) -> Self {
        Self::with_scorer(rules, codes, Scorer::detect())
    }

    pub(super) fn with_scorer(rules: Rules, codes: &[Code], scorer: Scorer) -> Self {
        let mut batch = Self { rules, len: codes.len(), planes: Vec::new(), scorer };
        let (slots, stride) = (usize::from(rules.slots()), batch.stride());
        batch.planes = vec![Tile::default(); batch.blocks() / TILE * stride];
        for (codes, planes) in codes.chunks(TILE * LANES).zip(batch.planes.chunks_mut(stride)) {
            for (index, code) in codes.iter().enumerate() {
                let (block, lane) = (index / LANES, index % LANES);
                for (slot, value) in code.values().enumerate() {
                    planes[slot][block].0[lane] = value;
                    planes[slots + usize::from(value)][block].0[lane] += 1;
                }
            }
            for plane in planes {
                let filler = plane[0].0[0];
                for (start, block) in (0..).step_by(LANES).zip(plane) {
                    block.0[codes.len().saturating_sub(start).min(LANES)..].fill(filler);
                }
            }
        }
        batch
    }

    fn stride(&self) -> usize {
        usize::from(self.rules.slots() + self.rules.range())
    }

    /// The length of a row of classes.
    pub(super) fn blocks(&self) -> usize {
        self.len.div_ceil(LANES).next_multiple_of(TILE)
    }

    /// Fills `classes` with whole tiles of the row for `code`, starting at block `first`.
    #[inline]
    pub(super) fn fill(&self, code: Code, first: usize, classes: &mut [Block]) {
        let planes = &self.planes[first / TILE * self.stride()..];
        let slots = &occurrences(code)[..code.slots().into()];
        self.scorer.score(planes, self.stride(), slots, classes);
    }

    /// The class of `code` against each code here.
    pub(super) fn classes(&self, code: Code) -> Vec<Block> {
        let mut classes = vec![Block::default(); self.blocks()];
        self.fill(code, 0, &mut classes);
        classes
    }

    /// How many of the codes here fall in each class against `code`.
    pub(super) fn sizes(&self, code: Code) -> [usize; MAX_CLASSES] {
        let class_count = class_count(self.rules.slots());
        let mut classes = self.classes(code);
        // The filler goes to class 1, which no real score has.
        for index in self.len..self.len.next_multiple_of(LANES) {
            classes[index / LANES].0[index % LANES] = 1;
        }
        let mut sizes = [0; MAX_CLASSES];
        let mut counts = [Block::default(); MAX_CLASSES];
        for blocks in classes[..self.len.div_ceil(LANES)].chunks(MAX_TALLY) {
            self.scorer.tally(blocks.iter(), class_count, &mut counts);
            for (size, counts) in sizes.iter_mut().zip(&counts[..class_count]) {
                *size += usize::from(counts.0.iter().map(|&count| u16::from(count)).sum::<u16>());
            }
        }
        sizes[1] = 0;
        sizes
    }
}

impl Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch").field("len", &self.len).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeSet;

    use super::*;
    use crate::Rng;
    use crate::bulls_cows::Digits::Repeats;

    #[test]
    fn both_sets_of_kernels_agree_with_plain_scoring() {
        let mut rng = Rng::new(1);
        for (slots, range) in (1..=10).flat_map(|slots| [2, 6, 16].map(|range| (slots, range))) {
            let rules = Rules::new(slots, range, Repeats, Repeats).unwrap();
            let guesses: Vec<Code> = (0..256).map(|_| rules.draw(Repeats, &mut rng)).collect();
            let scores: Vec<Score> = class_scores(slots).collect();
            for scorer in [Scorer::detect(), Scorer::Portable] {
                let batch = Batch::with_scorer(rules, &guesses, scorer);
                for count in [1, 15, 16, MAX_TALLY] {
                    let secrets = &guesses[..count];
                    let rows: Vec<_> = secrets.iter().map(|&code| batch.classes(code)).collect();
                    let rows: Vec<&[Block]> = rows.iter().map(Vec::as_slice).collect();
                    check(scorer, &rows, &scores, |index| {
                        secrets.iter().map(|secret| secret.score(guesses[index])).collect()
                    });
                }
            }
        }
    }

    fn check(
        scorer: Scorer,
        rows: &[&[Block]],
        scores: &[Score],
        plain: impl Fn(usize) -> Vec<Score>,
    ) {
        let mut reaches = vec![Block::default(); rows[0].len()];
        let greatest = scorer.reach(rows, scores.len(), u8::MAX, &mut reaches);
        assert_eq!(Some(greatest), reaches.iter().flat_map(|block| block.0).max());
        let mut counts = [Block::default(); MAX_CLASSES];
        for index in 0..rows[0].len() * LANES {
            let plain = plain(index);
            let found = rows.iter().map(|row| scores[usize::from(lane(row, index))]);
            assert!(found.eq(plain.iter().copied()));
            let parts = plain.iter().collect::<BTreeSet<_>>().len();
            let reach = parts + usize::from(plain.contains(&scores[0]));
            assert_eq!(usize::from(lane(&reaches, index)), reach);
            if index % LANES == 0 {
                scorer.tally(rows.iter().map(|row| &row[index / LANES]), scores.len(), &mut counts);
            }
            for (score, count) in scores.iter().zip(&counts) {
                let expected = plain.iter().filter(|&found| found == score).count();
                assert_eq!(usize::from(count.0[index % LANES]), expected);
            }
        }
    }
}
