//! What a trainer reports.

use crate::learn::outlook::Chance;

/// How far a training run has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    pub(super) games: u64,
    pub(super) positions: u64,
    pub(super) share_done: f64,
    pub(super) error: f32,
    pub(super) chance: Chance,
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

    /// The root-mean-square error on recent positions, in points, or else where a win is 1 and a
    /// loss -1. It shows how well the model predicts its own games, and only a match shows how well
    /// it plays.
    pub fn error(&self) -> f32 {
        self.error
    }
}
