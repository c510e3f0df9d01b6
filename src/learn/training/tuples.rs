//! Choosing the tuples, the small groups of cells that a model looks at together.
//!
//! A tuple has a row of weights for each pattern of its contents, so longer tuples make a model
//! larger but no slower, and more tuples make it both.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::iter;

use crate::learn::{Describe, Layout};

/// As many as a square grid has.
const MAX_DIRECTIONS: usize = 4;
/// More directions are added only up to this many tuples. Beyond it, a search loses more by the
/// slower evaluation than it gains by the better one.
const AMPLE_TUPLES: usize = 48;
/// The shortest runs have so few rows that they stay in the cache, and so there can be more of them.
const AMPLE_SHORT_TUPLES: usize = 64;
/// The short diagonals in the corners say little that the other directions do not.
const SHORTEST_DIAGONAL: usize = 4;
/// A second direction adds nothing to single cells, and little to pairs.
pub(super) const SHORTEST_RUN: usize = 3;
const PATCH_CELLS: usize = 4;

pub(super) type Tuple = Vec<usize>;

/// A way to read a board.
pub(super) struct Cut {
    pub tuples: Vec<Tuple>,
    /// Whether its [windows](crate::learn::windows) are counted as well.
    pub is_wide: bool,
}

/// The ways to cut a board into tuples, the strongest first. Each covers every cell.
///
/// A plain grid is cut into straight runs. A game that has neighbours of its own is about what
/// touches what, which patches show far better: at Hex, ten seconds with them beat a minute with
/// runs. At Connect Four the runs win.
///
/// If the longest runs have more than `most_patterns` in all, the shortest come before them, unless
/// the longest go in every direction: that is worth more in a game of making lines.
pub(super) fn cuts<G: Describe>(
    rules: &G::Rules,
    layout: &Layout,
    most_patterns: Option<usize>,
) -> Vec<Cut> {
    let board = Board::new(layout, |a, b| G::are_neighbours(rules, a, b));
    let longest = layout.longest_tuple();
    let mut cuts = Vec::new();
    if longest >= PATCH_CELLS && !board.is_plain_grid() {
        cuts.extend([1, 2].into_iter().filter_map(|spacing| board.patches(spacing)));
    }
    if !layout.lines_touch {
        // With one direction, only overlapping runs show a card beside both of its neighbours.
        let runs = (1..longest).map(|spacing| board.overlapping_runs(longest, spacing));
        cuts.extend(runs.filter(|runs| runs.len() + layout.values() <= AMPLE_TUPLES));
    }
    if longest == 2 {
        // With so many contents only pairs fit, and then every one of them counts.
        cuts.extend(
            Some(board.pairs()).filter(|pairs| pairs.len() + layout.values() <= AMPLE_TUPLES),
        );
    }
    for directions in (2..=board.steps.len().min(MAX_DIRECTIONS)).rev() {
        let runs = (SHORTEST_RUN..=longest).rev().map(|length| board.runs(directions, length));
        cuts.extend(runs.filter(|runs| runs.len() + layout.values() <= AMPLE_TUPLES));
    }
    let patterns = |tuple: &Tuple| usize::from(layout.contents).pow(tuple.len() as u32);
    let all_patterns = cuts.first().map_or(0, |tuples| tuples.iter().map(patterns).sum());
    let misses_lines = board.runs(MAX_DIRECTIONS, longest).len() + layout.values() > AMPLE_TUPLES;
    if longest > SHORTEST_RUN
        && misses_lines
        && most_patterns.is_some_and(|most| all_patterns > most)
    {
        cuts.splice(..0, board.shortest_runs());
    }
    cuts.extend((1..=longest).rev().map(|length| board.runs(1, length)));
    let is_wide = board.is_wide();
    let lengths = (1..=longest).rev().filter(|_| is_wide);
    let wide = lengths.map(|length| Cut { tuples: board.runs(1, length), is_wide: true });
    wide.chain(cuts.into_iter().map(|tuples| Cut { tuples, is_wide: false })).collect()
}

struct Board<'a, F> {
    layout: &'a Layout,
    are_neighbours: F,
    cells: Vec<usize>,
    /// The directions, as differences between the numbers of neighbours, the commonest first.
    steps: Vec<usize>,
}

impl<'a, F: Fn(usize, usize) -> bool> Board<'a, F> {
    fn new(layout: &'a Layout, are_neighbours: F) -> Self {
        let cells = (0..layout.span()).filter(|&cell| layout.has_cell(cell)).collect();
        let board = Self { layout, are_neighbours, cells, steps: Vec::new() };
        let links = |step| board.cells.iter().filter_map(|&cell| board.next(cell, step)).count();
        let mut steps: Vec<_> = (1..layout.span().max(2)).map(|step| (links(step), step)).collect();
        steps.retain(|&(links, step)| links > 0 || step == 1);
        steps.sort_by_key(|&(links, _)| Reverse(links));
        Self { steps: steps.into_iter().map(|(_, step)| step).collect(), ..board }
    }

    fn next(&self, cell: usize, step: usize) -> Option<usize> {
        let is_link = |&to: &usize| self.layout.has_cell(to) && (self.are_neighbours)(cell, to);
        Some(cell + step).filter(|_| self.layout.has_cell(cell)).filter(is_link)
    }

    fn is_plain_grid(&self) -> bool {
        let agrees = |a, b| (self.are_neighbours)(a, b) == self.layout.are_adjacent(a, b);
        self.cells.iter().all(|&b| self.cells.iter().take_while(|&&a| a < b).all(|&a| agrees(a, b)))
    }

