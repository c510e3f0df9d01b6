//! The state of one thread's search below the root.

use super::line::Lines;
use super::path::Path;
use super::table::Region;
use super::worker::Worker;
use crate::search::Evaluator;
use crate::search::score::{Goal, Value};
use crate::{Adversarial, Side};

/// Alpha and beta. A value between them must be exact, and any other may be a bound.
pub(super) type Window = (Value, Value);

/// Where a position is in the search.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) mover: Side,
    /// Plies left to search; at least one.
    pub(super) depth: u8,
    /// Plies from the root.
    pub(super) ply: u8,
}

/// One thread's search of one tree.
pub(super) struct Tree<'a, 'b, G: Adversarial> {
    pub(super) worker: Worker<'a, 'b, dyn Evaluator<G> + 'a>,
    pub(super) goal: Goal,
    pub(super) lines: &'a mut Lines,
    pub(super) path: &'a mut Path,
    /// The last move to cause a cutoff on the last ply.
    pub(super) killer: Option<G::Move>,
    /// The whole table.
    pub(super) region: Region,
}

impl<'a, 'b, G: Adversarial> Tree<'a, 'b, G> {
    pub(super) fn new(
        worker: Worker<'a, 'b, dyn Evaluator<G> + 'a>,
        goal: Goal,
        lines: &'a mut Lines,
        path: &'a mut Path,
    ) -> Self {
        let region = worker.table.whole();
        Self { worker, goal, lines, path, killer: None, region }
    }
}
