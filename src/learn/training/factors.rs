//! Sharing what one row learns with the rows that resemble it.
//!
//! A *factor* is something that several rows have in common, such as a piece on a certain cell. It
//! is trained as if it were a row that is added to each of them, but is never stored. So a rare
//! pattern starts from what is known about its parts, at no cost to the finished model.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use super::block::Block;
use super::tuples::SHORTEST_RUN;
use super::wiring::{Source, Wiring};
use crate::learn::format::Header;
use crate::learn::windows::LEVELS;

/// Numbers learn together in runs of these lengths, so that a model is smooth in them.
const NUMBER_RUNS: [usize; 3] = [3, 10, 32];
/// The longest runs of every number all move a sum the same way. With more numbers than this they
/// move more slowly, or they could push the sums out of their range, where nothing is learnt again.
const FEW_VALUES: f32 = 16.0;

/// The position and its image may have separate rows for one value, so those go by their first row.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Factor {
    Cell { cell: usize, content: usize },
    Pair { list: usize, cells: [usize; 2], contents: [usize; 2] },
    PairAnywhere { list: usize, step: usize, contents: [usize; 2] },
    Run { first_row: usize, run: usize, index: usize },
    Member { first_row: usize, member: u32 },
    Level { first_row: usize, reached: usize },
    Mix { sorted: Vec<u8>, reached: usize },
}

#[derive(Clone)]
pub(crate) struct Factors {
    /// The factors of each row, end to end, and where each row's begin.
    members: Vec<u32>,
    starts: Vec<usize>,
    /// The share of the usual rate at which they learn.
    pub(super) pace: f32,
}

impl Factors {
    /// `of_rows` gives the factors of each row in turn, by any small numbers.
    pub fn new(of_rows: impl IntoIterator<Item = Vec<usize>>) -> Self {
        let (mut members, mut starts) = (Vec::new(), vec![0]);
        for factors in of_rows {
            members.extend(factors.into_iter().map(|factor| factor as u32));
            starts.push(members.len());
        }
        Self { members, starts, pace: 1.0 }
    }

    /// Rows share a factor if they have the same content in a cell, nearly the same number, or the
    /// same member of a set. Those of windows share one for each level that they both reach, if
    /// they hold the same contents in any order. On a board with no symmetry, short runs also share one
    /// if they have the same two neighbouring pieces, and another if they have them anywhere.
    pub(super) fn of(wiring: &Wiring) -> Self {
        let Header { layout, shape, window_tuples, .. } = wiring.header;
        let contents = usize::from(layout.contents);
        let (mut of_rows, mut numbering) = (vec![Vec::new(); shape.rows], BTreeMap::new());
        // Short runs are chosen for a board that has no symmetry to teach one place from another.
        let is_lone_board =
            layout.lines_touch && layout.lines > 1 && window_tuples == 0 && !wiring.has_symmetry();
        for (first_row, source) in wiring.sources() {
            let mut share = |pattern: usize, factor| {
                let next = numbering.len();
                let number = *numbering.entry(factor).or_insert(next);
                of_rows.get_mut(first_row + pattern).into_iter().for_each(|row| row.push(number));
            };
            match source {
                Source::Cells { cells, list } => {
                    let patterns = contents.saturating_pow(cells.len() as u32).min(256);
                    let shares_pairs = is_lone_board && cells.len() == SHORTEST_RUN;
                    for pair in cells.windows(2).filter(|_| shares_pairs) {
                        let (cells, step) = ([pair[0].0, pair[1].0], pair[1].0 - pair[0].0);
                        for pattern in 0..patterns {
                            let contents = [0, 1].map(|at| pattern / pair[at].1 % contents);
                            if !contents.contains(&0) {
                                share(pattern, Factor::Pair { list, cells, contents });
                                share(pattern, Factor::PairAnywhere { list, step, contents });
                            }
                        }
                    }
                    for (cell, value) in cells {
                        let held =
                            (0..patterns).map(|pattern| (pattern, pattern / value % contents));
                        for (pattern, content) in held.filter(|&(_, content)| content > 0) {
                            share(pattern, Factor::Cell { cell, content });
                        }
                    }
                }
                Source::Digit { patterns } => {
                    for digit in 0..patterns {
                        for run in NUMBER_RUNS {
                            share(digit, Factor::Run { first_row, run, index: digit / run });
                        }
                    }
                }
                Source::Windows { contents: mut sorted } => {
                    sorted.sort_unstable();
                    for level in 1..LEVELS {
                        for reached in 1..=level {
                            share(level, Factor::Level { first_row, reached });
                            share(level, Factor::Mix { sorted: sorted.clone(), reached });
                        }
                    }
                }
                Source::Members { patterns } => {
                    for member in 0..patterns.ilog2() {
                        for pattern in (0..patterns).filter(|pattern| pattern >> member & 1 == 1) {
                            share(pattern, Factor::Member { first_row, member });
                        }
                    }
                }
            }
        }
        Self { pace: (FEW_VALUES / layout.values() as f32).min(1.0), ..Self::new(of_rows) }
    }

    pub(super) fn count(&self) -> usize {
        self.members.iter().max().map_or(0, |&last| last as usize + 1)
    }

    /// Adds a row's gradient to that of each of its factors.
    #[inline(always)]
    pub(super) fn collect(&self, row: usize, gradient: &[Block], of_factors: &mut [Block]) {
        for &factor in self.of_row(row) {
            let sums = &mut of_factors[factor as usize * gradient.len()..];
            sums.iter_mut().zip(gradient).for_each(|(sum, &term)| *sum += term);
        }
    }

    /// Adds the change in each of a row's factors to the row.
    #[inline(always)]
    pub(super) fn spread(&self, row: usize, changes: &[Block], weights: &mut [Block]) {
        for &factor in self.of_row(row) {
            let changes = &changes[factor as usize * weights.len()..];
            weights.iter_mut().zip(changes).for_each(|(weight, &change)| *weight += change);
        }
    }

    #[inline(always)]
    fn of_row(&self, row: usize) -> &[u32] {
        &self.members[self.starts[row]..self.starts[row + 1]]
    }
}
