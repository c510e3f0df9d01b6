//! Sorting the patterns of a wide board's [windows](crate::learn::windows) into kinds.

use alloc::vec;
use alloc::vec::Vec;

use crate::learn::Layout;
use crate::learn::windows::{PATTERNS, directions};

/// The contents of a window of each kind, in the order of their lanes. A pattern and its reverse
/// are of one kind, and the empty pattern is of none.
pub(super) fn kinds(layout: &Layout) -> Vec<Vec<u8>> {
    let windows = (1..patterns(layout)).map(|pattern| contents(layout, pattern));
    windows.filter(|window| window.iter().le(window.iter().rev())).collect()
}

/// The tables that a model stores.
pub(super) fn tables(layout: &Layout) -> Vec<u8> {
    let (kinds, mut tables) = (kinds(layout), vec![0; PATTERNS]);
    for (pattern, entry) in tables.iter_mut().enumerate().take(patterns(layout)) {
        let window = contents(layout, pattern);
        let is_its_kind = |kind: &Vec<u8>| *kind == window || kind.iter().rev().eq(&window);
        *entry = kinds.iter().position(is_its_kind).unwrap_or(0) as u8;
    }
    for step in directions(layout) {
        let is_link = |a, b| layout.has_cell(a) && layout.has_cell(b) && layout.are_adjacent(a, b);
        let is_start = |cell: usize| {
            (1..layout.longest_tuple()).all(|at| is_link(cell + (at - 1) * step, cell + at * step))
        };
        let byte =
            |first: usize| (0..8).map(|bit| u8::from(is_start(first + bit)) << bit).sum::<u8>();
        tables.extend((0..layout.span().next_multiple_of(64)).step_by(8).map(byte));
    }
    tables
}

fn patterns(layout: &Layout) -> usize {
    usize::from(layout.contents).pow(layout.longest_tuple() as u32)
}

fn contents(layout: &Layout, pattern: usize) -> Vec<u8> {
    let base = usize::from(layout.contents);
    (0..layout.longest_tuple() as u32)
        .map(|digit| (pattern / base.pow(digit) % base) as u8)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;
    use crate::learn::windows::{THRESHOLDS, levels};

    fn plain_levels(layout: &Layout, cells: &[u8]) -> Vec<u8> {
        let (lines, length) = (isize::from(layout.lines), isize::from(layout.length));
        let content = |line, at| {
            let is_inside = (0..lines).contains(&line) && (0..length).contains(&at);
            is_inside.then(|| cells[(line * isize::from(layout.stride) + at) as usize])
        };
        let mut windows: Vec<Vec<u8>> = Vec::new();
        for (line, at) in (0..lines * length).map(|cell| (cell / length, cell % length)) {
            for (down, across) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                let steps = 0..layout.longest_tuple() as isize;
                let window = steps.map(|step| content(line + step * down, at + step * across));
                windows.extend(window.collect::<Option<Vec<_>>>());
            }
        }
        let level = |kind: &Vec<u8>| {
            let count = windows.iter().filter(|it| *it == kind || it.iter().rev().eq(kind)).count();
            THRESHOLDS.iter().filter(|&&threshold| count >= threshold.into()).count() as u8
        };
        kinds(layout).iter().map(level).collect()
    }

    #[test]
    fn windows_are_counted_as_a_plain_walk_counts_them() {
        let mut rng = Rng::new(1);
        for layout in [
            Layout::grid(13, 13),
            Layout::grid(19, 19),
            Layout::grid(32, 32),
            Layout::grid(5, 40).stride(43),
            Layout::grid(40, 4).contents(4),
            Layout::grid(9, 12).contents(6),
            Layout::grid(16, 16).contents(2),
        ] {
            let tables = tables(&layout);
            for one_in in [1, 4, 40] {
                let mut cells = vec![0; layout.span().next_multiple_of(64) + 64];
                for cell in &mut cells[..layout.span()] {
                    *cell =
                        rng.below(layout.contents.into()) as u8 * u8::from(rng.below(one_in) == 0);
                }
                let expected = plain_levels(&layout, &cells);
                assert_eq!(
                    levels(&layout, &cells, &tables)[..expected.len()],
                    expected,
                    "{layout:?}"
                );
            }
        }
    }
}
