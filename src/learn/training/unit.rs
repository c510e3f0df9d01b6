//! The points that a network's output of 1 stands for.
//!
//! A score may grow a thousandfold as play improves, and a network learns well only near 1. So the
//! unit follows the values, and the last layer is scaled to keep every estimate as it was (van
//! Hasselt and others, "Learning values across many orders of magnitude", 2016).

use core::ops::RangeInclusive;

use super::block::LANES;
use super::weights::Weights;
use crate::float::sqrt;

/// From a fraction of a point to more than any game can count.
const LOG2_RANGE: RangeInclusive<i8> = -2..=40;
/// The size that outputs should have, which is that of a chance of winning.
const USUAL_OUTPUT: f32 = 0.5;
/// More than a doubling, so that the unit does not go to and fro.
const SLACK: RangeInclusive<f32> = 0.6..=1.6;
/// The size of the values is a mean over about this many batches.
const BATCHES: f32 = 32.0;

/// A power of two, so that changing it rounds nothing.
#[derive(Clone, Copy)]
pub(super) struct Unit {
    log2: i8,
    size: f32,
    mean_square: f32,
    batches: f32,
}

impl Unit {
    pub fn new(log2: i8) -> Self {
        Self { log2, size: libm::scalbnf(1.0, log2.into()), mean_square: 0.0, batches: 0.0 }
    }

    pub fn log2(self) -> i8 {
        self.log2
    }

    #[inline]
    pub fn size(self) -> f32 {
        self.size
    }

    pub fn follow(&mut self, values: impl ExactSizeIterator<Item = f32>, weights: &mut Weights) {
        let count = values.len() as f32;
        let mean_square = values.map(|value| value * value).sum::<f32>() / count;
        self.batches = (self.batches + 1.0).min(BATCHES);
        self.mean_square += (mean_square - self.mean_square) / self.batches;
        let output = sqrt(self.mean_square) / self.size / USUAL_OUTPUT;
        if !SLACK.contains(&output) {
            let log2 = libm::roundf(libm::log2f(output)) + f32::from(self.log2);
            self.change_to((log2 as i8).clamp(*LOG2_RANGE.start(), *LOG2_RANGE.end()), weights);
        }
    }

    pub fn change_to(&mut self, log2: i8, weights: &mut Weights) {
        let old = self.size;
        *self = Self { mean_square: self.mean_square, batches: self.batches, ..Self::new(log2) };
        if old != self.size {
            let outputs = weights.exact.dense.iter_mut().rev().take(weights.shape.units() / LANES);
            outputs.for_each(|block| *block = *block * (old / self.size));
            weights.round_dense();
        }
    }
}
