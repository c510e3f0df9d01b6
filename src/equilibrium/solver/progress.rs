//! What a solver says as it works.

use crate::equilibrium::Bounds;

/// How far a [`Solver`](super::Solver) has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    pub(super) iterations: u64,
    pub(super) views: usize,
    pub(super) share_done: f64,
    pub(super) bounds: Option<Bounds>,
    pub(super) is_full: bool,
}

impl Progress {
    /// The iterations so far, over all runs.
    pub fn iterations(&self) -> u64 {
        self.iterations
    }

    /// The views that have been met. One that forgets counts once for each history that leads to
    /// it. Sampling leaves out those with only one move.
    pub fn views(&self) -> usize {
        self.views
    }

    /// The share of this run's limit on time or nodes that is used, from 0 to 1.
    pub fn share_done(&self) -> f64 {
        self.share_done
    }

    /// How far from perfect the strategy is, or `None` if the game is being sampled.
    pub fn bounds(&self) -> Option<Bounds> {
        self.bounds
    }

    /// Whether sampling has used all the memory allowed, and so learns no further views.
    pub fn is_full(&self) -> bool {
        self.is_full
    }
}
