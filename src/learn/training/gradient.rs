//! Backpropagation: how each weight would change a network's error.

use super::block::{Block, LANES};
use super::weights::{Layers, ROW_SCALE, Weights};
use crate::learn::Goal;
use crate::learn::network::{Activations, Active, OUTPUT_SCALE, Shape, UNIT_SCALE, Width};
use crate::vector::network::{LIMIT, widened};

/// The blocks in the widest row.
const MAX_BLOCKS: usize = Width::Wide as usize / LANES;
type Row = [Block; MAX_BLOCKS];

/// The sum of the gradients of a batch.
#[derive(Clone)]
pub(super) struct Gradient {
    pub layers: Layers,
    /// Which rows any position selected. The others need no work.
    pub touched: alloc::vec::Vec<bool>,
}

impl Gradient {
    pub fn zero(shape: Shape) -> Self {
        Self { layers: Layers::zero(shape), touched: alloc::vec![false; shape.rows] }
    }

    /// Adds the gradient for a position that should have the value `target`. Returns the error.
    pub fn add(&mut self, weights: &Weights, active: &Active, goal: Goal, target: f32) -> f32 {
        widened(
            #[inline(always)]
            || match weights.shape.width {
                Width::Narrow => self.add_at::<32, 16>(weights, active, goal, target),
                Width::Medium => self.add_at::<64, 16>(weights, active, goal, target),
                Width::Wide => self.add_at::<128, 32>(weights, active, goal, target),
            },
        )
    }

    #[inline(always)]
    fn add_at<const W: usize, const U: usize>(
        &mut self,
        weights: &Weights,
        active: &Active,
        goal: Goal,
        target: f32,
    ) -> f32 {
        let mut activations = Activations::<W, U>::ZERO;
        let output = weights.network().run(active, &mut activations);
        let error = goal.value(output as f32 / OUTPUT_SCALE as f32) - target;

        let half = W / LANES / 2;
        let (mut sums, mut products) = ([[Block::ZERO; MAX_BLOCKS]; 2], [Block::ZERO; MAX_BLOCKS]);
        for (list, sums) in sums.iter_mut().enumerate() {
            for (block, lanes) in sums.iter_mut().zip(activations.sums[list].chunks_exact(LANES)) {
                *block = Block::from_fn(|lane| f32::from(lanes[lane])) * (1.0 / ROW_SCALE);
            }
            for index in 0..half {
                products[list * half + index] = sums[index] * sums[half + index];
            }
        }
        let by_product = self.through_units::<W, U>(weights, &activations.hidden, &products, error);
        for (list, sums) in sums.iter().enumerate() {
            let by_sum = through_products(sums, &by_product[list * half..][..half]);
            for pair in active.pairs() {
                let row = usize::from(pair[list]);
                self.touched[row] = true;
                let blocks = &mut self.layers.rows[row * (W / LANES)..][..W / LANES];
                blocks.iter_mut().zip(&by_sum).for_each(|(block, &term)| *block += term);
            }
        }
        error
    }

    /// Adds the gradient of the dense weights, and returns that of the products.
    #[inline(always)]
    fn through_units<const W: usize, const U: usize>(
        &mut self,
        weights: &Weights,
        hidden: &[i32; U],
        products: &Row,
        error: f32,
    ) -> Row {
        let blocks = W / LANES;
        let (unit_weights, rest) = weights.exact.dense.split_at(U * blocks);
        let outputs = &rest[U / LANES..];
        let (of_units, rest) = self.layers.dense.split_at_mut(U * blocks);
        let (of_biases, of_outputs) = rest.split_at_mut(U / LANES);

        let mut by_product = [Block::ZERO; MAX_BLOCKS];
        // A set of bits has no unpredictable branch for each unit.
        let mut firing = (0..U).fold(0, |set, unit| set | u32::from(hidden[unit] > 0) << unit);
        while firing != 0 {
            let unit = firing.trailing_zeros() as usize;
            firing &= firing - 1;
            let (block, lane) = (unit / LANES, unit % LANES);
            let by_unit = error * outputs[block].0[lane];
            of_biases[block].0[lane] += by_unit;
            of_outputs[block].0[lane] += error * hidden[unit] as f32 / UNIT_SCALE as f32;
            let of_unit = &mut of_units[unit * blocks..][..blocks];
            let unit_weights = &unit_weights[unit * blocks..][..blocks];
            for index in 0..blocks {
                of_unit[index] += products[index] * by_unit;
                by_product[index] += unit_weights[index] * by_unit;
            }
        }
        by_product
    }
}

