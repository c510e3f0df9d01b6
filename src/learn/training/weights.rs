//! A network's weights in floating point, beside their rounded copy.
//!
//! Playing and the forward pass use the rounded copy. It is a quarter of the size, and the network
//! learns to make up for its own rounding.

use alloc::vec;
use alloc::vec::Vec;

use super::block::{Block, LANES, rounded};
use super::softmax::uniform;
use crate::Rng;
use crate::learn::network::{Network, Shape, UNIT_SCALE};
use crate::vector::network::SHIFT;

/// A first-layer weight of 1 is stored as this.
pub(super) const ROW_SCALE: f32 = (1 << SHIFT) as f32;

/// A new network's sums start around the middle of their range of 0 to 1, where the clamp lets
/// every gradient through, and differ by at most about this much.
const SUM_SPREAD: f32 = 0.15;
/// Over the root of its inputs, the range of a hidden unit's first weights. It keeps the unit's
/// variance near that of its inputs.
const UNIT_SPREAD: f32 = 1.35;
/// Above zero, so that most hidden units start active and so can learn.
const UNIT_BIAS: f32 = 0.2;
/// The units' weights in the output alternate in sign, so that a new network calls every position even.
const OUTPUT_WEIGHTS: [f32; 2] = [0.1, -0.1];

/// A number for each weight of a network.
#[derive(Clone)]
pub(super) struct Layers {
    pub rows: Vec<Block>,
    /// Each hidden unit's weights, then the units' biases, then their weights in the output.
    pub dense: Vec<Block>,
}

impl Layers {
    pub fn zero(shape: Shape) -> Self {
        let dense = shape.units() * (shape.width as usize + 2);
        Self {
            rows: vec![Block::ZERO; shape.row_bytes() / LANES],
            dense: vec![Block::ZERO; dense / LANES],
        }
    }
}

#[derive(Clone)]
pub(crate) struct Weights {
    pub(super) shape: Shape,
    pub(super) exact: Layers,
    pub(super) bytes: Vec<u8>,
}

impl Weights {
    /// Weights for positions that each select about `active` rows.
    pub fn random(shape: Shape, active: usize, rng: &mut Rng) -> Self {
        let mut exact = Layers::zero(shape);
        let mut around =
            |mean: f32, spread: f32| Block::from_fn(|_| mean + spread * (2.0 * uniform(rng) - 1.0));
        let (mean, spread) = (0.5 / active as f32, SUM_SPREAD / libm::sqrtf(active as f32));
        exact.rows.fill_with(|| around(mean, spread));
        let (units, rest) = exact.dense.split_at_mut(shape.units() * shape.width as usize / LANES);
        let (biases, outputs) = rest.split_at_mut(shape.units() / LANES);
        units.fill_with(|| around(0.0, UNIT_SPREAD / libm::sqrtf(shape.width as usize as f32)));
        biases.fill(Block([UNIT_BIAS; LANES]));
        outputs.fill(Block::from_fn(|unit| OUTPUT_WEIGHTS[unit % 2]));

        let mut weights = Self { shape, exact, bytes: vec![0; shape.bytes()] };
        weights.round_all();
        weights
    }

    pub(super) fn of(network: Network<'_>) -> Self {
        let Network { shape, bytes } = network;
        let mut exact = Layers::zero(shape);
        let (rows, words) = bytes.split_at(shape.row_bytes());
        for (block, bytes) in exact.rows.iter_mut().zip(rows.chunks_exact(LANES)) {
            *block = Block::from_fn(|lane| f32::from(bytes[lane] as i8) / ROW_SCALE);
        }
        for (index, block) in exact.dense.iter_mut().enumerate() {
            let (first, spacing) = place_of_pairs(shape, index);
            *block = Block::from_fn(|lane| {
                let at = first + lane / 2 * spacing + lane % 2 * 2;
                f32::from(i16::from_le_bytes([words[at], words[at + 1]])) / UNIT_SCALE as f32
            });
        }
        Self { shape, exact, bytes: bytes.to_vec() }
    }

    #[inline]
    pub fn network(&self) -> Network<'_> {
        Network { shape: self.shape, bytes: &self.bytes }
    }

    #[inline(always)]
    pub(super) fn round_all(&mut self) {
        round_rows(&self.exact.rows, &mut self.bytes);
        self.round_dense();
    }

    #[inline(always)]
    pub(super) fn round_dense(&mut self) {
        let words = &mut self.bytes[self.shape.row_bytes()..];
        for (index, block) in self.exact.dense.iter().enumerate() {
            let (first, spacing) = place_of_pairs(self.shape, index);
            for (pair, weights) in (*block * UNIT_SCALE as f32).0.chunks_exact(2).enumerate() {
                let both = rounded(weights[0]) & 0xffff | rounded(weights[1]) << 16;
                words[first + pair * spacing..][..4].copy_from_slice(&both.to_le_bytes());
            }
        }
    }
}

#[inline(always)]
pub(super) fn round_rows(blocks: &[Block], bytes: &mut [u8]) {
    for (block, bytes) in blocks.iter().zip(bytes.chunks_exact_mut(LANES)) {
        for (byte, weight) in bytes.iter_mut().zip(block.0) {
            *byte = rounded(weight * ROW_SCALE) as u8;
        }
    }
}

/// Where the first pair of a block of dense weights is stored, and the bytes from pair to pair.
#[inline(always)]
fn place_of_pairs(shape: Shape, block: usize) -> (usize, usize) {
    let (blocks_in_unit, units) = (shape.width as usize / LANES, shape.units());
    let (unit, first_pair) = (block / blocks_in_unit, block % blocks_in_unit * LANES / 2);
    if unit < units { (4 * (first_pair * units + unit), 4 * units) } else { (2 * LANES * block, 4) }
}
