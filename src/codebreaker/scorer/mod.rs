//! Scoring and counting, 32 codes at a time, with AVX2 where the processor has it.
//!
//! A score is held as its *class*. With `m` slots that are not bulls, `u` of which are not cows
//! either, the class is `m (m + 1) / 2 + u`. So a win is class 0, and class 1 (a single cow among
//! bulls) never occurs.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

use crate::bulls_cows::{Code, Rules, Score};

/// The number of codes in a block.
pub(super) const LANES: usize = 32;
/// Rows have a multiple of this many blocks.
pub(super) const TILE: usize = 4;
/// The most blocks that one [`Scorer::tally`] can count.
pub(super) const MAX_TALLY: usize = u8::MAX as usize;
/// Room for the classes of the longest codes, in whole groups of 16.
pub(super) const MAX_CLASSES: usize = class_count(Rules::MAX_SLOTS as u8).next_multiple_of(16);

/// One byte for each of 32 codes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub(super) struct Block(pub(super) [u8; LANES]);

/// One byte for each of 128 codes.
pub(super) type Tile = [Block; TILE];

/// The byte for the code at `index` in a row.
#[inline]
pub(super) fn lane(row: &[Block], index: usize) -> u8 {
    row[index / LANES].0[index % LANES]
}

pub(super) const fn class_count(slots: u8) -> usize {
    (slots as usize + 1) * (slots as usize + 2) / 2
}

/// The score of each class in turn.
pub(super) fn class_scores(slots: u8) -> impl Iterator<Item = Score> {
    (0..=slots).flat_map(move |m| (0..=m).map(move |u| Score::new(slots - m, m - u)))
}

/// For each slot of a code, its value and how often that value came before. The slot is a bull
/// or a cow exactly if the other code has more copies of the value than that.
fn occurrences(code: Code) -> [(u8, u8); Rules::MAX_SLOTS] {
    let mut seen = [0; Rules::MAX_RANGE];
    let mut slots = [(0, 0); Rules::MAX_SLOTS];
    for (slot, value) in slots.iter_mut().zip(code.values()) {
        *slot = (value, seen[usize::from(value)]);
        seen[usize::from(value)] += 1;
    }
    slots
}

/// The fastest kernels that this processor can run.
#[derive(Clone, Copy, Debug)]
pub(super) enum Scorer {
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    Portable,
}

macro_rules! dispatch {
    ($scorer:ident.$kernel:ident($($argument:expr),*)) => {
        match $scorer {
            #[cfg(target_arch = "x86_64")]
            Scorer::Avx2(avx2) => avx2.$kernel($($argument),*),
            Scorer::Portable => portable::$kernel($($argument),*),
        }
    };
}

impl Scorer {
    pub(super) fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            return Self::Avx2(avx2);
        }
        Self::Portable
    }

    /// Writes the class of `code` against each code in `planes`, which holds `stride` tiles for
    /// every 128 codes: the value in each slot, then the frequency of each value.
    #[inline]
    pub(super) fn score(self, planes: &[Tile], stride: usize, code: Code, classes: &mut [Block]) {
        let slots = &occurrences(code)[..code.slots().into()];
        dispatch!(self.score(planes, stride, slots, classes))
    }

    /// Counts, lane by lane, how many of at most [`MAX_TALLY`] blocks have each class below
    /// `classes`. Later entries of `counts` may be overwritten.
    #[inline]
    pub(super) fn tally<'a>(
        self,
        blocks: impl ExactSizeIterator<Item = &'a Block> + Clone,
        classes: usize,
        counts: &mut [Block; MAX_CLASSES],
    ) {
        dispatch!(self.tally(blocks, classes, counts))
    }

    /// Writes each lane's *reach*, the number of classes among `rows` with a win counted twice,
    /// and returns the greatest. It may stop early once that is at least `enough`.
    #[inline]
    pub(super) fn reach(
        self,
        rows: &[&[Block]],
        classes: usize,
        enough: u8,
        reaches: &mut [Block],
    ) -> u8 {
        dispatch!(self.reach(rows, classes, enough, reaches))
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;
    use alloc::{collections::BTreeSet, vec};

    use super::*;
    use crate::Rng;
    use crate::bulls_cows::Digits::Repeats;
    use crate::codebreaker::Batch;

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
