//! Turning a batch's gradient into a change of the weights.
//!
//! The few dense weights use Adam (Kingma and Ba, 2015). The rows use RMSProp with one variance for
//! each row, which moves half as much memory and can skip the rows that a batch did not select.

use alloc::vec;
use alloc::vec::Vec;

use super::block::{Block, LANES};
use super::factors::Factors;
use super::gradient::Gradient;
use super::weights::{Weights, round_rows};
use crate::float::sqrt;
use crate::vector::network::widened;

/// The highest learning rate of the rows.
const ROW_RATE: f32 = 0.005;
/// Moving the factors rewrites every row, so it is done once in this many batches.
const FACTOR_BATCHES: u32 = 4;
const FACTOR_RATE: f32 = 0.002;
/// Rows shrink by this share of the factors' rate, which wears away the noise in rare ones.
const DECAY: f32 = 0.05;
/// Every position moves the dense weights, so they take smaller steps.
const DENSE_RATE: f32 = 0.002;
/// The rate rises over this many steps, while the variances are still unknown.
const WARM_UP_STEPS: f32 = 100.0;
/// A variance is a mean over about this many steps, and the momentum over this many.
const VARIANCE_STEPS: f32 = 1000.0;
const MOMENTUM_STEPS: f32 = 10.0;
/// Added to every squared gradient, so that nothing is divided by zero or becomes a slow subnormal.
const VARIANCE_FLOOR: f32 = 1e-6;
/// The largest weights that the bytes can hold, with room for the sums.
const ROW_LIMIT: f32 = 0.99;
const DENSE_LIMIT: f32 = 8.0;

#[derive(Clone)]
pub(super) struct Optimizer {
    steps: f32,
    row_variances: Vec<f32>,
    factors: Factors,
    /// The sum of the gradients since the factors last moved, and the batches in it.
    factor_gradients: Vec<Block>,
    waiting_batches: u32,
    factor_variances: Vec<f32>,
    dense_means: Vec<Block>,
    dense_variances: Vec<Block>,
}

impl Optimizer {
    pub fn new(weights: &Weights, factors: Factors) -> Self {
        let dense = vec![Block::ZERO; weights.exact.dense.len()];
        let factor_blocks = factors.count() * weights.shape.width as usize / LANES;
        Self {
            steps: 0.0,
            row_variances: vec![0.0; weights.shape.rows],
            factor_gradients: vec![Block::ZERO; factor_blocks],
            waiting_batches: 0,
            factor_variances: vec![0.0; factors.count()],
            factors,
            dense_means: dense.clone(),
            dense_variances: dense,
        }
    }

    /// Applies and clears `gradient`, at `pace` times the highest rates.
    pub fn step(&mut self, weights: &mut Weights, gradient: &mut Gradient, pace: f32) {
        self.steps = (self.steps + 1.0).min(VARIANCE_STEPS);
        let pace = pace * (self.steps / WARM_UP_STEPS).min(1.0);
        widened(
            #[inline(always)]
            || {
                self.step_rows(weights, gradient, pace * ROW_RATE);
                self.waiting_batches += 1;
                if self.waiting_batches == FACTOR_BATCHES {
                    self.waiting_batches = 0;
                    self.step_factors(weights, pace * self.factors.pace * FACTOR_RATE);
                }
                self.step_dense(weights, gradient, pace * DENSE_RATE);
            },
        );
    }

    #[inline(always)]
    fn step_rows(&mut self, weights: &mut Weights, gradient: &mut Gradient, rate: f32) {
        let width = weights.shape.width as usize;
        let (blocks, newest) = (width / LANES, 1.0 / self.steps);
        for (row, variance) in self.row_variances.iter_mut().enumerate() {
            *variance += newest * (VARIANCE_FLOOR - *variance);
            if !core::mem::take(&mut gradient.touched[row]) {
                continue;
            }
            let gradients = &mut gradient.layers.rows[row * blocks..][..blocks];
            self.factors.collect(row, gradients, &mut self.factor_gradients);
            *variance += newest * mean_square(gradients);

            let step = -rate / sqrt(*variance);
            let exact = &mut weights.exact.rows[row * blocks..][..blocks];
            for (weight, gradient) in exact.iter_mut().zip(gradients) {
                *weight = (*weight + core::mem::take(gradient) * step).within(ROW_LIMIT);
            }
            round_rows(exact, &mut weights.bytes[row * width..]);
        }
    }

    #[inline(always)]
    fn step_factors(&mut self, weights: &mut Weights, rate: f32) {
        let width = weights.shape.width as usize;
        let newest = (FACTOR_BATCHES as f32 / self.steps).min(1.0);
        let changes = self.factor_gradients.chunks_exact_mut(width / LANES);
        for (change, variance) in changes.zip(&mut self.factor_variances) {
            *variance += newest * (mean_square(change) + VARIANCE_FLOOR - *variance);
            let step = -rate / sqrt(*variance);
            change.iter_mut().for_each(|block| *block = *block * step);
        }
        let kept = 1.0 - rate * DECAY;
        for (row, exact) in weights.exact.rows.chunks_exact_mut(width / LANES).enumerate() {
            self.factors.spread(row, &self.factor_gradients, exact);
            exact.iter_mut().for_each(|weight| *weight = (*weight * kept).within(ROW_LIMIT));
            round_rows(exact, &mut weights.bytes[row * width..]);
        }
        self.factor_gradients.fill(Block::ZERO);
    }

    #[inline(always)]
    fn step_dense(&mut self, weights: &mut Weights, gradient: &mut Gradient, rate: f32) {
        let (newest, floor) = (1.0 / self.steps, Block([VARIANCE_FLOOR; LANES]));
        for (index, weight) in weights.exact.dense.iter_mut().enumerate() {
            let gradient = core::mem::take(&mut gradient.layers.dense[index]);
            let (mean, variance) = (&mut self.dense_means[index], &mut self.dense_variances[index]);
            *mean = *mean * (1.0 - 1.0 / MOMENTUM_STEPS)
                + (gradient + floor * VARIANCE_FLOOR) * (1.0 / MOMENTUM_STEPS);
            *variance = *variance * (1.0 - newest) + (gradient * gradient + floor) * newest;
            let step = Block::from_fn(|lane| mean.0[lane] / sqrt(variance.0[lane]));
            *weight = (*weight + step * -rate).within(DENSE_LIMIT);
        }
        weights.round_dense();
    }
}

#[inline(always)]
fn mean_square(blocks: &[Block]) -> f32 {
    let mut squares = Block::ZERO;
    blocks.iter().for_each(|&block| squares += block * block);
    squares.sum() / (blocks.len() * LANES) as f32
}
