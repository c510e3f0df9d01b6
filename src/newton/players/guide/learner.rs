//! The guide's network in floating point, and gradient descent on it.

use core::array::from_fn;
use std::vec::Vec;

use super::features::Features;
use super::network::{UNIT_SCALE, UNITS, WIDTH};
use crate::Rng;
use crate::vector::network::{LIMIT, SHIFT};

/// A first-layer weight of 1 is stored as this.
const FEATURE_SCALE: i32 = 1 << SHIFT;
const CEILING: f32 = LIMIT as f32 / FEATURE_SCALE as f32;
const HALF: usize = WIDTH / 2;

/// A board, as the mover's pieces and the opponent's, and the value that it should have.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub own: u64,
    pub other: u64,
    pub value: f32,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; WIDTH]);

impl Row {
    const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    fn add_scaled(&mut self, other: &Self, scale: f32) {
        for (sum, term) in self.0.iter_mut().zip(&other.0) {
            *sum += scale * term;
        }
    }

    /// Sums in lanes, an order that the compiler can vectorise.
    #[inline(never)]
    fn dot_lanes(&self, other: &Self) -> [f32; 8] {
        let mut lanes = [0.0; 8];
        for (a, b) in self.0.chunks_exact(16).zip(other.0.chunks_exact(16)) {
            for lane in 0..8 {
                lanes[lane] += a[lane] * b[lane] + a[lane + 8] * b[lane + 8];
            }
        }
        lanes
    }
}

/// Weights, with the state of the Adam optimiser. There is a row for each feature, then one for
/// each hidden unit, and last a row of the units' biases and output weights.
pub(super) struct Learner {
    features: Features,
    weights: Vec<Row>,
    gradient: Vec<Row>,
    mean: Vec<Row>,
    variance: Vec<Row>,
    active: Vec<[usize; 2]>,
}

/// A uniform number strictly between 0 and 1.
pub(super) fn uniform(rng: &mut Rng) -> f32 {
    (rng.below(1 << 22) as f32 + 0.5) / (1 << 22) as f32
}

impl Learner {
    pub fn new(features: Features, rng: &mut Rng) -> Self {
        let mut random = |low: f32, high: f32| Row(from_fn(|_| low + (high - low) * uniform(rng)));
        let mut weights: Vec<Row> = (0..features.count()).map(|_| random(-0.01, 0.05)).collect();
        weights.extend((0..UNITS).map(|_| random(-0.12, 0.12)));
        weights
            .push(Row(from_fn(|index| if index < UNITS { 0.2 } else { [0.1, -0.1][index % 2] })));
        let zeros = || std::vec![Row::ZERO; weights.len()];
        let (gradient, mean, variance) = (zeros(), zeros(), zeros());
        Self { features, weights, gradient, mean, variance, active: Vec::new() }
    }

    /// Starts from what a network for a taller board has learned.
    pub fn inherit(&mut self, taller: Features, file: &[u8]) {
        let (rows, rest) = file.split_at(taller.count() * WIDTH);
        for (row, source) in self.weights.iter_mut().zip(self.features.within(taller)) {
            row.0 = from_fn(|i| f32::from(rows[source * WIDTH + i] as i8) / FEATURE_SCALE as f32);
        }
        for ((row, index), word) in self.word_order().zip(rest.chunks_exact(2)) {
            let word = i16::from_le_bytes([word[0], word[1]]);
            self.weights[row].0[index] = f32::from(word) / UNIT_SCALE as f32;
        }
    }

