//! What is asked of one position in a null-window search.

use super::super::table::Entry;
use crate::search::score::{Value, WIN};
use crate::{Adversarial, Side};

/// Further than any search looks, and near enough that a win so far off is still a win's value.
const FAR_OFF: u16 = 1000;

/// Where a position is in the search, and the value that its mover is trying to reach.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) mover: Side,
    /// Plies from the root.
    pub(super) ply: u8,
    pub(super) beta: Value,
}

impl Frame {
    /// The frame of a position one move on.
    #[inline]
    pub(super) fn next(self, mover: Side) -> Self {
        let beta = if mover == self.mover { self.beta } else { 1 - self.beta };
        Self { mover, ply: self.ply + 1, beta }
    }

    /// This position's `value`, as `side` sees it.
    #[inline]
    pub(super) fn for_side(self, side: Side, value: Value) -> Value {
        if side == self.mover { value } else { -value }
    }

    /// A bound from the table that answers the question.
    #[inline]
    pub(super) fn settled_by(self, known: Entry) -> Option<Value> {
        known.outside((self.beta - 1, self.beta), 1, self.ply).map(|bound| bound.value)
    }

    /// A bound that answers the question because the side that needs a win cannot get one in time.
    /// The mover must have no winning move.
    #[inline(always)]
    pub(super) fn out_of_time<G: Adversarial>(self, game: &G) -> Option<Value> {
        let win_in = |plies: u16| WIN - Value::from(self.ply) - Value::from(plies.min(FAR_OFF));
        if self.beta > 0 {
            let most = game.soonest_win(self.mover).map_or(0, |plies| win_in(plies.max(2)));
            (most < self.beta).then_some(most)
        } else {
            let soonest = game.soonest_win(self.mover.opponent());
            let least = soonest.map_or(0, |plies| -win_in(plies.max(1)));
            (least >= self.beta).then_some(least)
        }
    }
}
