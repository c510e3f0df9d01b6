//! Telling a long game from an endless one.

use super::hashing::combine;

/// Every playout may take this many plies. Random games of most kinds are far shorter.
const LEAST_PLIES: u32 = 1024;
/// Until a playout is cut off, the limit is 2 to this power times that.
const FIRST_DOUBLINGS: u32 = 4;
/// The longest playouts are 2 to this power times the least: a quarter of a million plies.
const MOST_DOUBLINGS: u32 = 8;

/// How long a playout may be before it is cut off.
///
/// The limit is at least twice the longest game that has ended. After about one cut-off in eight it
/// is twice the least, after one in sixteen four times, and so on. So a long game is found even
/// among endless ones, which cost about twice the least on average.
#[derive(Clone, Copy, Default)]
pub(crate) struct Horizon {
    longest: u32,
    cut_offs: u32,
}

impl Horizon {
    /// The plies of the longest game that has ended.
    #[inline]
    pub(crate) fn longest(self) -> u32 {
        self.longest
    }

    #[inline]
    pub(crate) fn plies(self) -> u32 {
        // A regular schedule could give every long turn to the same move.
        let doublings = match self.cut_offs {
            0 => FIRST_DOUBLINGS,
            count => combine(0, count.into()).leading_zeros().saturating_sub(2).min(MOST_DOUBLINGS),
        };
        (LEAST_PLIES << doublings).max(self.longest.saturating_mul(2))
    }

    /// A playout that a limit stopped has not ended either, or it would be tried at length for ever.
    #[inline]
    pub(crate) fn record(&mut self, plies: u32, has_ended: bool) {
        if has_ended {
            self.longest = self.longest.max(plies);
        } else {
            self.cut_offs = self.cut_offs.wrapping_add(1);
        }
    }
}
