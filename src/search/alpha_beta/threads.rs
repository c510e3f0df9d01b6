//! Several threads on one search.
//!
//! Every thread runs the whole search on one shared table. They divide the work by putting off
//! moves that another is busy with, and the first to finish has the answer.

use core::num::NonZeroUsize;
use std::vec::Vec;

use super::exact::{Answer, SolveError, Test};
use super::line::Lines;
use super::ordering::History;
use super::path::Path;
use super::root::Question;
use super::table::{SharedTable, Storage, Table};
use super::tree::Worker;
use super::{Engine, Progress, Slot};
use crate::Adversarial;
use crate::limits::{Budget, Stopped};
use crate::search::threaded::Parallel;
use crate::search::{Evaluator, Threaded};

type RunPass<G, E> =
    fn(Worker<'_, '_, E>, &Question<'_, G>, &mut Progress<'_>) -> Result<(), Stopped>;

type RunTest<G, E> = fn(Worker<'_, '_, E>, &G, Test) -> Result<Answer, SolveError>;

/// The steps of a search that several threads take together.
pub(super) struct Together<G, E> {
    pub(super) run_pass: RunPass<G, E>,
    pub(super) run_test: RunTest<G, E>,
}

impl<G: Adversarial, E: Evaluator<G>> Parallel<G, E> for Together<G, E> {
    fn new() -> Self
    where
        G: Send + Sync,
        E: Sync,
    {
        Self { run_pass, run_test }
    }
}

impl<G: Adversarial, E: Evaluator<G>, T> Engine<G, E, T> {
    /// `None` if the engine has one thread.
    pub(super) fn together(&self) -> Option<Together<G, E>> {
        self.shared.as_ref().and(E::parallel())
    }
}

impl<G: Adversarial + Send + Sync, E: Evaluator<G> + Sync, T: AsMut<[Slot]>> Engine<G, E, T> {
    /// An engine that searches on this many threads, up to 256. Needs the `std` feature.
    ///
    /// It has a new, empty table of the same size, which the threads share. Wins and losses are as
    /// exact as on one thread, and a node limit counts the nodes of all. With more than one thread,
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
    pub fn threads(mut self, threads: NonZeroUsize) -> Engine<G, Threaded<E>> {
        let len = self.shared.take().map_or(self.slots.as_mut().len(), |old| old.len());
        drop(self.slots);
        let (evaluator, threads) = (Threaded(self.evaluator), crate::limits::thread_count(threads));
        if threads == 1 {
            return Engine::with_table(evaluator, std::vec![Slot::EMPTY; len]);
        }
        let shared = Some(SharedTable::new(len, threads));
        Engine { shared, ..Engine::with_table(evaluator, Vec::new()) }
    }
}

impl<E: Sync> Worker<'_, '_, E> {
    /// Runs `lead` here and `help` on each helper, until one of them finishes.
    pub(super) fn race<Lead, Help: Send>(
        self,
        help: impl Fn(Worker<'_, '_, E>) -> Option<Help> + Sync,
        lead: impl FnOnce(Worker<'_, '_, E>) -> Lead,
    ) -> (Lead, Option<Help>) {
        let Table { storage: Storage::Shared(shared, _), generation } = self.table else {
            return (lead(self), None);
        };
        let Self { evaluator, history, budget, .. } = self;
        let table = |thread| Table { storage: Storage::Shared(shared, thread), generation };
        let helpers: Vec<_> =
            (1..shared.threads()).map(|thread| (thread, history.clone())).collect();
        let help = |(thread, mut history): (usize, History), budget: &mut Budget<'_>| {
            help(Worker { evaluator, table: table(thread), history: &mut history, budget })
        };
        let lead =
            |budget: &mut Budget<'_>| lead(Worker { evaluator, table: table(0), history, budget });
        let (led, helped) = budget.with_helpers(helpers, help, lead);
        (led, helped.into_iter().flatten().next())
    }
}

fn run_pass<G: Adversarial + Sync, E: Evaluator<G> + Sync>(
    worker: Worker<'_, '_, E>,
    question: &Question<'_, G>,
    progress: &mut Progress<'_>,
) -> Result<(), Stopped> {
    let start = progress.root.clone();
    let help = |worker: Worker<'_, '_, E>| {
        let (mut root, mut lines, mut path) = (start.clone(), Lines::EMPTY, Path::<[_; 0]>::new());
        let mut progress = Progress { root: &mut root, lines: &mut lines, path: &mut path };
        progress.run_pass(worker, question).ok().map(|()| root)
    };
    match worker.race(help, |worker| progress.run_pass(worker, question)) {
        (Err(Stopped), Some(root)) => {
            *progress.root = root;
            progress.path.clear();
            Ok(())
        }
        (led, _) => led,
    }
}

fn run_test<G: Adversarial + Sync, E: Evaluator<G> + Sync>(
    worker: Worker<'_, '_, E>,
    game: &G,
    test: Test,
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
