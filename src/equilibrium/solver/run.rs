//! A solver's work so far, and the loops that add to it.

use alloc::vec::Vec;

use super::exact::Exact;
use super::problem::Problem;
use super::sampled::Sampler;
use super::table::{Place, Table};
use super::walk::walk;
use super::{Progress, SolveError, Solver, saving};
use crate::Simulate;
use crate::equilibrium::fingerprint::Fingerprint;
use crate::equilibrium::format::Header;
use crate::equilibrium::{Bounds, CoarseView, Strategy, StrategyError};
use crate::limits::Budget;

/// The plies sampled between reports, which take about a tenth of a second.
const PLIES_PER_REPORT: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Method {
    Either,
    Exact { target: f64 },
    Sampled,
}

/// The work so far.
pub(super) struct Run {
    table: Table,
    iterations: u64,
    /// Only a run by the exact method has them.
    bounds: Option<Bounds>,
    /// A checkpoint does not hold it, so it is missing until the game has been walked again.
    exact: Option<Exact>,
}

/// Settles the method, and walks the game if that is needed. An error leaves `run` as it was.
pub(super) fn prepare<'a, G: Simulate>(
    run: &'a mut Option<Run>,
    method: Method,
    problem: &mut Problem<'_, G>,
    budget: &mut Budget<'_>,
) -> Result<&'a mut Run, SolveError> {
    let was_exact = run.as_ref().map(Run::is_exact);
    let may_be_exact = match (method, was_exact) {
        (Method::Exact { target }, _) if target.is_nan() || target < Solver::<G>::MIN_TARGET => {
            return Err(SolveError::Target);
        }
        (Method::Exact { .. }, Some(false)) | (Method::Sampled, Some(true)) => {
            return Err(SolveError::OtherMethod);
        }
        _ => method != Method::Sampled && was_exact != Some(false),
    };
    if may_be_exact && run.as_ref().is_none_or(|run| run.exact.is_none()) {
        match walk(problem, budget, &mut |_, _| Ok(())) {
            Ok((mut table, form)) => {
                let iterations = run.as_ref().map_or(0, |saved| saved.copy_to(&mut table));
                let exact = Some(Exact::new(form, &table.cells));
                *run = Some(Run { table, iterations, bounds: None, exact });
            }
            Err(cause) if cause.leaves_sampling() && method == Method::Either && run.is_none() => {}
            Err(cause) => return Err(cause),
        }
    }
    Ok(run.get_or_insert_with(|| Run {
        table: Table::default(),
        iterations: 0,
        bounds: None,
        exact: None,
    }))
}

impl Run {
    /// The run in a checkpoint, whose `header` has been checked.
    pub fn read(header: &Header, bytes: &[u8]) -> Result<Self, StrategyError> {
        let Header { iterations, bounds, .. } = *header;
        Ok(Self { table: saving::read(header, bytes)?, iterations, bounds, exact: None })
    }

    pub fn is_exact(&self) -> bool {
        self.exact.is_some() || self.bounds.is_some()
    }

    /// Copies what has been learnt to the same rows of `table`, and gives the iterations.
    fn copy_to(&self, table: &mut Table) -> u64 {
        for row in &table.rows {
            let Place::Row(saved) = self.table.named(row.name) else { continue };
            let saved = &self.table.cells[self.table.rows[saved].cells()];
            table.cells[row.cells()].iter_mut().zip(saved).for_each(|(cell, saved)| *cell = *saved);
        }
        self.iterations
    }

    pub fn iterate(
        &mut self,
        target: f64,
        budget: &mut Budget<'_>,
        progress: &mut dyn FnMut(Progress),
    ) {
        let Self { table, iterations, exact: Some(exact), .. } = self else { return };
        let views = table.rows.len();
        budget.expect_slower_steps();
        loop {
            let bounds = exact.measure(&table.cells);
            self.bounds = Some(bounds);
            let share_done = budget.share_used();
            progress(Progress {
                iterations: *iterations,
                views,
                share_done,
                bounds: self.bounds,
                is_full: false,
            });
            if bounds.exploitability() <= target || budget.is_stopped() {
                return;
            }
            for _ in 0..exact.iterations_to_run(*iterations, bounds, target) {
                if budget.spend_node().is_err() {
                    break;
                }
                *iterations = iterations.saturating_add(1);
                exact.iterate(&mut table.cells, *iterations);
                let _ = budget.work(exact.microseconds_per_iteration());
            }
        }
    }

    pub fn sample<G: Simulate>(
        &mut self,
        problem: &mut Problem<'_, G>,
        seed: u64,
        budget: &mut Budget<'_>,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<(), SolveError> {
        let mut sampler = Sampler::new(problem, &mut self.table, budget);
        while !sampler.budget.is_stopped() {
            let report_at = sampler.plies + PLIES_PER_REPORT;
            while sampler.plies < report_at && sampler.budget.spend_node().is_ok() {
                self.iterations = self.iterations.saturating_add(1);
                match sampler.iterate(seed, self.iterations) {
                    Ok(()) | Err(SolveError::Stopped) => {}
                    Err(cause) => return Err(cause),
                }
            }
            let (views, share_done) = (sampler.table.rows.len(), sampler.budget.share_used());
            progress(Progress {
                iterations: self.iterations,
                views,
                share_done,
                bounds: None,
                is_full: sampler.is_full,
            });
        }
        Ok(())
    }

    pub fn strategy<G: Simulate>(
        &self,
        rules: &G::Rules,
        coarse: Option<CoarseView<G>>,
        is_checkpoint: bool,
    ) -> Strategy<G, Vec<u8>> {
        let (fingerprint, Self { iterations, bounds, .. }) =
            (Fingerprint::of::<G>(rules, coarse), self);
        let mut header = Header {
            fingerprint,
            iterations: *iterations,
            bounds: *bounds,
            is_checkpoint,
            rows: 0,
            cells: 0,
        };
        let bytes = saving::write(&mut header, &self.table);
        Strategy::checked(header, coarse, bytes)
    }
}