    /// Whether it is a plain grid on which runs in even two directions would be too many.
    fn is_wide(&self) -> bool {
        let length = self.layout.longest_tuple();
        length >= SHORTEST_RUN
            && self.layout.lines_touch
            && usize::from(self.layout.lines.min(self.layout.length)) >= length
            && self.runs(2, length).len() > AMPLE_TUPLES
            && self.is_plain_grid()
    }

    /// Every two neighbours in the first two directions, and singly any cell that has none.
    fn pairs(&self) -> Vec<Tuple> {
        let pairs = self.steps.iter().take(2).flat_map(|&step| {
            self.cells.iter().filter_map(move |&cell| Some(vec![cell, self.next(cell, step)?]))
        });
        let mut tuples: Vec<_> = pairs.collect();
        let covered = tuples.concat();
        tuples.extend(
            self.cells.iter().filter(|cell| !covered.contains(cell)).map(|&cell| vec![cell]),
        );
        tuples
    }

    /// One in `spacing` of the blocks of two cells by two, and singly any cell that those miss.
    fn patches(&self, spacing: usize) -> Option<Vec<Tuple>> {
        let &[along, across] = self.steps.first_chunk()?;
        let patch = |&corner: &usize| {
            let (beside, below) = (self.next(corner, along)?, self.next(corner, across)?);
            let opposite = self.next(beside, across).and(self.next(below, along))?;
            Some(vec![corner, beside, below, opposite])
        };
        let mut tuples: Vec<_> = self.cells.iter().filter_map(patch).step_by(spacing).collect();
        let covered = tuples.concat();
        let missed = self.cells.iter().filter(|cell| !covered.contains(cell));
        tuples.extend(missed.map(|&cell| vec![cell]));
        (!covered.is_empty()).then_some(tuples)
    }

    /// Runs of at most `length` cells that cover the lines of the first `directions`.
    fn runs(&self, directions: usize, length: usize) -> Vec<Tuple> {
        let mut tuples = Vec::new();
        for (direction, &step) in self.steps.iter().take(directions).enumerate() {
            let lines = self.lines(step);
            let shortest = if direction == 0 { 1 } else { length.min(SHORTEST_DIAGONAL) };
            let longest = lines.iter().map(Vec::len).max().unwrap_or(0);
            for line in lines.iter().filter(|line| line.len() >= shortest.min(longest)) {
                tuples.extend(runs_along(line, length, length));
            }
        }
        tuples
    }

    /// The shortest runs of a plain grid, in as many directions as there is time for.
    fn shortest_runs(&self) -> Option<Vec<Tuple>> {
        let directions = (2..=self.steps.len().min(MAX_DIRECTIONS)).rev();
        let mut cuts = directions.map(|directions| self.runs(directions, SHORTEST_RUN));
        let is_quick = |runs: &Vec<_>| runs.len() + self.layout.values() <= AMPLE_SHORT_TUPLES;
        cuts.find(is_quick).filter(|_| self.is_plain_grid())
    }

    fn overlapping_runs(&self, length: usize, spacing: usize) -> Vec<Tuple> {
        self.lines(1).iter().flat_map(|line| runs_along(line, length, spacing)).collect()
    }

    fn lines(&self, step: usize) -> Vec<Vec<usize>> {
        let is_start = |&&cell: &&usize| cell < step || self.next(cell - step, step).is_none();
        let line = |&start| iter::successors(Some(start), |&cell| self.next(cell, step)).collect();
        self.cells.iter().filter(is_start).map(line).collect()
    }
}

/// The fewest runs that cover `line`, spread evenly, and starting at most `spacing` cells apart.
fn runs_along(line: &[usize], length: usize, spacing: usize) -> impl Iterator<Item = Tuple> {
    let length = length.min(line.len());
    let gaps = (line.len() - length).div_ceil(spacing);
    let start = move |index: usize| index * (line.len() - length) / gaps.max(1);
    (0..=gaps).map(move |index| line[start(index)..][..length].to_vec())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patches_follow_the_neighbours_and_leave_out_no_cell() {
        let layout = Layout::grid(2, 4).stride(5);
        let board = Board::new(&layout, |a, b| matches!(b - a, 1 | 5));
        assert!(!board.is_plain_grid());
        assert_eq!(board.patches(1).unwrap(), [[0, 1, 5, 6], [1, 2, 6, 7], [2, 3, 7, 8]]);
        assert_eq!(board.patches(3).unwrap(), [&[0, 1, 5, 6][..], &[2], &[3], &[7], &[8]]);

        assert!(Board::new(&layout, |a, b| layout.are_adjacent(a, b)).is_plain_grid());
        let ring = Layout::grid(1, 6);
        assert_eq!(Board::new(&ring, |a, b| matches!(b - a, 1 | 5)).patches(1), None);
    }

    #[test]
    fn a_board_is_wide_from_eleven_by_eleven_and_has_short_runs_up_to_nine_by_nine() {
        for size in 8..=12 {
            let layout = Layout::grid(size, size);
            let board = Board::new(&layout, |a, b| layout.are_adjacent(a, b));
            assert_eq!((board.is_wide(), board.shortest_runs().is_some()), (size >= 11, size <= 9));
        }
    }

    #[test]
    fn runs_of_cards_overlap_and_keep_to_their_suit() {
        let layout = Layout::cards(2, 4);
        let board = Board::new(&layout, |a, b| layout.are_adjacent(a, b));
        assert_eq!(board.steps, [1]);
        assert_eq!(board.overlapping_runs(2, 1), [[0, 1], [1, 2], [2, 3], [4, 5], [5, 6], [6, 7]]);
        assert_eq!(board.runs(1, 2), [[0, 1], [2, 3], [4, 5], [6, 7]]);
    }
}
