//! Reports from long work.

use core::ops::ControlFlow;

use super::Error;

/// How far a search has come. The callback that is given it returns
/// [`Break`](ControlFlow::Break) to cancel, and is called many times a second.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// An estimate of the share of the work that is done, from 0 to 1. It never falls.
    pub fraction: f64,
}

/// The caller's progress callback.
pub(super) struct Monitor<'a> {
    callback: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    fraction: f64,
}

impl<'a> Monitor<'a> {
    pub(super) fn new(callback: &'a mut dyn FnMut(Progress) -> ControlFlow<()>) -> Self {
        Self { callback, fraction: 0.0 }
    }

    pub(super) fn report(&mut self, fraction: f64) -> Result<(), Error> {
        self.fraction = fraction.clamp(self.fraction, 1.0);
        match (self.callback)(Progress { fraction: self.fraction }) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Error::Cancelled),
        }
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

    /// The stretch for one of `count` attempts, of which the earliest take longest.
    pub(super) fn turn(self, rank: usize, count: usize) -> Self {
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
