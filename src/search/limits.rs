//! When a search must stop.

use core::fmt::{self, Debug};
#[cfg(feature = "std")]
use std::time::{Duration, Instant};

/// The deepest search. It bounds the stack, and leaves a bit of each depth byte to the table.
pub(super) const MAX_DEPTH: u8 = 127;

/// Nodes between looks at the clock and at the caller's check.
const POLL_INTERVAL: u64 = 64;

/// When an [`Engine`](super::Engine) must stop: at the first limit that it reaches.
///
/// Any limit, even zero, still gives a legal move. Depth and node limits give the same result on
/// every run and platform.
///
/// ```
/// use std::sync::atomic::{AtomicBool, Ordering};
/// use threeply::search::Limits;
///
/// let cancelled = AtomicBool::new(false);
/// let limits =
///     Limits::new().depth(12).nodes(1_000_000).stop_when(|| cancelled.load(Ordering::Relaxed));
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Limits<Stop = fn() -> bool> {
    bounds: Bounds,
    stop: Stop,
}

#[derive(Clone, Copy, Debug)]
struct Bounds {
    depth: u8,
    nodes: u64,
    #[cfg(feature = "std")]
    time: Option<Duration>,
}

impl Limits {
    /// No limit: the search runs until the position is solved or 127 plies deep, which in most
    /// games is for ever.
    pub const fn new() -> Self {
        let bounds = Bounds {
            depth: MAX_DEPTH,
            nodes: u64::MAX,
            #[cfg(feature = "std")]
            time: None,
        };
        Self { bounds, stop: || false }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::new()
    }
}

impl<Stop> Limits<Stop> {
    /// Looks at most this many plies ahead. More than 127 means 127.
    pub const fn depth(mut self, plies: u8) -> Self {
        self.bounds.depth = if plies < MAX_DEPTH { plies } else { MAX_DEPTH };
        self
    }

    /// Visits at most this many positions.
    pub const fn nodes(mut self, nodes: u64) -> Self {
        self.bounds.nodes = nodes;
        self
    }

    /// Stops this long after each search begins. The clock is read every 64 nodes.
    #[cfg(feature = "std")]
    pub const fn time(mut self, time: Duration) -> Self {
        self.bounds.time = Some(time);
        self
    }

    /// Stops once `stop` returns true. It is called before the first node and then every 64.
    /// Use it to cancel from another thread, or to read a hardware timer.
    pub fn stop_when<F: FnMut() -> bool>(self, stop: F) -> Limits<F> {
        Limits { bounds: self.bounds, stop }
    }
}

impl<Stop: FnMut() -> bool> Limits<Stop> {
    pub(super) fn by_ref(&mut self) -> Limits<&mut Stop> {
        Limits { bounds: self.bounds, stop: &mut self.stop }
    }

    /// Starts the clock.
    pub(super) fn start(&mut self) -> Budget<'_> {
        Budget {
            bounds: self.bounds,
            stop: &mut self.stop,
            #[cfg(feature = "std")]
            deadline: self.bounds.time.and_then(|time| Instant::now().checked_add(time)),
            nodes: 0,
            next_poll: 0,
        }
    }
}

impl<Stop> Debug for Limits<Stop> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Limits").field("bounds", &self.bounds).finish_non_exhaustive()
    }
}

/// A limit was reached.
pub(super) struct Stopped;

/// What one search has used of its limits.
pub(super) struct Budget<'a> {
    bounds: Bounds,
    stop: &'a mut dyn FnMut() -> bool,
    #[cfg(feature = "std")]
    deadline: Option<Instant>,
    nodes: u64,
    next_poll: u64,
}

impl Budget<'_> {
    pub(super) fn max_depth(&self) -> u8 {
        self.bounds.depth
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    #[inline]
    pub(super) fn spend_node(&mut self) -> Result<(), Stopped> {
        if self.nodes == self.next_poll {
            self.poll()?;
        }
        self.nodes += 1;
        Ok(())
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Stopped> {
        #[cfg(feature = "std")]
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return Err(Stopped);
        }
        if self.nodes == self.bounds.nodes || (self.stop)() {
            return Err(Stopped);
        }
        self.next_poll = self.bounds.nodes.min(self.nodes + POLL_INTERVAL);
        Ok(())
    }
}
