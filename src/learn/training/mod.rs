//! The one training loop, and the network that usually learns in it.
//!
//! | Part | Files |
//! |---|---|
//! | The loop, for any [`Student`] | `session`, `self_play`, `judge`, `lottery`, `targets`, `survey` |
//! | A network as a student | `learner`, `weights`, `gradient`, `optimizer`, `factors`, `block` |
//! | A network for a described game | `trainer`, `wiring`, `tuples`, `symmetry` |

mod block;
mod factors;
mod gradient;
mod judge;
mod learner;
mod lottery;
mod optimizer;
mod self_play;
mod session;
mod survey;
mod symmetry;
mod targets;
mod trainer;
mod tuples;
mod weights;
mod wiring;

pub(crate) use factors::Factors;
pub(crate) use learner::{Inputs, Learner};
pub(crate) use self_play::Course;
pub(crate) use session::Crew;
pub(crate) use survey::Survey;
pub(crate) use targets::value_of_log_odds;
pub use trainer::Trainer;
pub(crate) use weights::Weights;

use crate::Rng;

/// A position, and the value that it should have for the player to move.
#[derive(Clone)]
pub(crate) struct Sample<G> {
    pub game: G,
    pub value: f32,
}

/// Anything that can judge positions and be corrected.
pub(crate) trait Student<G>: Clone {
    /// The positions to study at a time.
    fn batch_size(&self) -> usize;

    /// The value of an unfinished position for the player to move, from -1 to 1.
    fn value(&self, game: &G) -> f32;

    /// Moves towards the values of `batch`, at `pace` times the highest learning rate.
    /// Returns the sum of the squared errors.
    fn study(&mut self, batch: &[Sample<G>], pace: f32, rng: &mut Rng) -> f32;
}

/// How far a training run has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    games: u64,
    positions: u64,
    share_done: f64,
    error: f32,
}

impl Progress {
    /// The games played in this run.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The positions that those games gave to learn from.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// The share of the time or of the games that is used, from 0 to 1. It is 0 with neither limit.
    pub fn share_done(&self) -> f64 {
        self.share_done
    }

    /// The root-mean-square error on recent positions, where a win is 1 and a loss -1. It shows how
    /// well the model predicts its own games, and only a match shows how well it plays.
    pub fn error(&self) -> f32 {
        self.error
    }
}

/// A uniform number strictly between 0 and 1.
#[inline]
fn uniform(rng: &mut Rng) -> f32 {
    (rng.below(1 << 22) as f32 + 0.5) / (1 << 22) as f32
}
