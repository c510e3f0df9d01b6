//! Proves who wins Newton games, one to a line.

mod proofs;
mod resume;
mod solver;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use threeply::Newton;
use threeply::newton::{Guide, Rules};
use threeply::solver::{Prover, Verdict};
use threeply::workbench::console::{self, Console, Stop};

use proofs::ProofFile;
use resume::Checkpoints;
use solver::Solver;

/// Proves who wins Newton games.
///
/// Reads one game to a line from standard input, such as "3 2 r2"; an empty line is the empty
/// board. Prints a line for each, split by tabs: "win", "loss", "draw" or "unknown" for the side to
/// move, the move to play ("-" if unknown) and the nodes. A finished game prints "over X" or
/// "over O". A bad line prints "error", and the exit status is then 1.
#[derive(Parser)]
#[command(name = "newton_solve", version)]
struct Flags {
    /// Rows on the board, from 1 to 8
    #[arg(long, value_name = "N", default_value_t = 8)]
    rows: u8,
    /// Expand at most N positions for each game; up to 4 rows, none are needed [default: no limit]
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Memory for the search, in MiB; writing a proof takes more, and settling a draw up to as much again
    #[arg(long, value_name = "MB", default_value_t = 1024)]
    memory: usize,
    /// Search with this many threads
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    /// Forget each game before the next, so that a line's nodes do not depend on earlier lines
    #[arg(long, conflicts_with = "resume")]
    fresh: bool,
    /// Write the proof of every win and loss to this file, each as it is finished
    #[arg(long, value_name = "FILE")]
    proof: Option<PathBuf>,
    /// Go on from the work saved in this file, if it exists, and save to it every few minutes
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Verify the proofs in this file, instead of solving
    #[arg(long, value_name = "FILE", conflicts_with_all = ["proof", "resume", "fresh"])]
    check: Option<PathBuf>,
}

fn solve(console: &mut Console, flags: &Flags) -> Result<(), Stop> {
    let rules = Rules::new(flags.rows).map_err(Stop::bad_flag)?;
    let (proof, resume) = (flags.proof.as_deref(), flags.resume.as_deref());
    let mut proofs = proof.map(|path| ProofFile::new(path, resume)).transpose()?;
    let bytes = flags.memory.saturating_mul(1 << 20);
    let mut prover = Prover::new(Guide, bytes).map_err(Stop::bad_flag)?.threads(flags.threads);
    let checkpoints = Checkpoints::open(resume, &mut prover)?;
    let mut solver = Solver::new(prover, checkpoints, bytes);

    let answered = console.answer_games(
        |line| Newton::from_moves(rules, line),
        |game| {
            if flags.fresh {
                solver.forget();
            }
            let (verdict, nodes) = solver.solve(game, flags.nodes.unwrap_or(u64::MAX));
            if let (Some(proofs), Verdict::Win(_) | Verdict::Loss(_)) = (&mut proofs, verdict) {
                let proof =
                    solver.export(game).map_err(|cause| format!("a {verdict}, but {cause}"))?;
                proofs.add(&proof).map_err(|cause| format!("a {verdict}, but {cause}"))?;
            }
            let best = verdict.best_move().map_or("-".into(), |mv| mv.to_string());
            Ok(format!("{verdict}\t{best}\t{nodes}"))
        },
    );
    solver.save();
    proofs.inspect(ProofFile::warn_if_unwritten);
    answered
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    console::run(|console| match &flags.check {
        Some(path) => proofs::check(console, path),
        None => solve(console, &flags),
    })
}