/// The gradient of one list's sums. A sum that was clamped has none.
#[inline(always)]
fn through_products(sums: &Row, by_product: &[Block]) -> Row {
    let ceiling = f32::from(LIMIT) / ROW_SCALE;
    let half = by_product.len();
    let mut by_sum = [Block::ZERO; MAX_BLOCKS];
    for (index, &by_product) in by_product.iter().enumerate() {
        for (own, partner) in [(index, half + index), (half + index, index)] {
            let (sum, gradient) = (sums[own].0, (by_product * sums[partner]).0);
            let passes = |lane: usize| (sum[lane] > 0.0) & (sum[lane] < ceiling);
            by_sum[own] = Block::from_fn(|lane| if passes(lane) { gradient[lane] } else { 0.0 });
        }
    }
    by_sum
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::Rng;

    fn flat(layers: &Layers) -> Vec<f64> {
        layers.rows.iter().chain(&layers.dense).flat_map(|block| block.0).map(f64::from).collect()
    }

    fn plain_output(shape: Shape, weights: &[f64], active: &Active) -> f64 {
        let (width, units) = (shape.width as usize, shape.units());
        let (rows, dense) = weights.split_at(shape.row_bytes());
        let sum = |list: usize, index: usize| {
            let weight = |pair: &[u16; 2]| rows[usize::from(pair[list]) * width + index];
            active.pairs().iter().map(weight).sum::<f64>().clamp(0.0, 255.0 / 128.0)
        };
        let product = |(list, index)| sum(list, index) * sum(list, index + width / 2);
        let products: Vec<_> =
            (0..width).map(|i| product((2 * i / width, i % (width / 2)))).collect();
        let term = |unit: usize| {
            let input: f64 = products.iter().zip(&dense[unit * width..]).map(|(a, b)| a * b).sum();
            (input + dense[units * width + unit]).max(0.0) * dense[units * (width + 1) + unit]
        };
        (0..units).map(term).sum()
    }

    #[test]
    fn it_agrees_with_finite_differences() {
        for width in Width::ALL {
            let (shape, mut rng) = (Shape { rows: 5, width }, Rng::new(2));
            let weights = Weights::of(Weights::random(shape, 3, &mut rng).network());
            let mut active = Active::new();
            [(0, 1), (2, 2), (3, 0)].into_iter().for_each(|(row, image)| active.push(row, image));
            let mut gradient = Gradient::zero(shape);
            let error = f64::from(gradient.add(&weights, &active, Goal::SmallProofs, -1.0));
            let mut exact = flat(&weights.exact);
            let output = plain_output(shape, &exact, &active);
            assert!((output + 1.0 - error).abs() < 0.02);
            assert_eq!(gradient.touched, [true, true, true, true, false]);

            let (mut squared_miss, mut squared_size) = (0.0, 0.0);
            for (index, found) in flat(&gradient.layers).into_iter().enumerate().step_by(7) {
                exact[index] += 1e-7;
                let expected = error * (plain_output(shape, &exact, &active) - output) / 1e-7;
                exact[index] -= 1e-7;
                squared_miss += (found - expected) * (found - expected);
                squared_size += expected * expected;
            }
            // The forward pass is rounded, so the two are not quite equal.
            assert!(squared_miss < 0.002 * squared_size, "{width:?}: {squared_miss}");
        }
    }
}
