//! Reports from long work.

use crate::limits::{Budget, Stopped};

/// How far a search has come. It is reported many times a second.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// An estimate of the share of the work that is done, from 0 to 1. It never falls.
    pub fraction: f64,
}

/// The caller's limits and progress callback.
pub(super) struct Monitor<'a, 'b> {
    pub(super) budget: Budget<'a>,
    callback: &'b mut dyn FnMut(Progress),
    fraction: f64,
}

impl<'a, 'b> Monitor<'a, 'b> {
    pub(super) fn new(budget: Budget<'a>, callback: &'b mut dyn FnMut(Progress)) -> Self {
        Self { budget, callback, fraction: 0.0 }
    }

    /// Tells the caller, and polls the limits.
    pub(super) fn report(&mut self, fraction: f64) -> Result<(), Stopped> {
        self.fraction = fraction.clamp(self.fraction, 1.0);
        (self.callback)(Progress { fraction: self.fraction });
        self.budget.poll()
    }
}

/// The stretch of the progress bar that one piece of work covers.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) start: f64,
    width: f64,
}

impl Span {
    pub(super) const WHOLE: Self = Self { start: 0.0, width: 1.0 };

    /// The stretch for one of `count` attempts, of which the earliest take longest: the first
    /// tenth of them gets half of it.
    pub(super) fn attempt(self, rank: usize, count: usize) -> Self {
        let edge = |rank: usize| {
            let even = rank as f64 / count as f64;
            self.width * even / (0.1 + 0.9 * even)
        };
        Self { start: self.start + edge(rank), width: edge(rank + 1) - edge(rank) }
    }

    /// Hands out stretches in turn, for efforts that sum to at most `total`.
    pub(super) fn divide(self, total: f64) -> impl FnMut(f64) -> Self {
        let mut end = self.start;
        move |effort| {
            let piece = Self { start: end, width: self.width * effort / total };
            end += piece.width;
            piece
        }
    }
}
