//! A cap on the search for secrets that fit, which has no useful bound of its own.

use crate::limits::{Budget, Stopped};

/// Steps between polls of the caller's limits: about a millisecond, and more than it takes to find
/// a secret in the usual games, so that those get a guess under any limit.
const POLL_INTERVAL: u64 = 1 << 16;

/// Counts the values tried by [`Candidates`](super::Candidates), and work of a like size.
pub(super) struct Steps<'a, 'b> {
    used: u64,
    allowed: u64,
    budget: &'a mut Budget<'b>,
}

impl<'a, 'b> Steps<'a, 'b> {
    pub(super) fn new(allowed: u64, budget: &'a mut Budget<'b>) -> Self {
        Self { used: 0, allowed, budget }
    }

    /// Fails once the steps are used up, or the budget has stopped.
    #[inline]
    pub(super) fn spend(&mut self, steps: u64) -> Result<(), Stopped> {
        let polls = self.used / POLL_INTERVAL;
        self.used += steps;
        if self.used > self.allowed {
            Err(Stopped)
        } else if self.used / POLL_INTERVAL > polls {
            self.budget.poll()
        } else {
            Ok(())
        }
    }
}
