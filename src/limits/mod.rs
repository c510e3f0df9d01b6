//! The one way to stop a search.
//!
//! A caller gives [`Limits`]. A search starts a [`Budget`] from them, and spends it node by node.

mod budget;
mod clock;
mod stop_when;
#[cfg(feature = "std")]
mod team;

use core::fmt::{self, Debug};
use core::time::Duration;

pub(crate) use budget::{Budget, Stopped};
use stop_when::Checked;

/// The deepest search. It bounds the stack, and leaves a bit of each depth byte to the table.
pub(crate) const MAX_DEPTH: u8 = 127;

/// When a search must stop: at the first limit that it reaches.
///
/// Every search in the crate takes the same limits, and says what it counts as a node. One that
/// picks a move gives a legal move under any limit, even zero. On one thread, depth and node limits
/// give the same result on every run and platform.
///
/// ```
/// use std::sync::atomic::{AtomicBool, Ordering};
/// use threeply::Limits;
///
/// let cancelled = AtomicBool::new(false);
/// let limits =
///     Limits::new().depth(12).nodes(1_000_000).stop_when(|| cancelled.load(Ordering::Relaxed));
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Limits<Stop = fn() -> bool>(Checked<Stop>);

/// All of the limits but the caller's closure.
#[derive(Clone, Copy, Debug)]
struct Bounds {
    depth: u8,
    nodes: u64,
    time: Option<Duration>,
    clock: Option<fn() -> Duration>,
    /// Earlier checks that were plain function pointers, newest first.
    pointers: [fn() -> bool; 3],
}

impl Bounds {
    /// Whether there is a depth limit, and none on nodes or time.
    fn is_depth_alone(&self) -> bool {
        self.depth < MAX_DEPTH && self.nodes == u64::MAX && self.time.is_none()
    }
}

impl Limits {
    /// No limit: the search runs until the position is solved or 127 plies deep, which in most
    /// games is for ever.
    pub const fn new() -> Self {
        const NEVER: fn() -> bool = || false;
        let bounds = Bounds {
            depth: MAX_DEPTH,
            nodes: u64::MAX,
            time: None,
            clock: None,
            pointers: [NEVER; 3],
        };
        Self::of(bounds, NEVER)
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
        self.0.parts.bounds.depth = if plies < MAX_DEPTH { plies } else { MAX_DEPTH };
        self
    }

    /// Visits at most this many positions, or runs at most this many simulations.
    pub const fn nodes(mut self, nodes: u64) -> Self {
        self.0.parts.bounds.nodes = nodes;
        self
    }

    /// Stops this long after each search begins.
    ///
    /// There is no system clock without `std`, nor on `wasm32-unknown-unknown`. Give those targets
    /// a [`clock`](Self::clock); until then each node counts as a microsecond, so the search ends.
    pub const fn time(mut self, time: Duration) -> Self {
        self.0.parts.bounds.time = Some(time);
        self
    }

    /// Measures [`time`](Self::time) with `now`, which gives the time since any fixed moment.
    ///
    /// ```
    /// use core::time::Duration;
    /// use threeply::Limits;
    ///
    /// # fn milliseconds_since_start() -> u64 { 0 }
    /// // In a browser, read `performance.now()`; on a microcontroller, a hardware timer.
    /// let limits = Limits::new()
    ///     .time(Duration::from_millis(50))
    ///     .clock(|| Duration::from_millis(milliseconds_since_start()));
    /// ```
    pub const fn clock(mut self, now: fn() -> Duration) -> Self {
        self.0.parts.bounds.clock = Some(now);
        self
    }

    /// Turns a depth limit that stands alone into `per_ply` nodes for each ply, for a search that
    /// never finishes a depth.
    pub(crate) fn nodes_for_depth(self, per_ply: u64) -> Self {
        let bounds @ Bounds { depth, nodes, .. } = self.0.parts.bounds;
        self.nodes(if bounds.is_depth_alone() { per_ply * u64::from(depth) } else { nodes })
    }

    const fn of(bounds: Bounds, stop: Stop) -> Self {
        Self(Checked::new(bounds, stop))
    }
}

impl<Stop: FnMut() -> bool> Limits<Stop> {
    pub(crate) fn by_ref(&mut self) -> Limits<&mut Stop> {
        Limits::of(self.0.parts.bounds, &mut self.0.parts.stop)
    }

    /// Starts the clock.
    pub(crate) fn start(&mut self) -> Budget<'_> {
        Budget::start(self.0.parts.bounds, &mut self.0.parts.stop)
    }
}

impl<Stop> Debug for Limits<Stop> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Bounds { depth, nodes, time, .. } = &self.0.parts.bounds;
        let mut limits = f.debug_struct("Limits");
        limits.field("depth", depth).field("nodes", nodes).field("time", time);
        limits.finish_non_exhaustive()
    }
}
