//! Learning from playouts what a position is worth to the viewer, so that a long game need not be
//! played out every time (temporal-difference search; Silver, Sutton and Müller, 2012).

use super::features::{Features, WEIGHTS};
use crate::float::sqrt;

/// The positions that are kept of one playout, at even steps.
pub(super) const SNAPSHOTS: usize = 16;
/// The share of an error that one lesson corrects at first. Three times as much does not settle.
const LEARNING_RATE: f32 = 0.1;
/// The rate falls as the square root of the lessons beyond this many, or some hundred playouts.
const SETTLING_LESSONS: f32 = 4000.0;
/// The bias is the mean of this many lessons, so that it follows the game.
const BIAS_LESSONS: f32 = 500.0;
/// Each snapshot's target takes this share from the later ones, and the rest from the next alone.
const LAMBDA: f32 = 0.7;
/// A view of a few numbers would put all the noise of a playout into a few weights, so an error is
/// shared as if among at least this many.
const LEAST_FEATURES: usize = 24;

/// One position of a playout.
#[derive(Clone, Copy)]
pub(super) struct Snapshot {
    pub(super) features: Features,
    /// The part of the payoff that the viewer already has.
    pub(super) banked: f32,
}

impl Snapshot {
    pub(super) const EMPTY: Self = Self { features: Features::EMPTY, banked: 0.0 };
}

/// A sum of one weight for each feature.
#[derive(Clone)]
pub(super) struct Estimator {
    /// One more than the features name, as each also reads the weight after its own.
    weights: [f32; WEIGHTS + 1],
    bias: f32,
    lessons: f32,
}

impl Estimator {
    pub(super) fn new() -> Self {
        Self { weights: [0.0; WEIGHTS + 1], bias: 0.0, lessons: 0.0 }
    }

    #[inline]
    pub(super) fn estimate(&self, snapshot: &Snapshot) -> f32 {
        let weight = |(at, share): (usize, f32)| {
            self.weights[at] + (self.weights[at + 1] - self.weights[at]) * share
        };
        snapshot.banked + self.bias + snapshot.features.iter().map(weight).sum::<f32>()
    }

    /// Moves each position's estimate toward those after it, and the last toward the `payoff`.
    pub(super) fn learn(&mut self, playout: &[Snapshot], payoff: f32) {
        let (mut target, rate) =
            (payoff, LEARNING_RATE / sqrt(1.0 + self.lessons / SETTLING_LESSONS));
        for snapshot in playout.iter().rev() {
            let (estimate, features) = (self.estimate(snapshot), snapshot.features.iter());
            self.lessons += 1.0;
            self.bias += (target - estimate) / self.lessons.min(BIAS_LESSONS);
            let step = rate * (target - estimate) / features.len().max(LEAST_FEATURES) as f32;
            for (at, share) in features {
                self.weights[at] += step * (1.0 - share);
                self.weights[at + 1] += step * share;
            }
            target = estimate + LAMBDA * (target - estimate);
        }
    }
}
