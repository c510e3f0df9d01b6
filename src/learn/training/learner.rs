//! A network as a value function.

use core::ops::RangeInclusive;

use super::factors::Factors;
use super::function::{Sample, ValueFunction};
use super::gradient::Gradient;
use super::optimizer::Optimizer;
use super::unit::Unit;
use super::weights::Weights;
use crate::learn::network::{Active, OUTPUT_SCALE};
use crate::learn::outlook::Values;
use crate::learn::{Goal, TrainError};
use crate::{Game, Rng};

/// Smaller batches spend most of their time on the step, and larger ones learn less from a position.
const BATCH_SIZES: RangeInclusive<usize> = 256..=1536;

/// What a network sees of a position.
pub(crate) trait Inputs<G: Game>: Clone {
    /// How many ways there are to turn the board, counting the way that it stands.
    fn orientations(&self) -> u32;

    /// Refuses a position that has no rows.
    fn check(&self, _: &G, _viewer: Option<G::Player>) -> Result<(), TrainError> {
        Ok(())
    }

    /// Fills an empty `active` with the rows of `game`, as `viewer` or else the player to move sees
    /// it, turned in one of those ways.
    fn select(&self, game: &G, viewer: Option<G::Player>, orientation: u32, active: &mut Active);
}

#[derive(Clone)]
pub(crate) struct Learner<I> {
    pub inputs: I,
    pub weights: Weights,
    goal: Goal,
    pub(super) unit: Unit,
    gradient: Gradient,
    optimizer: Optimizer,
}

impl<I> Learner<I> {
    pub fn new(inputs: I, weights: Weights, factors: Factors, goal: Goal) -> Self {
        let (gradient, optimizer) =
            (Gradient::zero(weights.shape), Optimizer::new(&weights, factors));
        Self { inputs, weights, goal, unit: Unit::new(0), gradient, optimizer }
    }

    /// Gives every learner the mean of their weights.
    #[cfg(feature = "std")]
    pub(super) fn average(mut learners: alloc::vec::Vec<&mut Self>) {
        let share = 1.0 / learners.len() as f32;
        let Some((first, others)) = learners.split_first_mut() else { return };
        for other in others.iter_mut() {
            other.unit.change_to(first.unit.log2(), &mut other.weights);
        }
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

impl<G: Game, I: Inputs<G>> Values<G> for Learner<I> {
    #[inline]
    fn value(&self, game: &G, viewer: Option<G::Player>) -> f32 {
        let mut active = Active::new();
        self.inputs.select(game, viewer, 0, &mut active);
        let output = self.weights.network().output(&active) as f32 / OUTPUT_SCALE as f32;
        self.goal.bounded(self.goal.value(output)) * self.unit.size()
    }
}

impl<G: Game, I: Inputs<G>> ValueFunction<G> for Learner<I> {
    /// A step costs time in proportion to the rows, so it is taken less often when there are many.
    fn batch_size(&self) -> usize {
        (self.weights.shape.rows / 4).clamp(*BATCH_SIZES.start(), *BATCH_SIZES.end())
    }

    fn check(&self, game: &G, viewer: Option<G::Player>) -> Result<(), TrainError> {
        self.inputs.check(game, viewer)
    }

    fn unit(&self) -> f32 {
        self.unit.size()
    }

    fn fit(&mut self, batch: &[&Sample<G>], pace: f32, rng: &mut Rng) -> f32 {
        if self.goal == Goal::Points {
            self.unit.follow(batch.iter().map(|sample| sample.value), &mut self.weights);
        }
        let (mut squared_errors, unit) = (0.0, self.unit.size());
        for Sample { game, viewer, value } in batch {
            let mut active = Active::new();
            self.inputs.select(game, *viewer, rng.below(self.inputs.orientations()), &mut active);
            let error = self.gradient.add(&self.weights, &active, self.goal, value / unit);
            squared_errors += error * error;
        }
        self.optimizer.step(&mut self.weights, &mut self.gradient, pace * self.goal.pace());
        squared_errors * unit * unit
    }
}
