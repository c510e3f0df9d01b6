//! The integer network, read in place from its bytes.
//!
//! ```text
//! rows of the position ─ sum ─ clamp ─ halves multiplied ─┐
//!                                                         ├─ hidden units ─ output
//! rows of its image ──── sum ─ clamp ─ halves multiplied ─┘
//! ```
//!
//! The bytes are a row of `i8` for each pattern, then little-endian `i16`: the hidden units'
//! weights in the order of [`forward`], their biases, and their weights in the output.

use crate::search::Estimate;
use crate::vector::network::{SHIFT, forward, widened};

/// A weight of 1 after the first layer is stored as this.
pub(super) const UNIT_SCALE: i32 = 1024;
/// Each unit's term in the output is shifted right by this, so that their sum fits 32 bits.
const TERM_SHIFT: i32 = 4;
/// An output of 1.
pub(super) const OUTPUT_SCALE: i32 = (UNIT_SCALE * UNIT_SCALE) >> TERM_SHIFT;

/// The bytes in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Width {
    Narrow = 32,
    Medium = 64,
    Wide = 128,
}

impl Width {
    pub(super) const ALL: [Self; 3] = [Self::Narrow, Self::Medium, Self::Wide];
}

/// The size of each layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub rows: usize,
    pub width: Width,
}

impl Shape {
    pub(super) const fn units(self) -> usize {
        if matches!(self.width, Width::Wide) { 32 } else { 16 }
    }

    pub(super) const fn row_bytes(self) -> usize {
        self.rows * self.width as usize
    }

    pub const fn bytes(self) -> usize {
        self.row_bytes() + 2 * self.units() * (self.width as usize + 2)
    }
}

/// The rows that one position selects, each beside the matching row of the position's image.
pub(crate) struct Active {
    pub(super) pairs: [[u16; 2]; Self::CAPACITY],
    pub(super) len: usize,
}

impl Active {
    pub(super) const CAPACITY: usize = 128;

    #[inline]
    pub const fn new() -> Self {
        Self { pairs: [[0; 2]; Self::CAPACITY], len: 0 }
    }

    #[inline]
    pub fn push(&mut self, row: usize, image_row: usize) {
        self.pairs[self.len % Self::CAPACITY] = [row as u16, image_row as u16];
        self.len += 1;
    }

    #[inline]
    pub fn pairs(&self) -> &[[u16; 2]] {
        &self.pairs[..self.len.min(Self::CAPACITY)]
    }
}

/// What each layer held for one position.
pub(super) struct Activations<const W: usize, const U: usize> {
    pub sums: [[i16; W]; 2],
    pub hidden: [i32; U],
}

impl<const W: usize, const U: usize> Activations<W, U> {
    pub const ZERO: Self = Self { sums: [[0; W]; 2], hidden: [0; U] };
}

/// `bytes` has the length that `shape` asks for.
#[derive(Clone, Copy)]
pub(crate) struct Network<'a> {
    pub shape: Shape,
    pub bytes: &'a [u8],
}

impl Network<'_> {
    /// The output in points, of which an output of 1 is worth `points`.
    #[inline]
    pub fn estimate(self, active: &Active, points: i32) -> Estimate {
        let scaled = i64::from(self.output(active)) * i64::from(points);
        let half = i64::from(OUTPUT_SCALE / 2);
        Estimate::new(((scaled + half) >> OUTPUT_SCALE.ilog2()) as i32)
    }

    /// The output, in parts of [`OUTPUT_SCALE`].
    pub(super) fn output(self, active: &Active) -> i32 {
        widened(
            #[inline(always)]
            || match self.shape.width {
                Width::Narrow => self.run::<32, 16>(active, &mut { Activations::ZERO }),
                Width::Medium => self.run::<64, 16>(active, &mut { Activations::ZERO }),
                Width::Wide => self.run::<128, 32>(active, &mut { Activations::ZERO }),
            },
        )
    }

    #[inline(always)]
    pub(super) fn run<const W: usize, const U: usize>(
        self,
        active: &Active,
        activations: &mut Activations<W, U>,
    ) -> i32 {
        let (rows, words) = self.bytes.split_at(self.shape.rows * W);
        let (weights, words) = words.split_at(2 * W * U);
        let (biases, outputs) = words[..4 * U].split_at(2 * U);
        let word = |words: &[u8], at: usize| {
            i32::from(i16::from_le_bytes([words[2 * at], words[2 * at + 1]]))
        };

        let units = forward::<W, U>(rows, active.pairs(), weights, &mut activations.sums);
        let mut output = 0i32;
        for (unit, hidden) in activations.hidden.iter_mut().enumerate() {
            *hidden = ((units[unit] >> SHIFT) + word(biases, unit)).clamp(0, i16::MAX.into());
            output = output.wrapping_add((*hidden * word(outputs, unit)) >> TERM_SHIFT);
        }
        output
    }
}
