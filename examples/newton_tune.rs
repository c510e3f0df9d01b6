//! Learns the weights of Newton's evaluators from nothing. Every run gives the same output.

use std::io::{self, Write};
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use threeply::Limits;
use threeply::learn::Progress;
use threeply::newton::tuning;
use threeply::workbench::console::{self, Kind, Output, Stop};

/// Games in a generation.
const HEURISTIC_GAMES: u32 = 6000;
const GUIDE_GAMES: u32 = 900_000;
const GUIDE: Kind = Kind { name: "a guide", is: |head| head.starts_with(b"threeply guide") };

/// Learns the weights of Newton's evaluator by self-play, and prints them as Rust source.
#[derive(Parser)]
#[command(name = "newton_tune", version)]
struct Flags {
    /// Rounds of playing and fitting
    #[arg(long, value_name = "N", default_value = "12")]
    generations: NonZeroU32,
    /// Games in each generation [default: 6000, or 900000 for the guide]
    #[arg(long, value_name = "N")]
    games: Option<NonZeroU32>,
    /// Plies searched for each move
    #[arg(long, value_name = "N", default_value_t = 4)]
    depth: u8,
    /// Learn the prover's guide instead, and write its network to this file
    #[arg(long, value_name = "FILE", conflicts_with = "depth")]
    guide: Option<PathBuf>,
}

/// The limits of a run, and a report on each of its generations.
fn plan(flags: &Flags, default_games: u32) -> (Limits, impl FnMut(Progress)) {
    let games = u64::from(flags.games.map_or(default_games, NonZeroU32::get));
    let (mut generation, mut earlier_positions) = (0, 0);
    let report = move |progress: Progress| {
        if progress.games() / games > generation {
            let (positions, error) = (progress.positions() - earlier_positions, progress.error());
            (generation, earlier_positions) = (progress.games() / games, progress.positions());
            console::warn(format_args!(
                "generation {generation}: {positions} positions, error {error:.4}"
            ));
        }
    };
    (Limits::new().nodes(u64::from(flags.generations.get()) * games), report)
}

fn tune_heuristic(flags: &Flags) -> Result<(), Stop> {
    let (limits, report) = plan(flags, HEURISTIC_GAMES);
    let weights = tuning::train_heuristic(flags.depth, limits, report);
    // The weights are the whole of the work, so losing them is a failure even in a closed pipe.
    let printed = io::stdout().write_all(weights.to_string().as_bytes());
    printed.map_err(|cause| Stop::Failed(format!("cannot print the weights: {cause}")))
}

fn tune_guide(flags: &Flags, path: &Path) -> Result<(), Stop> {
    let output = Output::new(path, GUIDE, [])?;
    let (limits, report) = plan(flags, GUIDE_GAMES);
    let network = tuning::train_guide(limits, report);
    Ok(output.write(|file| file.write_all(&network))?)
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    console::run(|_| match &flags.guide {
        Some(path) => tune_guide(&flags, path),
        None => tune_heuristic(&flags),
    })
}
