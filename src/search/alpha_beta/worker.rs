//! What one thread searches with.

use super::ordering::History;
use super::table::Table;
use crate::limits::{Budget, Claims};
use crate::search::Evaluator;

pub(super) struct Worker<'a, 'b, E: ?Sized> {
    pub(super) evaluator: &'a E,
    pub(super) table: Table<'a>,
    pub(super) history: &'a mut History,
    pub(super) budget: &'a mut Budget<'b>,
    /// Where the other threads are, if there are any.
    pub(super) claims: Option<Claims<'a>>,
}

impl<'a, 'b, E> Worker<'a, 'b, E> {
    /// Hides the evaluator's type, so that alpha-beta is compiled once for a game and not again for
    /// each evaluator. The indirect call costs 1% to 3% with the fastest of them.
    pub(super) fn erased<G>(self) -> Worker<'a, 'b, dyn Evaluator<G> + 'a>
    where
        E: Evaluator<G>,
    {
        let Self { evaluator, table, history, budget, claims } = self;
        Worker { evaluator, table, history, budget, claims }
    }
}
