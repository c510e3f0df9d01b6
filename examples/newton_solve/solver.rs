//! Choosing between the prover, which is quick to find a win, and a tablebase, which settles draws.

use std::cell::OnceCell;

use threeply::newton::{Column, Guide, Move};
use threeply::solver::{ExportError, Proof, Prover, Tablebase, Verdict};
use threeply::workbench::console::Progress;
use threeply::{Limits, Newton, Side};

use crate::resume::Checkpoints;

/// A board of up to this many rows is solved whole, which takes under a second.
const WHOLE_BOARD_ROWS: u8 = 4;
/// The most that a tablebase takes for a position.
const BYTES_PER_POSITION: u64 = 24;
/// A tablebase solves about this many positions in the time of one node of the prover.
const POSITIONS_PER_NODE: u64 = 8;

pub struct Solver {
    prover: Prover<Newton, Guide>,
    /// Emptying a large table is slow, and is skipped unless this is set.
    has_searched: bool,
    checkpoints: Checkpoints,
    /// The memory for a tablebase.
    bytes: usize,
    /// The tablebase of a low board, once it is needed, if it fits.
    whole_board: OnceCell<Option<Tablebase<Newton>>>,
    /// The tablebase that gave the last verdict on a higher board, if one did.
    ending: Option<Tablebase<Newton>>,
}

impl Solver {
    pub fn new(prover: Prover<Newton, Guide>, checkpoints: Checkpoints, bytes: usize) -> Self {
        Self {
            prover,
            has_searched: false,
            checkpoints,
            bytes,
            whole_board: OnceCell::new(),
            ending: None,
        }
    }

    /// The verdict, and the nodes that it took, which are at most `limit`.
    pub fn solve(&mut self, game: &Newton, limit: u64) -> (Verdict<Move>, u64) {
        self.ending = None;
        if let Some(table) = self.whole_board(game) {
            return (table.verdict(game), 0);
        }
        let positions = most_positions_from(game);
        let trial = positions / POSITIONS_PER_NODE;
        if positions > self.bytes as u64 / BYTES_PER_POSITION || trial + positions > limit {
            return self.prove(game, limit);
        }
        // The prover gets as long as the tablebase would take, and is usually far quicker.
        let (verdict, nodes) = self.prove(game, trial);
        if verdict != Verdict::Unknown {
            return (verdict, nodes);
        }
        self.ending = Tablebase::new(game, self.bytes, Limits::new()).ok();
        let (verdict, more_nodes) = match &self.ending {
            Some(table) => (table.verdict(game), table.positions() as u64),
            None => self.prove(game, limit - nodes),
        };
        (verdict, nodes + more_nodes)
    }

    /// The proof of the last verdict.
    pub fn export(&self, game: &Newton) -> Result<Proof<Newton>, ExportError> {
        match self.ending.as_ref().or_else(|| self.whole_board(game)) {
            Some(table) => table.export(game),
            None => self.prover.export(game),
        }
    }

    pub fn forget(&mut self) {
        if std::mem::take(&mut self.has_searched) {
            self.prover.clear();
        }
    }

    pub fn save(&mut self) {
        self.checkpoints.save(&self.prover);
    }

    fn whole_board(&self, game: &Newton) -> Option<&Tablebase<Newton>> {
        let solve = || Tablebase::new(&Newton::new(game.rules()), self.bytes, Limits::new()).ok();
        (game.rules().rows() <= WHOLE_BOARD_ROWS)
            .then(|| self.whole_board.get_or_init(solve))?
            .as_ref()
    }

    /// Runs the prover, pausing whenever a checkpoint is due.
    fn prove(&mut self, game: &Newton, limit: u64) -> (Verdict<Move>, u64) {
        let bar = Progress::counting("nodes");
        self.has_searched = true;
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

/// No more positions than this can be reached, because a column never loses a piece.
fn most_positions_from(game: &Newton) -> u64 {
    let stacks = |column: Column| {
        let count =
            |side| game.pieces(side).iter().filter(|cell| cell.column == column).count() as u32;
        let (xs, os) = (count(Side::X), count(Side::O));
        // A stack is a height, and a bit for each of its pieces that is X's.
        let all = (0..=game.rules().rows())
            .flat_map(|height| (0..1u32 << height).map(move |bits| (height, bits)));
        all.filter(|&(height, bits)| {
            bits.count_ones() >= xs && u32::from(height) - bits.count_ones() >= os
        })
        .count() as u64
    };
    2 * Column::ALL.map(stacks).iter().product::<u64>()
}
