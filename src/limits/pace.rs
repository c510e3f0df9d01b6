//! How often a search polls: after every step while steps are slow, and seldom while they are fast.

use core::time::Duration;

/// The time to aim for between polls. A clock that is a system call then takes 2% of the time, and
/// a limit of half a millisecond is passed by 3%.
const GAP_NANOS: u32 = 16_000;
/// However fast the steps have been, the next may be slow, so the interval has a ceiling: the one
/// at which reading the clock adds half a nanosecond to each step.
const STEPS_PER_CLOCK_NANO: u32 = 2;
/// The range of that ceiling, for a clock too coarse to time itself, and one that was interrupted.
const CEILINGS: [u32; 2] = [64, 1024];

/// Sets the steps between polls from the time that the last ones took.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    interval: u32,
    ceiling: u32,
    /// The steps and the time at the last poll.
    last: (u64, Duration),
}

impl Pace {
    /// Starts at one step, since nothing is known of their cost.
    pub(super) fn new(clock_cost: Duration) -> Self {
        let ceiling = nanos(clock_cost).saturating_mul(STEPS_PER_CLOCK_NANO);
        Self {
            interval: 0,
            ceiling: ceiling.clamp(CEILINGS[0], CEILINGS[1]),
            last: (0, clock_cost),
        }
    }

    pub(super) fn restart(&mut self) {
        self.interval = 0;
    }

    /// The steps until the next poll. The interval falls at once, but grows by only a half, so that
    /// a few cheap steps among dear ones do not let many dear ones pass unwatched.
    pub(super) fn next_interval(&mut self, steps: u64, elapsed: Duration) -> u64 {
        let (last_steps, last_elapsed) = core::mem::replace(&mut self.last, (steps, elapsed));
        let done = u32::try_from(steps - last_steps).unwrap_or(u32::MAX);
        let fitting =
            done.saturating_mul(GAP_NANOS) / nanos(elapsed.saturating_sub(last_elapsed)).max(1);
        self.interval = fitting.min(self.interval + self.interval / 2 + 1).clamp(1, self.ceiling);
        self.interval.into()
    }
}

fn nanos(time: Duration) -> u32 {
    if time.as_secs() == 0 { time.subsec_nanos() } else { u32::MAX }
}
