//! Choosing a move at random, the better ones more often.

use alloc::vec::Vec;

use crate::Rng;

/// The log-odds below which a move does not fall, so that it can still be drawn when all the
/// better ones are ruled out.
const LEAST_LOG_ODDS: f32 = -40.0;

/// The odds of each move that has not been drawn yet.
#[derive(Clone, Default)]
pub(super) struct Softmax(Vec<f32>);

impl Softmax {
    /// A move that is worse than `best` by `temperature` is drawn e times less often.
    pub fn fill(&mut self, worths: &[f32], best: f32, temperature: f32) {
        let coldness = 1.0 / temperature;
        let odds = |worth: &f32| libm::expf(((worth - best) * coldness).max(LEAST_LOG_ODDS));
        self.0.clear();
        self.0.extend(worths.iter().map(odds));
    }

    /// Draws a move, and never the same one twice.
    pub fn draw(&mut self, rng: &mut Rng) -> Option<usize> {
        let mut left = self.0.iter().sum::<f32>() * uniform(rng);
        let mut drawn = None;
        for (index, &odds) in self.0.iter().enumerate().filter(|(_, odds)| **odds > 0.0) {
            (drawn, left) = (Some(index), left - odds);
            if left <= 0.0 {
                break;
            }
        }
        self.0[drawn?] = 0.0;
        drawn
    }
}

/// A uniform number strictly between 0 and 1.
#[inline]
pub(super) fn uniform(rng: &mut Rng) -> f32 {
    (rng.below(1 << 22) as f32 + 0.5) / (1 << 22) as f32
}
