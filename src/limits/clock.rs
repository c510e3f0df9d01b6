//! Measuring the time that a search has taken.

use core::time::Duration;

/// `Instant::now` panics on a target with no operating system to ask.
const HAS_SYSTEM_CLOCK: bool = cfg!(all(feature = "std", not(target_os = "unknown")));

/// The moment at which a search began.
#[derive(Clone, Copy)]
pub(super) enum Stopwatch {
    #[cfg(feature = "std")]
    System(std::time::Instant),
    Callers {
        now: fn() -> Duration,
        start: Duration,
    },
    /// Counts each step of work as a microsecond, about what one takes in a browser.
    Steps,
}

impl Stopwatch {
    pub(super) fn start(clock: Option<fn() -> Duration>) -> Self {
        match (clock, HAS_SYSTEM_CLOCK) {
            (Some(now), _) => Self::Callers { now, start: now() },
            #[cfg(feature = "std")]
            (None, true) => Self::System(std::time::Instant::now()),
            (None, _) => Self::Steps,
        }
    }

    pub(super) fn elapsed(self, steps: u64) -> Duration {
        match self {
            #[cfg(feature = "std")]
            Self::System(start) => start.elapsed(),
            // A timer that has wrapped round must end the search, not prolong it.
            Self::Callers { now, start } => now().checked_sub(start).unwrap_or(Duration::MAX),
            Self::Steps => Duration::from_micros(steps),
        }
    }
}
