//! Proves who wins Newton games, one to a line.

#[path = "../support/batch/mod.rs"]
mod batch;
#[path = "../support/console/mod.rs"]
mod console;
mod resume;

use std::error::Error;
use std::fmt::Display;
use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use threeply::Newton;
use threeply::newton::{Guide, Move, Rules};
use threeply::solver::{Proof, Prover, Verdict};

use console::files::replace_file;
use console::{Console, Stop};
use resume::Checkpoints;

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
    /// Expand at most N positions for each game [default: no limit]
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Memory for the search, in MiB; writing a proof takes more
    #[arg(long, value_name = "MB", default_value_t = 1024)]
    memory: usize,
    /// Forget each game before the next, so that a line's nodes do not depend on earlier lines
    #[arg(long, conflicts_with = "resume")]
    fresh: bool,
    /// Write the proof of every win and loss to this file
    #[arg(long, value_name = "FILE")]
    proof: Option<PathBuf>,
    /// Go on from the work saved in this file, if it exists, and save to it every few minutes
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Verify the proofs in this file, instead of solving
    #[arg(long, value_name = "FILE", conflicts_with_all = ["proof", "resume", "fresh"])]
    check: Option<PathBuf>,
}

/// Proves one game, pausing whenever a checkpoint is due.
fn prove(
    prover: &mut Prover<Newton, Guide>,
    game: &Newton,
    limit: u64,
    checkpoints: &mut Checkpoints,
) -> (Verdict<Move>, u64) {
    let style = ProgressStyle::with_template("{spinner} {human_pos} nodes, {elapsed_precise}");
    let bar = ProgressBar::no_length().with_style(style.expect("the template is valid"));
    let mut nodes = 0;
    while let Some(report) = prover.prove(game, limit - nodes, |progress| {
        bar.set_position(nodes + progress.nodes);
        if checkpoints.is_due() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }) {
        nodes += report.nodes();
        if report.verdict() != Verdict::Unknown || nodes == limit {
            bar.finish_and_clear();
            return (report.verdict(), nodes);
        }
        checkpoints.save(prover);
    }
    (Verdict::Unknown, nodes)
}

fn cannot_write(path: &Path, cause: impl Display) -> Stop {
    Stop::Failed(format!("cannot write {}: {cause}", path.display()))
}

fn solve(console: &mut Console, flags: &Flags) -> Result<(), Stop> {
    let rules = Rules::new(flags.rows).map_err(Stop::bad_flag)?;
    let mut prover =
        Prover::new(Guide, flags.memory.saturating_mul(1 << 20)).map_err(Stop::bad_flag)?;
    let mut checkpoints = Checkpoints::open(flags.resume.as_deref(), &mut prover)?;
    if let Some(path) = &flags.proof {
        // A mistyped folder should not come to light only after hours of work.
        let folder = std::path::absolute(path)?.with_file_name("");
        tempfile::tempfile_in(folder).map_err(|cause| cannot_write(path, cause))?;
    }
    let mut proofs = Vec::new();
    let answered = batch::answer_games(console, rules, |game| {
        if flags.fresh {
            prover.clear();
        }
        let limit = flags.nodes.unwrap_or(u64::MAX);
        let (verdict, nodes) = prove(&mut prover, game, limit, &mut checkpoints);
        if flags.proof.is_some() && matches!(verdict, Verdict::Win(_) | Verdict::Loss(_)) {
            let proof = prover.export(game).map_err(|cause| format!("a {verdict}, but {cause}"))?;
            proofs.push(proof.to_bytes());
        }
        let best = verdict.best_move().map_or("-".into(), |mv| mv.to_string());
        Ok(format!("{verdict}\t{best}\t{nodes}"))
    });
    checkpoints.save(&prover);
    match &flags.proof {
        Some(path) if proofs.is_empty() => console::warn(format_args!(
            "warning: no win or loss was proved, so {} is not written",
            path.display()
        )),
        Some(path) => {
            replace_file(path, |file| proofs.iter().try_for_each(|proof| file.write_all(proof)))
                .map_err(|cause| cannot_write(path, cause))?
        }
        None => {}
    }
    answered
}

fn check(console: &mut Console, path: &Path) -> Result<(), Stop> {
    let read = || Ok::<_, Box<dyn Error>>(Proof::<Newton>::from_bytes(&fs::read(path)?)?);
    let proofs =
        read().map_err(|cause| Stop::Failed(format!("cannot read {}: {cause}", path.display())))?;
    for (number, proof) in (1..).zip(proofs) {
        let moves = proof
            .check()
            .map_err(|flaw| Stop::Failed(format!("proof {number} is invalid: {flaw}")))?;
        console.say(format_args!(
            "valid\t{} wins\t{}\t{moves} moves",
            proof.winner(),
            proof.position()
        ))?;
    }
    Ok(())
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    console::run(console::BATCH_LIMIT, |console| match &flags.check {
        Some(path) => check(console, path),
        None => solve(console, &flags),
    })
}
