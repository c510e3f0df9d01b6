//! A network as a value function.

use core::ops::RangeInclusive;

use super::factors::Factors;
use super::function::{Sample, ValueFunction};
use super::gradient::Gradient;
use super::optimizer::Optimizer;
use super::weights::Weights;
use crate::Rng;
use crate::learn::network::{Active, OUTPUT_SCALE};
use crate::learn::{Goal, TrainError};

/// Smaller batches spend most of their time on the step, and larger ones learn less from a position.
const BATCH_SIZES: RangeInclusive<usize> = 256..=1536;

/// What a network sees of a position.
pub(crate) trait Inputs<G>: Clone {
    /// How many ways there are to turn the board, counting the way that it stands.
    fn orientations(&self) -> u32;

    /// Refuses a position that has no rows.
    fn check(&self, _: &G) -> Result<(), TrainError> {
        Ok(())
    }

    /// Fills an empty `active` with the rows of `game`, turned in one of those ways.
    fn select(&self, game: &G, orientation: u32, active: &mut Active);
}

#[derive(Clone)]
pub(crate) struct Learner<I> {
    pub inputs: I,
    pub weights: Weights,
    goal: Goal,
    gradient: Gradient,
    optimizer: Optimizer,
}

impl<I> Learner<I> {
    pub fn new(inputs: I, weights: Weights, factors: Factors, goal: Goal) -> Self {
        let (gradient, optimizer) =
            (Gradient::zero(weights.shape), Optimizer::new(&weights, factors));
        Self { inputs, weights, goal, gradient, optimizer }
    }

    /// Gives every learner the mean of their weights.
    #[cfg(feature = "std")]
    pub(super) fn average(mut learners: alloc::vec::Vec<&mut Self>) {
        let share = 1.0 / learners.len() as f32;
        let Some((first, others)) = learners.split_first_mut() else { return };
        let mean = &mut first.weights;
        for other in others.iter().map(|other| &other.weights.exact) {
            let layers =
                [(&mut mean.exact.rows, &other.rows), (&mut mean.exact.dense, &other.dense)];
            for (sums, terms) in layers {
                sums.iter_mut().zip(terms).for_each(|(sum, &term)| *sum += term);
            }
        }
        for sums in [&mut mean.exact.rows, &mut mean.exact.dense] {
            sums.iter_mut().for_each(|sum| *sum = *sum * share);
        }
        mean.round_all();
        for other in others.iter_mut().map(|other| &mut other.weights) {
            other.exact.rows.copy_from_slice(&mean.exact.rows);
            other.exact.dense.copy_from_slice(&mean.exact.dense);
            other.bytes.copy_from_slice(&mean.bytes);
        }
    }
}

impl<G, I: Inputs<G>> ValueFunction<G> for Learner<I> {
    /// A step costs time in proportion to the rows, so it is taken less often when there are many.
    fn batch_size(&self) -> usize {
        (self.weights.shape.rows / 4).clamp(*BATCH_SIZES.start(), *BATCH_SIZES.end())
    }

    fn check(&self, game: &G) -> Result<(), TrainError> {
        self.inputs.check(game)
    }

    #[inline]
    fn value(&self, game: &G) -> f32 {
        let mut active = Active::new();
        self.inputs.select(game, 0, &mut active);
        let output = self.weights.network().output(&active) as f32 / OUTPUT_SCALE as f32;
        self.goal.value(output).clamp(-1.0, 1.0)
    }

    fn fit(&mut self, batch: &[Sample<G>], pace: f32, rng: &mut Rng) -> f32 {
        let mut squared_errors = 0.0;
        for Sample { game, value } in batch {
            let mut active = Active::new();
            self.inputs.select(game, rng.below(self.inputs.orientations()), &mut active);
            let error = self.gradient.add(&self.weights, &active, self.goal, *value);
            squared_errors += error * error;
        }
        self.optimizer.step(&mut self.weights, &mut self.gradient, pace * self.goal.pace());
        squared_errors
    }
}
