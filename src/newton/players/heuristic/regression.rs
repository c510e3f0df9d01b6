//! The heuristic's weights as a value function: logistic regression by AdaGrad.

use core::array::from_fn;
use core::fmt::{self, Display};

use super::features::{Features, LINE_KINDS, STACK_KINDS, STACK_UNIT};
use crate::learn::goal::value_of_log_odds;
use crate::learn::outlook::Values;
use crate::learn::training::function::{Sample, ValueFunction};
use crate::search::{Engine, Estimate, Evaluator, Score, Slot};
use crate::{Limits, Newton, Rng, Side};

/// Points of an estimate in one unit of log-odds.
const POINTS: f32 = 100.0;
/// The first step of each weight, in log-odds. AdaGrad shrinks it as evidence builds up.
const RATE: f32 = 0.2;
/// Each batch forgets this share of that evidence, because the games keep getting better.
const FORGETTING: f32 = 0.002;
const KINDS: usize = LINE_KINDS + STACK_KINDS;

#[derive(Clone)]
pub(crate) struct Regression {
    /// The weights of the lines and then of the stacks, in log-odds.
    exact: [f32; KINDS],
    squared_gradients: [f32; KINDS],
    pub rounded: Weights,
    /// How far it searches to value a position.
    plies: u8,
}

impl Regression {
    pub fn new(plies: u8) -> Self {
        let rounded = Weights { lines: [0; LINE_KINDS], stacks: [0; STACK_KINDS] };
        Self { exact: [0.0; KINDS], squared_gradients: [0.0; KINDS], rounded, plies }
    }
}

impl Values<Newton> for Regression {
    fn value(&self, game: &Newton, _: Option<Side>) -> f32 {
        // With no table, the score is that of plain minimax, however the engine orders its moves.
        let search = |plies| {
            let mut engine = Engine::with_table(self.rounded.by_ref(), [Slot::EMPTY; 0]);
            Some(engine.analyze(game, Limits::new().depth(plies), |_| {})?.score())
        };
        let score = Some(self.plies).filter(|&plies| plies > 0).and_then(search);
        match score.unwrap_or_else(|| Score::Estimate(self.rounded.evaluate(game))) {
            Score::Win(_) => 1.0,
            Score::Loss(_) => -1.0,
            Score::Estimate(estimate) => value_of_log_odds(estimate.get() as f32 / POINTS),
        }
    }
}

impl ValueFunction<Newton> for Regression {
    fn batch_size(&self) -> usize {
        256
    }

    fn fit(&mut self, batch: &[&Sample<Newton>], pace: f32, _: &mut Rng) -> f32 {
        let mut squared_errors = 0.0;
        for Sample { game, value, .. } in batch {
            let features = Features::of(game.own, game.other, game.drop_cells());
            let lines = features.lines.map(f32::from).into_iter().enumerate();
            let inputs = lines.chain(features.stacks.map(|kind| (LINE_KINDS + kind, 1.0)));
            let log_odds = inputs.clone().map(|(kind, input)| self.exact[kind] * input).sum();
            let error = value_of_log_odds(log_odds) - value;
            for (kind, input) in inputs.filter(|&(_, input)| input != 0.0) {
                let gradient = error * input;
                self.squared_gradients[kind] += gradient * gradient;
                let rate = pace * RATE / libm::sqrtf(1.0 + self.squared_gradients[kind]);
                self.exact[kind] -= rate * gradient;
            }
            squared_errors += error * error;
        }
        self.squared_gradients.iter_mut().for_each(|sum| *sum *= 1.0 - FORGETTING);
        let points = |kind: usize, unit: i32| libm::roundf(self.exact[kind] * POINTS / unit as f32);
        self.rounded.lines = from_fn(|kind| points(kind, 1) as i16);
        self.rounded.stacks = from_fn(|kind| points(LINE_KINDS + kind, STACK_UNIT) as i8);
        squared_errors
    }
}

/// Weights for the heuristic. They evaluate as it would, and display as its Rust source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    lines: [i16; LINE_KINDS],
    stacks: [i8; STACK_KINDS],
}

impl Evaluator<Newton> for Weights {
    #[inline]
    fn evaluate(&self, game: &Newton) -> Estimate {
        let features = Features::of(game.own, game.other, game.drop_cells());
        Estimate::new(features.weigh(&self.lines, &self.stacks))
    }
}

impl Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "//! Printed by `cargo run --release --example newton_tune`. Do not edit.\n")?;
        writeln!(
            f,
            "#[rustfmt::skip]\npub const LINES: [i16; {LINE_KINDS}] = {:?};\n",
            self.lines
        )?;
        writeln!(f, "#[rustfmt::skip]\npub static STACKS: [i8; {STACK_KINDS}] = [")?;
        for row in self.stacks.chunks(16) {
            f.write_str("   ")?;
            row.iter().try_for_each(|weight| write!(f, "{weight:4},"))?;
            writeln!(f)?;
        }
        writeln!(f, "];")
    }
}
