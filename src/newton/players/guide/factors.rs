//! What the guide's rows have in common, so that they can learn from each other.

use alloc::vec::Vec;

use super::features::{FIRST_LINE, FIRST_OF_DIRECTION, LINE_PATTERNS, ROWS, STACKS};
use crate::learn::training::factors::Factors;

/// The factors are a piece of either side on each cell, and then each stack in each column, whatever
/// the height of the board.
const FIRST_COLUMN_STACK: usize = 2 * 40;

fn piece(column: usize, row: usize, is_own: bool) -> usize {
    2 * (8 * column + row) + usize::from(is_own)
}

/// In the order of the rows in `features`. Full stacks and threats have none.
pub(crate) fn factors() -> Factors {
    let mut rows: Vec<Vec<usize>> = Vec::new();
    for stacks in STACKS {
        for column in 0..5 {
            rows.extend((0..stacks).map(|stack| of_stack(column, stack)));
        }
    }
    rows.resize(FIRST_LINE, Vec::new());
    for line in 0..16 {
        rows.extend((0..LINE_PATTERNS).map(|pattern| of_line(line, pattern)));
    }
    rows.resize(ROWS, Vec::new());
    Factors::new(rows)
}

fn of_stack(column: usize, stack: usize) -> Vec<usize> {
    // One more than a stack's number is its mover's pieces, under a bit that marks its height.
    let height = (stack + 1).ilog2() as usize;
    let pieces = (0..height).map(|row| piece(column, row, (stack + 1) >> row & 1 == 1));
    let in_column = (stack < STACKS[2]).then_some(FIRST_COLUMN_STACK + column * STACKS[2] + stack);
    pieces.chain(in_column).collect()
}

fn of_line(line: usize, pattern: usize) -> Vec<usize> {
    let direction = FIRST_OF_DIRECTION.iter().filter(|&&first| first <= line).count() - 1;
    let lowest = line - FIRST_OF_DIRECTION[direction];
    let pieces = (0..5).filter_map(|column| {
        let content = pattern / 3usize.pow(column as u32) % 3;
        let row = lowest + [0, column, 4 - column][direction];
        (content != 0).then(|| piece(column, row, content == 1))
    });
    pieces.collect()
}
