//! Several threads on one search.
//!
//! Every thread runs the whole search on one shared table. They divide the work by putting off
//! moves that another is busy with, and the first to finish has the answer.

use core::num::NonZeroUsize;
use std::vec::Vec;

use super::engine::{Engine, Slots};
use super::exact::{Answer, SolveError, Test};
use super::ordering::History;
use super::progress::Progress;
use super::table::{SharedTable, Slot, Storage, Table};
use super::worker::Worker;
use crate::Adversarial;
use crate::limits::{Budget, Marks, Stopped, thread_count};
use crate::search::Evaluator;

impl<G: Adversarial + Sync, E: Evaluator<G> + Sync, T: AsMut<[Slot]>> Engine<G, E, T> {
    /// Searches on [up to](crate::Limits#threads) this many threads. Needs the `std` feature.
    ///
    /// For more than one, the table is replaced by an empty one of the same size, which they share.
    /// Wins and losses are as exact as on one thread, and a node limit counts the nodes of all, but
    /// estimates and the choice among equal moves vary from run to run. No thread outlives a call,
    /// and a panic on any of them reaches the caller.
    ///
    /// ```
    /// use threeply::search::{Engine, Limits};
    /// use threeply::{Newton, newton::Heuristic};
    ///
    /// let mut engine = Engine::new(Heuristic).threads(std::thread::available_parallelism()?);
    /// let report = engine.analyze(&Newton::default(), Limits::new().depth(8), |_| {}).unwrap();
    /// assert_eq!(report.depth(), 8);
    /// # Ok::<(), std::io::Error>(())
    /// ```
    #[must_use]
    pub fn threads(mut self, threads: NonZeroUsize) -> Self {
        let (threads, len) = (thread_count(threads), self.slots.table(0).whole().len);
        if threads > 1 || self.on_threads.is_some() {
            // The old table is freed first, since both may not fit in memory.
            drop(self.slots);
            self.slots = Slots::Shared(SharedTable::new(len, threads));
            self.on_threads = Some((run_pass, run_test));
        }
        self
    }
}

impl<E: Sync> Worker<'_, '_, E> {
    /// Runs `lead` here and `help` on each helper, until one of them finishes.
    fn race<Lead, Help: Send>(
        self,
        help: impl Fn(Worker<'_, '_, E>) -> Option<Help> + Sync,
        lead: impl FnOnce(Worker<'_, '_, E>) -> Lead,
    ) -> (Lead, Option<Help>) {
        let Table { storage: Storage::Shared(shared, _), generation } = self.table else {
            return (lead(self), None);
        };
        let Self { evaluator, history, budget, .. } = self;
        let marks = Marks::new();
        let table = |thread| Table { storage: Storage::Shared(shared, thread), generation };
        let claims = |thread| Some(marks.for_thread(thread));
        let helpers: Vec<_> =
            (1..shared.threads()).map(|thread| (thread, history.clone())).collect();
        let help = |(thread, mut history): (usize, History), budget: &mut Budget<'_>| {
            let (table, claims) = (table(thread), claims(thread));
            help(Worker { evaluator, table, history: &mut history, budget, claims })
        };
        let lead = |budget: &mut Budget<'_>| {
            lead(Worker { evaluator, table: table(0), history, budget, claims: claims(0) })
        };
        let (led, helped) = budget.with_helpers(helpers, help, lead);
        (led, helped.into_iter().flatten().next())
    }
}

fn run_pass<G: Adversarial + Sync, E: Evaluator<G> + Sync>(
    progress: &mut Progress,
    worker: Worker<'_, '_, E>,
    game: &G,
) -> Result<(), Stopped> {
    let start = progress.root.clone();
    let help = |worker: Worker<'_, '_, E>| {
        let own: &mut Progress = &mut Progress::<[_; 0]>::new(start.clone());
        own.run_pass(worker, game).ok().map(|()| own.root.clone())
    };
    match worker.race(help, |worker| progress.run_pass(worker, game)) {
        (Err(Stopped), Some(root)) => {
            progress.root = root;
            progress.path.clear();
            Ok(())
        }
        (led, _) => led,
    }
}

fn run_test<G: Adversarial + Sync, E: Evaluator<G> + Sync>(
    test: Test,
    worker: Worker<'_, '_, E>,
    game: &G,
) -> Result<Answer, SolveError> {
    let run = |worker: Worker<'_, '_, E>| test.run(worker, game);
    let help = |worker: Worker<'_, '_, E>| {
        Some(run(worker)).filter(|it| !matches!(it, Err(SolveError::Stopped)))
    };
    match worker.race(help, run) {
        (Err(_), Some(helped)) => helped,
        (led, _) => led,
    }
}
