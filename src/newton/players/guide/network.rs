//! The guide's network in integers, read in place from its file.
//!
//! The features of the board make one half of the first layer and those of its mirror image the
//! other. One hidden layer and one output follow. A file holds a row of `i8` for each feature,
//! the hidden layer's [`Weights`], then that layer's biases and its weights in the output, as
//! little-endian `i16`.

use super::features::Features;
use crate::vector::network::{SHIFT, forward};

/// The bytes in one row.
pub(super) const WIDTH: usize = 128;
pub(super) const UNITS: usize = 32;
/// For each pair of products, the two little-endian `i16` weights of every unit.
type Weights = [u8; 2 * WIDTH * UNITS];

/// A weight of 1 after the first layer is stored as this.
pub(super) const UNIT_SCALE: i32 = 1024;

#[derive(Clone, Copy)]
pub(super) struct Network<'a> {
    pub features: Features,
    rows: &'a [u8],
    weights: &'a Weights,
    biases_and_outputs: &'a [u8; 4 * UNITS],
}

impl<'a> Network<'a> {
    /// `None` if the file has the wrong length.
    pub const fn new(features: Features, file: &'a [u8]) -> Option<Self> {
        let Some((file, biases_and_outputs)) = file.split_last_chunk() else { return None };
        match file.split_last_chunk() {
            Some((rows, weights)) if rows.len() == features.count() * WIDTH => {
                Some(Self { features, rows, weights, biases_and_outputs })
            }
            _ => None,
        }
    }

    /// The worth of a board to the owner of `own`, who is to move: from 1 for a win at once,
    /// through 0 for a draw, to -1.
    pub fn value(&self, own: u64, other: u64) -> f32 {
        let mut active = [[0; 2]; 64];
        let mut count = 0;
        self.features.for_each(own, other, |direct, mirrored| {
            active[count % 64] = [direct as u16, mirrored as u16];
            count += 1;
        });
        let word = |index: usize| {
            let bytes = [0, 1].map(|byte| self.biases_and_outputs[2 * index + byte]);
            i32::from(i16::from_le_bytes(bytes))
        };
        let mut output = 0;
        let sums = &mut [[0; WIDTH]; 2];
        let units = forward::<WIDTH, UNITS>(self.rows, &active[..count], self.weights, sums);
        for (unit, sum) in units.into_iter().enumerate() {
            let hidden = ((sum >> SHIFT) + word(unit)).clamp(0, i16::MAX.into());
            output += (hidden * word(UNITS + unit)) >> 4;
        }
        (output as f32 / ((UNIT_SCALE * UNIT_SCALE) >> 4) as f32).clamp(-1.0, 1.0)
    }
}
