//! Finds the best move in Newton games, one to a line.

use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use threeply::Newton;
use threeply::newton::{Heuristic, Move, Rules};
use threeply::search::{Engine, Limits, Report};
use threeply::workbench::console::{self, Stop};

const DEFAULT_NODES: u64 = 1_000_000;

/// Finds the best move in Newton games.
///
/// Reads one game to a line from standard input, such as "3 2 r2"; an empty line is the empty
/// board. Prints a line for each, split by tabs: the best move, the score for the side to move
/// ("win 3", "loss 4" or an estimate), the depth, the nodes and the principal variation. A finished
/// game prints "over X" or "over O". A bad line prints "error", and the exit status is then 1.
///
/// Each search stops at the first limit that it reaches. With none given, that is 1,000,000 nodes.
#[derive(Parser)]
#[command(name = "newton_analyze", version)]
struct Flags {
    /// Look at most N plies ahead (up to 127)
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=127))]
    depth: Option<u8>,
    /// Visit at most N positions for each game
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Think for at most MS milliseconds about each game
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    /// Search on this many threads; with more than one, estimates vary from run to run
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    /// Rows on the board, from 1 to 8
    #[arg(long, value_name = "N", default_value_t = 8)]
    rows: u8,
}

impl Flags {
    fn limits(&self) -> Limits {
        let unbounded = self.depth.is_none() && self.time.is_none();
        let nodes = self.nodes.unwrap_or(if unbounded { DEFAULT_NODES } else { u64::MAX });
        let limits = Limits::new().depth(self.depth.unwrap_or(u8::MAX)).nodes(nodes);
        self.time.map_or(limits, |time| limits.time(Duration::from_millis(time)))
    }
}

fn describe(report: &Report<Move>) -> String {
    let line: Vec<_> = report.principal_variation().iter().map(Move::to_string).collect();
    let (best, score) = (report.best_move(), report.score());
    format!("{best}\t{score}\t{}\t{}\t{}", report.depth(), report.nodes(), line.join(" "))
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    console::run(|console| {
        let rules = Rules::new(flags.rows).map_err(Stop::bad_flag)?;
        let mut engine = Engine::new(Heuristic).threads(flags.threads);
        console.answer_games(
            |line| Newton::from_moves(rules, line),
            |game| {
                // A line's answer must not depend on the lines before it.
                engine.clear();
                let report =
                    engine.analyze(game, flags.limits(), |_| {}).ok_or("the game is over")?;
                Ok(describe(&report))
            },
        )
    })
}
