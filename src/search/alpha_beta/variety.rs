//! Varying the choice among moves that are nearly as good as each other, so that one winning line
//! does not beat the engine for ever.

use crate::game::after;
use crate::search::Evaluator;
use crate::search::score::Value;
use crate::{Adversarial, Key, Rng};

/// Enough moves to show the evaluator's scale, and few enough to cost no more than a node or two.
const SAMPLE: usize = 16;
/// A player's first few moves get this many times the bonus. They decide whether games differ, and
/// an estimate means least there.
const OPENING_TURNS: usize = 3;
const OPENING_FACTOR: u32 = 4;

/// A random bonus for each move at the root.
#[derive(Clone, Copy, Default)]
pub(super) struct Variety {
    seed: u64,
    most: u32,
}

impl Variety {
    /// Evaluators have no common scale, so the greatest bonus is `percent` of the amount by which
    /// the estimate after one of these moves usually differs from their median. `turn` counts the
    /// player's moves from 1.
    pub(super) fn new<G: Adversarial>(
        game: &G,
        evaluator: &impl Evaluator<G>,
        percent: u32,
        turn: usize,
        rng: &mut Rng,
    ) -> Self {
        let estimate = |mv| {
            let next = after(game, mv)?;
            let sign = if next.status().turn()? == game.status().turn()? { 1 } else { -1 };
            Some(sign * evaluator.evaluate(&next).get())
        };
        let mut sample = [0; SAMPLE];
        let estimates = game.distinct_moves().take(SAMPLE).filter_map(estimate);
        let len =
            sample.iter_mut().zip(estimates).map(|(place, estimate)| *place = estimate).count();
        let sample = &mut sample[..len.max(1)];
        let middle = median(sample);
        sample.iter_mut().for_each(|estimate| *estimate = (*estimate - middle).abs());
        let percent = if turn <= OPENING_TURNS { OPENING_FACTOR * percent } else { percent };
        Self { seed: rng.bits(), most: (median(sample) as u32 * percent).div_ceil(100) }
    }

    pub(super) fn bonus(self, index: usize) -> Value {
        (Key::new(self.seed ^ index as u64).bits() as u32 % (self.most + 1)) as Value
    }
}

fn median(values: &mut [Value]) -> Value {
    values.sort_unstable();
    values[values.len() / 2]
}
