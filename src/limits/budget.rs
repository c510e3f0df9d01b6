//! What one search has used of its limits.

use core::ops::ControlFlow;

use super::Bounds;
use super::clock::Stopwatch;
#[cfg(feature = "std")]
use super::team::Team;

/// Nodes between polls. Reading the clock costs about as much as one node of alpha-beta.
const POLL_INTERVAL: u64 = 64;

/// A limit was reached.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopped;

/// Counts a search's nodes, and now and then polls the clock and the caller's checks.
/// Once it has stopped, it stays stopped.
pub(crate) struct Budget<'a> {
    pub(super) bounds: Bounds,
    pub(super) stop: &'a mut dyn FnMut() -> bool,
    pub(super) stopwatch: Stopwatch,
    #[cfg(feature = "std")]
    pub(super) team: Option<&'a Team>,
    pub(super) nodes: u64,
    pub(super) next_poll: u64,
    pub(super) interval: u64,
    pub(super) stopped: bool,
}

impl<'a> Budget<'a> {
    pub(super) fn start(bounds: Bounds, stop: &'a mut dyn FnMut() -> bool) -> Self {
        Self {
            bounds,
            stop,
            stopwatch: bounds.time.map_or(Stopwatch::Nodes, |_| Stopwatch::start(bounds.clock)),
            #[cfg(feature = "std")]
            team: None,
            nodes: 0,
            next_poll: 0,
            interval: POLL_INTERVAL,
            stopped: false,
        }
    }

    /// Polls every `nodes` nodes, for a search whose nodes are slow.
    pub(crate) fn poll_every(self, nodes: u64) -> Self {
        Self { interval: nodes.max(1), ..self }
    }

    pub(crate) fn max_depth(&self) -> u8 {
        self.bounds.depth
    }

    pub(crate) fn is_fixed_depth(&self) -> bool {
        self.bounds.is_depth_alone()
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    #[cfg(feature = "alloc")]
    pub(crate) fn is_stopped(&self) -> bool {
        self.stopped
    }

    /// The share of the node or time limit that is used, whichever is more; 0 with neither.
    #[cfg(feature = "alloc")]
    pub(crate) fn share_used(&self) -> f64 {
        let elapsed = || self.stopwatch.elapsed(self.nodes);
        let time = self.bounds.time.map_or(0.0, |time| elapsed().div_duration_f64(time));
        time.max(self.nodes as f64 / self.bounds.nodes as f64).min(1.0)
    }

    /// Asks for one more node.
    #[inline]
    pub(crate) fn spend_node(&mut self) -> Result<(), Stopped> {
        if self.nodes == self.next_poll {
            self.renew()?;
        }
        self.nodes += 1;
        Ok(())
    }

    /// Polls the clock and the caller's checks now, in the middle of long work on one node.
    pub(crate) fn poll(&mut self) -> Result<(), Stopped> {
        let stop = self.stopped
            || self.bounds.time.is_some_and(|time| self.stopwatch.elapsed(self.nodes) >= time)
            || self.bounds.pointers.iter().any(|stop| stop())
            || (self.stop)();
        self.obey(if stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    }

    /// Stops if that is the answer of a progress callback.
    pub(crate) fn obey(&mut self, answer: ControlFlow<()>) -> Result<(), Stopped> {
        if answer.is_continue() {
            return Ok(());
        }
        (self.stopped, self.next_poll) = (true, self.nodes);
        Err(Stopped)
    }

    #[cold]
    fn renew(&mut self) -> Result<(), Stopped> {
        let granted = self.interval.min(self.bounds.nodes - self.nodes);
        #[cfg(feature = "std")]
        let granted = self.team.map_or(granted, |team| team.grant(granted));
        if granted == 0 {
            return self.obey(ControlFlow::Break(()));
        }
        self.poll()?;
        self.next_poll = self.nodes + granted;
        Ok(())
    }
}
