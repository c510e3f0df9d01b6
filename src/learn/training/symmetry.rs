//! The ways to turn a board.

use alloc::vec;
use alloc::vec::Vec;

use crate::learn::{Describe, Layout, TrainError};

/// As many as a cube has.
const MAX_ORIENTATIONS: usize = 48;

/// Where each cell goes when the board is turned.
pub(super) type Permutation = Vec<usize>;

/// The game's own symmetries, checked, and less any that moves nothing.
pub(super) fn symmetries<G: Describe>(
    rules: &G::Rules,
    layout: &Layout,
) -> Result<Vec<Permutation>, TrainError> {
    let cells = (0..layout.span()).filter(|&cell| layout.has_cell(cell));
    let unmoved: Permutation = (0..layout.span()).collect();
    let mut symmetries = Vec::new();
    for cell in cells {
        for (index, to) in G::symmetries(rules, cell).into_iter().take(MAX_ORIENTATIONS).enumerate()
        {
            if !layout.has_cell(to) {
                return Err(TrainError::Symmetry(index));
            }
            symmetries.resize(symmetries.len().max(index + 1), unmoved.clone());
            symmetries[index][cell] = to;
        }
    }
    for (index, symmetry) in symmetries.iter().enumerate() {
        let mut sorted = symmetry.clone();
        sorted.sort_unstable();
        if sorted != unmoved {
            return Err(TrainError::Symmetry(index));
        }
    }
    symmetries.retain(|symmetry| *symmetry != unmoved);
    Ok(symmetries)
}

/// All that `symmetries` make when they follow each other, starting with no movement.
pub(super) fn combinations(symmetries: &[Permutation], span: usize) -> Vec<Permutation> {
    let mut group: Vec<Permutation> = vec![(0..span).collect()];
    for known in 0..MAX_ORIENTATIONS {
        for symmetry in symmetries {
            let Some(earlier) = group.get(known) else { return group };
            let combined = earlier.iter().map(|&place| symmetry[place]).collect();
            if group.len() < MAX_ORIENTATIONS && !group.contains(&combined) {
                group.push(combined);
            }
        }
    }
    group
}
