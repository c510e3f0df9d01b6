//! Dividing the moves of one position among threads.
//!
//! All search its first move, since that is likely to be the only one needed. After it, a thread
//! puts off any move that another has claimed, in the hope that the table will hold its value by
//! then (Weill's ABDADA).

use super::ordering::Batch;
use super::tree::{Frame, Tree, Window};
use crate::Adversarial;
use crate::game::after;
use crate::limits::Claims;
use crate::search::score::Bound;

/// Threads tell each other of positions with at least this many plies left. A shallower one is
/// searched in less time than it takes another core to hear of it.
const PUBLIC_DEPTH: u8 = 4;

/// What the work of the other threads means for the next move.
pub(super) enum Advice {
    Search,
    /// The move has gone to the back of its batch.
    PutOff,
    /// No more moves are needed.
    Settled(Bound),
}

impl<'a, G: Adversarial> Tree<'a, '_, G> {
    /// The claims, if there are other threads to tell of a position with `depth` plies left.
    #[inline]
    pub(super) fn claims_at(&self, depth: u8) -> Option<Claims<'a>> {
        self.worker.claims.filter(|_| depth >= PUBLIC_DEPTH)
    }

    #[inline(never)]
    pub(super) fn consult(
        &self,
        claims: Claims<'_>,
        game: &G,
        (frame, window): (Frame, Window),
        batch: &mut Batch<G::Move>,
        offset: usize,
    ) -> Advice {
        if self.path.is_resuming() {
            return Advice::Search;
        }
        let known = self.worker.table.get(self.region, self.goal.key(game));
        let is_taken = |next: G| claims.is_taken(self.goal.key(&next).bits());
        match known.outside(window, frame.depth, frame.ply) {
            Some(bound) => Advice::Settled(bound),
            None if after(game, batch.get(offset)).is_some_and(is_taken)
                && batch.put_off(offset) =>
            {
                Advice::PutOff
            }
            None => Advice::Search,
        }
    }
}
