//! Logistic regression over the evaluator's features, by AdaGrad.

use std::fmt::{self, Display};

use crate::features::{Features, LINE_KINDS, STACK_KINDS, STACK_UNIT};

/// Points of an estimate in one unit of log-odds.
pub const POINTS: f64 = 100.0;
const LEARNING_RATE: f64 = 0.2;

/// The chance of winning at these log-odds. `libm` gives the same bits on every platform.
pub fn chance(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}

/// The weights of the lines and then of the stacks, in log-odds.
pub struct Model([f64; LINE_KINDS + STACK_KINDS]);

impl Model {
    pub fn new() -> Self {
        Self([0.0; LINE_KINDS + STACK_KINDS])
    }

    /// Makes one pass over the samples, and returns the root-mean-square error.
    pub fn fit(&mut self, samples: impl Iterator<Item = (Features, f64)>) -> f64 {
        let mut squared_slopes = [1.0; LINE_KINDS + STACK_KINDS];
        let (mut squared_errors, mut count) = (0.0, 0.0);
        for (features, label) in samples {
            let lines = features.lines.map(f64::from).into_iter().enumerate();
            let inputs = lines.chain(features.stacks.map(|kind| (LINE_KINDS + kind, 1.0)));
            let error = chance(inputs.clone().map(|(i, input)| self.0[i] * input).sum()) - label;
            for (i, input) in inputs {
                let slope = error * input;
                squared_slopes[i] += slope * slope;
                self.0[i] -= LEARNING_RATE * slope / f64::sqrt(squared_slopes[i]);
            }
            (squared_errors, count) = (squared_errors + error * error, count + 1.0);
        }
        f64::sqrt(squared_errors / count)
    }

    /// The weights as the evaluator holds them.
    pub fn rounded(&self) -> ([i16; LINE_KINDS], [i8; STACK_KINDS]) {
        let points = |i: usize| self.0[i] * POINTS;
        (
            std::array::from_fn(|i| points(i).round() as i16),
            std::array::from_fn(|i| (points(LINE_KINDS + i) / f64::from(STACK_UNIT)).round() as i8),
        )
    }
}

/// The source of `src/newton/players/heuristic/weights.rs`.
impl Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (lines, stacks) = self.rounded();
        writeln!(f, "//! Printed by `cargo run --release --example newton_tune`. Do not edit.\n")?;
        writeln!(f, "#[rustfmt::skip]\npub const LINES: [i16; {LINE_KINDS}] = {lines:?};\n")?;
        writeln!(f, "#[rustfmt::skip]\npub static STACKS: [i8; {STACK_KINDS}] = [")?;
        for row in stacks.chunks(16) {
            writeln!(
                f,
                "   {}",
                row.iter().map(|weight| format!("{weight:4},")).collect::<String>()
            )?;
        }
        writeln!(f, "];")
    }
}
