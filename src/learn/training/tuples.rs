//! Choosing the tuples, the short runs of cells that a model looks at together.
//!
//! A tuple has a row of weights for each pattern of its contents, so longer tuples make a model
//! larger but no slower, and more tuples make it both.

use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::learn::{Describe, Layout};

/// A pattern is one byte.
const MAX_PATTERNS: usize = 256;
/// The short diagonals in the corners say little that the other directions do not.
const SHORTEST_DIAGONAL: usize = 4;

/// The cells of a board as straight lines, grouped by direction, the commonest direction first.
/// The first direction covers every cell.
pub(super) struct Lines(Vec<Vec<Vec<usize>>>);

impl Lines {
    /// A direction is a difference between the numbers of neighbouring cells.
    pub fn of<G: Describe>(rules: &G::Rules, layout: &Layout) -> Self {
        let cells: Vec<_> = (0..layout.span()).filter(|&cell| layout.has_cell(cell)).collect();
        let next = |cell: usize, step: usize| {
            Some(cell + step)
                .filter(|&to| layout.has_cell(to) && G::are_neighbours(rules, cell, to))
        };
        let links = |step| cells.iter().filter(|&&cell| next(cell, step).is_some()).count();
        let mut steps: Vec<_> = (1..layout.span().max(2)).map(|step| (links(step), step)).collect();
        steps.retain(|&(links, step)| links > 0 || step == 1);
        steps.sort_by_key(|&(links, _)| Reverse(links));

        let along = |(_, step): (usize, usize)| {
            let follows = |cell: usize| {
                cell >= step && layout.has_cell(cell - step) && next(cell - step, step).is_some()
            };
            let line = |&start| core::iter::successors(Some(start), |&c| next(c, step)).collect();
            cells.iter().filter(|&&cell| !follows(cell)).map(line).collect()
        };
        Self(steps.into_iter().map(along).collect())
    }

    pub fn directions(&self) -> usize {
        self.0.len()
    }

    /// Tuples of at most `length` cells that cover the lines of the first `directions`.
    pub fn tuples(&self, directions: usize, length: usize) -> Vec<&[usize]> {
        let mut tuples = Vec::new();
        for (direction, lines) in self.0.iter().take(directions).enumerate() {
            let shortest = if direction == 0 { 1 } else { length.min(SHORTEST_DIAGONAL) };
            let longest = lines.iter().map(Vec::len).max().unwrap_or(0);
            for line in lines.iter().filter(|line| line.len() >= shortest.min(longest)) {
                // Tuples overlap where a line is not a whole number of them.
                let (count, length) = (line.len().div_ceil(length), length.min(line.len()));
                let start = |index: usize| index * (line.len() - length) / (count - 1).max(1);
                tuples.extend((0..count).map(|index| &line[start(index)..][..length]));
            }
        }
        tuples
    }
}

/// The most cells whose patterns fit a byte.
pub(super) fn longest_tuple(layout: &Layout) -> usize {
    MAX_PATTERNS.ilog(layout.contents.into()) as usize
}
