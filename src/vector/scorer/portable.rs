//! The kernels in safe code, shaped so that the compiler can vectorise them for any target.

use super::{Block, LANES, MAX_CLASSES, TILE, Tile};

pub(super) fn score(planes: &[Tile], stride: usize, slots: &[(u8, u8)], classes: &mut [Block]) {
    for (column, classes) in classes.iter_mut().enumerate() {
        let planes = &planes[column / TILE * stride..][..stride];
        let (values, frequencies) = planes.split_at(slots.len());
        let (mut misses, mut unmatched) = ([0_u8; LANES], [0_u8; LANES]);
        for (&(value, earlier), values) in slots.iter().zip(values) {
            let values = &values[column % TILE];
            let frequencies = &frequencies[usize::from(value)][column % TILE];
            for lane in 0..LANES {
                misses[lane] += u8::from(values.0[lane] != value);
                unmatched[lane] += u8::from(frequencies.0[lane] <= earlier);
            }
        }
        classes.0 = core::array::from_fn(|i| misses[i] * (misses[i] + 1) / 2 + unmatched[i]);
    }
}

pub(super) fn tally<'a>(
    blocks: impl Iterator<Item = &'a Block> + Clone,
    classes: usize,
    counts: &mut [Block; MAX_CLASSES],
) {
    for (class, counts) in (0..).zip(&mut counts[..classes]) {
        let mut sums = [0; LANES];
        for block in blocks.clone() {
            for (sum, found) in sums.iter_mut().zip(block.0) {
                *sum += u8::from(found == class);
            }
        }
        counts.0 = sums;
    }
}

pub(super) fn reach(rows: &[&[Block]], classes: usize, enough: u8, reaches: &mut [Block]) -> u8 {
    let mut greatest = 0;
    for (column, reaches) in reaches.iter_mut().enumerate() {
        let mut sums = [0; LANES];
        for class in 0..classes as u8 {
            // The unused class 1 stands for the second count of a win.
            let class = if class == 1 { 0 } else { class };
            let mut seen = [0; LANES];
            for row in rows {
                for (seen, found) in seen.iter_mut().zip(row[column].0) {
                    *seen |= u8::from(found == class);
                }
            }
            sums = core::array::from_fn(|lane| sums[lane] + seen[lane]);
        }
        reaches.0 = sums;
        greatest = sums.into_iter().fold(greatest, u8::max);
        if greatest >= enough {
            break;
        }
    }
    greatest
}
