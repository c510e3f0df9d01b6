//! The one way to stop a search.
//!
//! A caller gives [`Limits`]. A search starts a [`Budget`] from them, and spends it node by node.

mod budget;
#[cfg_attr(not(feature = "std"), path = "no_claims.rs")]
mod claims;
mod clock;
mod pace;
mod stop;
#[cfg(feature = "std")]
mod team;

use core::fmt::{self, Debug};
use core::time::Duration;

pub(crate) use budget::{Budget, Stopped};
pub(crate) use claims::Claims;
#[cfg(feature = "std")]
pub(crate) use claims::Marks;
pub use stop::Stop;
#[cfg(feature = "std")]
pub(crate) use team::thread_count;

/// This fits the 1 MiB that a browser or the main thread on Windows has, and leaves room for the
/// caller and for the last ply.
const DEFAULT_STACK: usize = 768 << 10;

/// The deepest search. It leaves a bit of each depth byte to the table.
pub(crate) const MAX_DEPTH: u8 = 127;

/// When a search must stop: at the first limit that it reaches.
///
/// Every search in the crate takes the same limits, and says what it counts as a node. One that
/// picks a move gives a legal move under any limit, even zero. On one thread, depth and node limits
/// give the same result on every run and platform.
///
/// A search times its own nodes, and reads the clock and your checks about every 16 microseconds,
/// or after every node if they take longer. So it stops within about one node of a limit.
///
/// ```
/// use std::sync::atomic::{AtomicBool, Ordering};
/// use threeply::Limits;
///
/// let cancelled = AtomicBool::new(false);
/// let limits =
///     Limits::new().depth(12).nodes(1_000_000).stop_when(|| cancelled.load(Ordering::Relaxed));
/// ```
///
/// # Threads
///
/// The threads of a search share its limits. Wherever the crate takes a number of threads, that is
/// the most that it may use. It uses all of them up to 16, and beyond that no more than the machine
/// has cores, up to 256, since further threads would only take memory.
#[derive(Clone, Copy)]
#[must_use]
pub struct Limits<Checks = fn() -> bool> {
    bounds: Bounds,
    checks: Checks,
}

/// All of the limits but the caller's checks.
#[derive(Clone, Copy, Debug)]
struct Bounds {
    depth: Option<u8>,
    nodes: u64,
    time: Option<Duration>,
    clock: Option<fn() -> Duration>,
    stack: usize,
    has_checks: bool,
}

impl Bounds {
    /// The depth limit, if there is none on nodes or time.
    fn depth_alone(&self) -> Option<u8> {
        self.depth.filter(|_| self.nodes == u64::MAX && self.time.is_none())
    }

    fn needs_polling(&self) -> bool {
        self.time.is_some() || self.has_checks
    }
}

impl Limits {
    /// No limit: the search runs until the position is solved, which in most games is for ever.
    pub const fn new() -> Self {
        let bounds = Bounds {
            depth: None,
            nodes: u64::MAX,
            time: None,
            clock: None,
            stack: DEFAULT_STACK,
            has_checks: false,
        };
        Self { bounds, checks: || false }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::new()
    }
}

impl<Checks> Limits<Checks> {
    /// Looks at most this many plies ahead. Whatever the limit, [`Engine`](crate::search::Engine)
    /// can look no further than 127, and its report gives the depth that it reached.
    pub const fn depth(mut self, plies: u8) -> Self {
        self.bounds.depth = Some(plies);
        self
    }

    /// Visits at most this many positions, or runs at most this many simulations.
    pub const fn nodes(mut self, nodes: u64) -> Self {
        self.bounds.nodes = nodes;
        self
    }

    /// Stops this long after each search begins.
    ///
    /// There is no system clock without `std`, nor on `wasm32-unknown-unknown`. Give those targets
    /// a [`clock`](Self::clock); until then each move that the search tries counts as a microsecond.
    pub const fn time(mut self, time: Duration) -> Self {
        self.bounds.time = Some(time);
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
        self.bounds.clock = Some(now);
        self
    }

    /// Goes no deeper once the search has used this many bytes of stack. The default is 768 KiB.
    ///
    /// Only [`Engine`](crate::search::Engine) recurses. It takes a few copies of the position for
    /// each ply, so the default stops it early only if a position has thousands of bytes.
    pub const fn stack(mut self, bytes: usize) -> Self {
        self.bounds.stack = bytes;
        self
    }

    /// Lowers the node limit to `nodes`, if it is higher.
    pub(crate) fn nodes_at_most(self, nodes: u64) -> Self {
        let nodes = nodes.min(self.bounds.nodes);
        self.nodes(nodes)
    }

    /// Turns a depth limit that stands alone into `per_ply` nodes for each ply, for a search that
    /// never finishes a depth.
    pub(crate) fn nodes_for_depth(self, per_ply: u64) -> Self {
        let nodes = self.bounds.depth_alone().map(|depth| per_ply * u64::from(depth));
        let nodes = nodes.unwrap_or(self.bounds.nodes);
        self.nodes(nodes)
    }

    /// Also stops once `check` returns true. It is called before the first node and then thousands
    /// of times a second. Use it to cancel from another thread. Every earlier check is kept:
    ///
    /// ```
    /// use threeply::search::Engine;
    /// use threeply::{Limits, Newton, newton::Heuristic};
    ///
    /// let limits = Limits::new().stop_when(|| true).stop_when(|| false);
    /// let report = Engine::new(Heuristic).analyze(&Newton::default(), limits, |_| {});
    /// assert_eq!(report.unwrap().nodes(), 0);
    /// ```
    pub fn stop_when<F: FnMut() -> bool>(self, check: F) -> Limits<(Checks, F)> {
        Limits { bounds: Bounds { has_checks: true, ..self.bounds }, checks: (self.checks, check) }
    }
}

impl<Checks: Stop> Limits<Checks> {
    /// Lends these limits to one search, so that checks which cannot be copied serve again.
    pub fn by_ref(&mut self) -> Limits<impl FnMut() -> bool> {
        Limits { bounds: self.bounds, checks: || self.checks.should_stop() }
    }

    /// Starts the clock.
    pub(crate) fn start(&mut self) -> Budget<'_> {
        Budget::start(self.bounds, &mut self.checks)
    }
}

impl<Checks> Debug for Limits<Checks> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Bounds { depth, nodes, time, .. } = &self.bounds;
        let mut limits = f.debug_struct("Limits");
        limits.field("depth", depth).field("nodes", nodes).field("time", time);
        limits.finish_non_exhaustive()
    }
}
