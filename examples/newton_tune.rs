//! Learns weights for Newton's evaluator from nothing. Every run gives the same output.

#[path = "support/console/mod.rs"]
mod console;

use std::io::{self, Write};
use std::num::NonZeroU32;
use std::process::ExitCode;

use clap::Parser;
use threeply::Limits;
use threeply::newton::tuning;

use console::Stop;

/// Learns the weights of Newton's evaluator by self-play, and prints them as Rust source.
#[derive(Parser)]
#[command(name = "newton_tune", version)]
struct Flags {
    /// Rounds of playing and fitting
    #[arg(long, value_name = "N", default_value = "12")]
    generations: NonZeroU32,
    /// Games in each generation
    #[arg(long, value_name = "N", default_value = "6000")]
    games: NonZeroU32,
    /// Plies searched for each move
    #[arg(long, value_name = "N", default_value_t = 4)]
    depth: u8,
}

fn tune(flags: &Flags) -> Result<(), Stop> {
    let games = u64::from(flags.games.get());
    let limits = Limits::new().nodes(u64::from(flags.generations.get()) * games);
    let (mut generation, mut earlier_positions) = (0, 0);
    let weights = tuning::train_heuristic(flags.depth, limits, |progress| {
        if progress.games() / games > generation {
            let (positions, error) = (progress.positions() - earlier_positions, progress.error());
            (generation, earlier_positions) = (progress.games() / games, progress.positions());
            console::warn(format_args!(
                "generation {generation}: {positions} positions, error {error:.4}"
            ));
        }
    });
    // The weights are the whole of the work, so losing them is a failure even in a closed pipe.
    let printed = io::stdout().write_all(weights.to_string().as_bytes());
    printed.map_err(|cause| Stop::Failed(format!("cannot print the weights: {cause}")))
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    console::run(console::PROMPT_LIMIT, |_| tune(&flags))
}