    /// Adds one sample's gradient to the batch, and returns the network's error on it.
    pub fn observe(&mut self, sample: Sample) -> f32 {
        let (rows, units) = self.weights.split_at(self.features.count());
        let (row_slopes, unit_slopes) = self.gradient.split_at_mut(self.features.count());
        self.active.clear();
        self.features.for_each(sample.own, sample.other, |a, b| self.active.push([a, b]));

        let mut sums = [Row::ZERO; 2];
        let mut products = Row::ZERO;
        for (list, sums) in sums.iter_mut().enumerate() {
            // Half a row at a time stays in registers.
            for half in [0, HALF] {
                let mut lanes = [0.0; HALF];
                for indices in &self.active {
                    for (lane, weight) in lanes.iter_mut().zip(&rows[indices[list]].0[half..]) {
                        *lane += weight;
                    }
                }
                sums.0[half..][..HALF].copy_from_slice(&lanes);
            }
            sums.0.iter_mut().for_each(|sum| *sum = sum.clamp(0.0, CEILING));
            for index in 0..HALF {
                products.0[list * HALF + index] = sums.0[index] * sums.0[index + HALF];
            }
        }
        let (biases, outputs) = units[UNITS].0.split_at(UNITS);
        let mut hidden = [0.0; UNITS];
        for unit in 0..UNITS {
            let sum: f32 = products.dot_lanes(&units[unit]).iter().sum();
            hidden[unit] = (sum + biases[unit]).max(0.0);
        }
        let error = hidden.iter().zip(outputs).map(|(h, w)| h * w).sum::<f32>() - sample.value;

        let mut product_slopes = Row::ZERO;
        for unit in (0..UNITS).filter(|&unit| hidden[unit] > 0.0) {
            let slope = error * outputs[unit];
            unit_slopes[unit].add_scaled(&products, slope);
            unit_slopes[UNITS].0[unit] += slope;
            unit_slopes[UNITS].0[UNITS + unit] += error * hidden[unit];
            product_slopes.add_scaled(&units[unit], slope);
        }
        for (list, sums) in sums.iter().enumerate() {
            for (half, partner) in [(0, HALF), (HALF, 0)] {
                let slopes: [f32; HALF] = from_fn(|index| {
                    let slope = product_slopes.0[list * HALF + index] * sums.0[partner + index];
                    let sum = sums.0[half + index];
                    if (sum > 0.0) & (sum < CEILING) { slope } else { 0.0 }
                });
                for indices in &self.active {
                    for (sum, slope) in row_slopes[indices[list]].0[half..].iter_mut().zip(&slopes)
                    {
                        *sum += slope;
                    }
                }
            }
        }
        error
    }

    /// Applies the batch, keeping each weight within what the file can hold.
    pub fn step(&mut self, rate: f32) {
        for row in 0..self.weights.len() {
            // Every sample moves the hidden layer, so it takes smaller steps.
            let (limit, rate) =
                if row < self.features.count() { (0.99, rate) } else { (8.0, rate * 0.2) };
            let (weights, slopes) = (&mut self.weights[row].0, &mut self.gradient[row].0);
            let (means, variances) = (&mut self.mean[row].0, &mut self.variance[row].0);
            for index in 0..WIDTH {
                let slope = core::mem::take(&mut slopes[index]);
                // The tiny terms keep unused weights clear of slow subnormal numbers.
                means[index] = 0.9 * means[index] + 0.1 * slope + 1e-20;
                variances[index] = 0.999 * variances[index] + 0.001 * slope * slope + 1e-9;
                let weight = weights[index] - rate * means[index] / variances[index].sqrt();
                weights[index] = weight.clamp(-limit, limit);
            }
        }
    }

    /// The row and index of each `i16` in the file.
    fn word_order(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let first = self.features.count();
        let pairs = (0..HALF * UNITS)
            .flat_map(move |n| [0, 1].map(|i| (first + n % UNITS, n / UNITS * 2 + i)));
        pairs.chain((0..2 * UNITS).map(move |index| (first + UNITS, index)))
    }

    pub fn to_file(&self) -> Vec<u8> {
        let mut file = Vec::new();
        for row in &self.weights[..self.features.count()] {
            file.extend(row.0.map(|weight| ((weight * FEATURE_SCALE as f32 + 128.5) as u8) ^ 128));
        }
        for (row, index) in self.word_order() {
            let word = (self.weights[row].0[index] * UNIT_SCALE as f32).round() as i16;
            file.extend(word.to_le_bytes());
        }
        file
    }
}
