//! What one search has used of its limits.

use core::time::Duration;

use super::clock::Stopwatch;
use super::pace::Pace;
#[cfg(feature = "std")]
use super::team::Team;
use super::{Bounds, MAX_DEPTH, Stop};

/// A limit was reached.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopped;

/// Counts a search's work, and polls the clock and the caller's checks as often as its [`Pace`]
/// says. Once it has stopped, it stays stopped.
///
/// Work is counted in *steps*: the nodes, and whatever is done within a long node.
pub(crate) struct Budget<'a> {
    pub(super) bounds: Bounds,
    pub(super) stop: &'a mut dyn Stop,
    pub(super) stopwatch: Stopwatch,
    pub(super) pace: Pace,
    #[cfg(feature = "std")]
    pub(super) team: Option<&'a Team>,
    pub(super) nodes: Count,
    /// The steps within nodes.
    pub(super) work: Count,
    /// The nodes that this thread may reach before it asks for more.
    pub(super) granted: u64,
    /// Where the stack was when the search began.
    pub(super) stack_start: usize,
    pub(super) stopped: bool,
    pub(super) out_of_stack: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Count {
    pub(super) done: u64,
    next_poll: u64,
}

impl Count {
    /// The same count, with a poll due at once.
    pub(super) fn due(self) -> Self {
        Self { next_poll: self.done, ..self }
    }
}

impl<'a> Budget<'a> {
    pub(super) fn start(bounds: Bounds, stop: &'a mut dyn Stop) -> Self {
        let stopwatch =
            if bounds.needs_polling() { Stopwatch::start(bounds.clock) } else { Stopwatch::Steps };
        Self {
            bounds,
            stop,
            stopwatch,
            pace: Pace::new(stopwatch.elapsed(0)),
            #[cfg(feature = "std")]
            team: None,
            nodes: Count::default(),
            work: Count::default(),
            granted: 0,
            stack_start: stack_address(),
            stopped: false,
            out_of_stack: false,
        }
    }

    /// The plies that a search may look ahead.
    pub(crate) fn max_depth(&self) -> u8 {
        self.bounds.depth.map_or(MAX_DEPTH, |depth| depth.min(MAX_DEPTH))
    }

    pub(crate) fn is_fixed_depth(&self) -> bool {
        self.bounds.depth_alone().is_some()
    }

    #[inline]
    pub(crate) fn nodes(&self) -> u64 {
        self.nodes.done
    }

    #[cfg(feature = "alloc")]
    pub(crate) fn is_stopped(&self) -> bool {
        self.stopped
    }

    #[cfg(feature = "alloc")]
    pub(crate) fn has_nodes_left(&self) -> bool {
        self.nodes.done < self.bounds.nodes
    }

    /// The share of the node or time limit that is used, whichever is more; 0 with neither.
    #[cfg(feature = "alloc")]
    pub(crate) fn share_used(&self) -> f64 {
        let time = self.bounds.time.map_or(0.0, |time| self.elapsed().div_duration_f64(time));
        time.max(self.nodes() as f64 / self.bounds.nodes as f64).min(1.0)
    }

    /// Asks for one more node.
    #[inline]
    pub(crate) fn spend_node(&mut self) -> Result<(), Stopped> {
        if self.nodes.done == self.nodes.next_poll {
            self.renew()?;
        }
        self.nodes.done += 1;
        Ok(())
    }

    /// Counts steps within a node, such as the plies of a simulation, and polls if that is due.
    /// The node limit takes no account of them. With no clock, they count as time.
    #[inline]
    pub(crate) fn work(&mut self, steps: u64) -> Result<(), Stopped> {
        self.work.done += steps;
        if self.work.done < self.work.next_poll { Ok(()) } else { self.poll_and_pace().map(drop) }
    }

    /// Polls the clock and the caller's checks now.
    pub(crate) fn poll(&mut self) -> Result<(), Stopped> {
        self.poll_at(self.bounds.time.map_or(Duration::ZERO, |_| self.elapsed()))
    }

    /// Goes back to polling after every step, before work whose steps may cost more than the last.
    pub(crate) fn expect_slower_steps(&mut self) {
        self.pace.restart();
        (self.nodes, self.work) = (self.nodes.due(), self.work.due());
    }

    /// Asks for room to recurse once more.
    #[inline(always)]
    pub(crate) fn descend(&mut self) -> Result<(), Stopped> {
        if stack_address().abs_diff(self.stack_start) <= self.bounds.stack {
            return Ok(());
        }
        self.out_of_stack = true;
        Err(self.halt())
    }

    /// Whether it was the stack that stopped the search, which more time would not help.
    pub(crate) fn is_out_of_stack(&self) -> bool {
        self.out_of_stack
    }

    /// Stops if that is the answer of a callback.
    #[cfg(feature = "alloc")]
    pub(crate) fn obey(&mut self, answer: core::ops::ControlFlow<()>) -> Result<(), Stopped> {
        if answer.is_continue() { Ok(()) } else { Err(self.halt()) }
    }

    fn halt(&mut self) -> Stopped {
        (self.stopped, self.nodes, self.work) = (true, self.nodes.due(), self.work.due());
        Stopped
    }

    fn steps(&self) -> u64 {
        self.nodes.done + self.work.done
    }

    fn elapsed(&self) -> Duration {
        self.stopwatch.elapsed(self.steps())
    }

    fn poll_at(&mut self, elapsed: Duration) -> Result<(), Stopped> {
        let is_late = self.bounds.time.is_some_and(|time| elapsed >= time);
        if self.stopped || is_late || self.stop.should_stop() { Err(self.halt()) } else { Ok(()) }
    }

    /// Polls, and gives the steps until the next poll.
    #[cold]
    fn poll_and_pace(&mut self) -> Result<u64, Stopped> {
        let elapsed = self.elapsed();
        self.poll_at(elapsed)?;
        let interval = match self.bounds.needs_polling() {
            true => self.pace.next_interval(self.steps(), elapsed),
            false => u64::MAX,
        };
        self.work.next_poll = self.work.done.saturating_add(interval);
        self.nodes.next_poll = self.nodes.done.saturating_add(interval).min(self.granted);
        Ok(interval)
    }

    #[cold]
    fn renew(&mut self) -> Result<(), Stopped> {
        let (interval, done) = (self.poll_and_pace()?, self.nodes.done);
        let wanted = interval.min(self.bounds.nodes - done).saturating_sub(self.granted - done);
        #[cfg(feature = "std")]
        let wanted = self.team.map_or(wanted, |team| team.grant(wanted));
        self.granted += wanted;
        self.nodes.next_poll = done.saturating_add(interval).min(self.granted);
        if self.granted == done { Err(self.halt()) } else { Ok(()) }
    }
}

#[inline(always)]
fn stack_address() -> usize {
    let local = 0u8;
    (&raw const local).addr()
}
