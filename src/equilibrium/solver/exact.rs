//! The exact method: counterfactual regret minimisation on the sequence form.
//!
//! It is DCFR+ (Xu and others, 2024), with its authors' exponents. After iteration t, regrets are
//! clipped at zero and shrunk by t^1.5 / (t^1.5 + 1), and the strategy joins the average with the
//! weight t^4. Both let it forget its poor early play.

use alloc::vec;
use alloc::vec::Vec;

use super::problem::Seat;
use super::saving::stored_policy;
use super::sequence_form::{Sequence, SequenceForm};
use super::table::{Cell, match_regrets};
use crate::equilibrium::Bounds;

/// The steps between measurements in a long run, which take about a tenth of a second.
const STEPS_PER_REPORT: u64 = 1 << 27;

pub(super) struct Exact {
    form: SequenceForm,
    /// By sequence: the current probability of its last move, and of all its moves.
    policy: Vec<f64>,
    plan: Vec<f64>,
    /// By sequence. It is all zero between passes.
    values: Vec<f64>,
}

impl Exact {
    pub fn new(form: SequenceForm, cells: &[Cell]) -> Self {
        let mut policy = vec![1.0; form.sequences];
        for decision in form.decisions.iter().flatten() {
            match_regrets(&cells[decision.cells()], &mut policy[decision.sequences()]);
        }
        Self {
            policy,
            plan: form.plan(cells, match_regrets),
            values: vec![0.0; form.sequences],
            form,
        }
    }

    /// Roughly, for a platform with no clock.
    pub fn microseconds_per_iteration(&self) -> u64 {
        self.form.size() / 1000
    }

    /// Measures the strategy as it would be stored.
    pub fn measure(&self, cells: &[Cell]) -> Bounds {
        self.form.measure(&self.form.plan(cells, stored_policy))
    }

    /// How many iterations to run before measuring again, which costs about as much as three.
    pub fn iterations_to_run(&self, done: u64, bounds: Bounds, target: f64) -> u64 {
        // Half as many iterations again seldom gain more than a factor of four.
        let share = if bounds.exploitability() > 4.0 * target { 2 } else { 12 };
        (done / share).max(8).min(STEPS_PER_REPORT / self.form.size()).max(1)
    }

    /// Runs iteration `number`, counted from 1. The second seat answers the first one's new plan.
    pub fn iterate(&mut self, cells: &mut [Cell], number: u64) {
        let number = number as f64;
        let growth = number * number.sqrt();
        let weight = (number * number) * (number * number);
        for seat in [0, 1] {
            self.update_regrets(seat, cells, growth / (growth + 1.0));
            self.update_plan(seat, cells, weight);
        }
    }

    fn update_regrets(&mut self, seat: Seat, cells: &mut [Cell], discount: f64) {
        self.form.add_payoffs(seat, &self.plan, &mut self.values);
        for decision in self.form.decisions[seat].iter().rev() {
            let cells = &mut cells[decision.cells()];
            let policy = &mut self.policy[decision.sequences()];
            let values = &mut self.values[decision.sequences()];
            let mean: f64 = values.iter().zip(&*policy).map(|(value, share)| value * share).sum();
            for (cell, value) in cells.iter_mut().zip(values) {
                let regret = cell.regret + core::mem::take(value) - mean;
                cell.regret = if regret > 0.0 { regret * discount } else { 0.0 };
            }
            match_regrets(cells, policy);
            self.values[decision.parent.index()] += mean;
        }
        self.values[Sequence::EMPTY.index()] = 0.0;
    }

    fn update_plan(&mut self, seat: Seat, cells: &mut [Cell], weight: f64) {
        for decision in &self.form.decisions[seat] {
            let reach = self.plan[decision.parent.index()];
            let shares =
                self.plan[decision.sequences()].iter_mut().zip(&self.policy[decision.sequences()]);
            for (cell, (planned, share)) in cells[decision.cells()].iter_mut().zip(shares) {
                *planned = reach * share;
                cell.weight += weight * *planned;
            }
        }
    }
}
