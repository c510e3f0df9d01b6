//! The state of one thread's search to the end of the game.

use super::super::table::Region;
use super::super::worker::Worker;
use crate::search::score::{Goal, Value};
use crate::{Adversarial, Key};

/// A lower bound and the index of a move that is worth it, or else an upper bound.
#[derive(Clone, Copy)]
pub(in crate::search) struct Answer {
    pub(in crate::search) value: Value,
    pub(in crate::search) best_move: Option<usize>,
}

pub(super) struct Search<'a, 'b, E, const POINTS: bool> {
    pub(super) worker: Worker<'a, 'b, E>,
    /// The parts of the table for positions near the horizon, and for the rest.
    pub(super) regions: [Region; 2],
    /// The first ply that is near the horizon.
    pub(super) near_ply: Value,
}

impl<E, const POINTS: bool> Search<'_, '_, E, POINTS> {
    pub(super) const GOAL: Goal = if POINTS { Goal::Points } else { Goal::Win };

    /// Symmetric positions number their moves differently, so these entries are kept apart from
    /// those of the search that plays, which takes its best moves from the table.
    #[inline(always)]
    pub(super) fn key<G: Adversarial>(game: &G) -> Key {
        game.symmetric_key().variant(2 + Self::GOAL as u64)
    }

    #[inline]
    pub(super) fn is_far(&self, ply: u8) -> bool {
        Value::from(ply) < self.near_ply
    }

    #[inline]
    pub(super) fn region(&self, ply: u8) -> Region {
        self.regions[usize::from(self.is_far(ply))]
    }
}
