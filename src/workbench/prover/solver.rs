//! Choosing between the prover, which is quick to find a win, and a tablebase, which settles draws.

use std::cell::OnceCell;

use super::checkpoints::Checkpoints;
use crate::search::Evaluator;
use crate::solver::{ExportError, Proof, Prover, Tablebase, Verdict};
use crate::workbench::console::Progress;
use crate::{Adversarial, Limits};

/// The most that a tablebase takes for a position.
const BYTES_PER_POSITION: u64 = 24;
/// A tablebase solves about this many positions in the time of one node of the prover.
const POSITIONS_PER_NODE: u64 = 8;

pub struct Solver<G: Adversarial, E> {
    pub prover: Prover<G, E>,
    pub checkpoints: Checkpoints,
    /// The memory for a tablebase.
    pub bytes: usize,
    pub most_positions_from: fn(&G) -> u64,
    pub small_start: Option<G>,
    pub found: Found<G>,
}

/// What is kept from one game to the next.
pub struct Found<G> {
    /// Emptying a large table is slow, and is skipped unless this is set.
    has_searched: bool,
    /// The tablebase of a small game, once it is needed, if it fits.
    whole_game: OnceCell<Option<Tablebase<G>>>,
    /// The tablebase that gave the last verdict in a larger game, if one did.
    ending: Option<Tablebase<G>>,
}

impl<G> Default for Found<G> {
    fn default() -> Self {
        Self { has_searched: false, whole_game: OnceCell::new(), ending: None }
    }
}

impl<G: Adversarial, E: Evaluator<G>> Solver<G, E> {
    /// The verdict, and the nodes that it took, which are at most `limit`.
    pub fn solve(&mut self, game: &G, limit: u64) -> (Verdict<G::Move>, u64) {
        self.found.ending = None;
        if let Some(table) = self.whole_game() {
            return (table.verdict(game), 0);
        }
        let positions = (self.most_positions_from)(game);
        let trial = positions / POSITIONS_PER_NODE;
        if positions > self.bytes as u64 / BYTES_PER_POSITION || trial + positions > limit {
            return self.prove(game, limit);
        }
        // The prover gets as long as the tablebase would take, and is usually far quicker.
        let (verdict, nodes) = self.prove(game, trial);
        if verdict != Verdict::Unknown {
            return (verdict, nodes);
        }
        self.found.ending = Tablebase::new(game, self.bytes, Limits::new()).ok();
        let (verdict, more_nodes) = match &self.found.ending {
            Some(table) => (table.verdict(game), table.positions() as u64),
            None => self.prove(game, limit - nodes),
        };
        (verdict, nodes + more_nodes)
    }

    /// The proof of the last verdict.
    pub fn export(&self, game: &G) -> Result<Proof<G>, ExportError> {
        match self.found.ending.as_ref().or_else(|| self.whole_game()) {
            Some(table) => table.export(game),
            None => self.prover.export(game),
        }
    }

    pub fn forget(&mut self) {
        if std::mem::take(&mut self.found.has_searched) {
            self.prover.clear();
        }
    }

    pub fn save(&mut self) {
        self.checkpoints.save(&self.prover);
    }

    fn whole_game(&self) -> Option<&Tablebase<G>> {
        let solve = || Tablebase::new(self.small_start.as_ref()?, self.bytes, Limits::new()).ok();
        self.found.whole_game.get_or_init(solve).as_ref()
    }

    /// Runs the prover, pausing whenever a checkpoint is due.
    fn prove(&mut self, game: &G, limit: u64) -> (Verdict<G::Move>, u64) {
        let bar = Progress::counting("nodes");
        self.found.has_searched = true;
        let mut nodes = 0;
        loop {
            let limits = Limits::new().nodes(limit - nodes).stop_when(|| self.checkpoints.is_due());
            let report = self.prover.prove_within(game, limits, |progress| {
                bar.set_count(nodes + progress.nodes);
            });
            nodes += report.map_or(0, |report| report.nodes());
            let verdict = report.map_or(Verdict::Unknown, |report| report.verdict());
            if verdict != Verdict::Unknown || nodes == limit || !self.checkpoints.is_due() {
                return (verdict, nodes);
            }
            self.checkpoints.save(&self.prover);
        }
    }
}
