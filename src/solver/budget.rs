//! Counting nodes, reporting progress and stopping.

use core::ops::ControlFlow;

use super::standing::Standing;

const REPORT_EVERY: u64 = 1 << 12;

/// How far a call to [`Prover::prove`](super::Prover::prove) has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// Positions expanded so far.
    pub nodes: u64,
    /// How many of those expansions proved a win for one side or the other.
    pub proved: u64,
}

pub(super) struct Budget<'a> {
    progress: Progress,
    limit: u64,
    /// The running search hands back control at this count.
    pause: u64,
    observer: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
}

impl<'a> Budget<'a> {
    pub fn new(limit: u64, observer: &'a mut dyn FnMut(Progress) -> ControlFlow<()>) -> Self {
        Self { progress: Progress::default(), limit, pause: limit, observer }
    }

    pub fn nodes(&self) -> u64 {
        self.progress.nodes
    }

    /// Counts one expansion, and returns the count before it.
    #[inline]
    pub fn spend(&mut self) -> u64 {
        self.progress.nodes += 1;
        if self.nodes() % REPORT_EVERY == 0 && (self.observer)(self.progress).is_break() {
            (self.limit, self.pause) = (0, 0);
        }
        self.nodes() - 1
    }

    #[inline]
    pub fn note(&mut self, standing: Standing) {
        self.progress.proved += u64::from(matches!(standing, Standing::Won(_)));
    }

    /// Lets the next search spend up to `nodes` more.
    pub fn allow(&mut self, nodes: u64) {
        self.pause = self.limit.min(self.nodes().saturating_add(nodes));
    }

    #[inline]
    pub fn is_paused(&self) -> bool {
        self.nodes() >= self.pause
    }

    pub fn is_spent(&self) -> bool {
        self.nodes() >= self.limit
    }
}
