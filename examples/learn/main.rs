//! Trains a model for a game by self-play.

mod curve;
#[path = "../games/mod.rs"]
mod games;
mod opponents;
mod run;

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use threeply::newton::{Heuristic, Rules};
use threeply::workbench::console::{self, Console, Stop};

use games::connect_four::ConnectFour;
use games::hex::Hex;
use games::othello::Othello;
use games::pig::{Pig, Players, Seat, hold_at_twenty};
use opponents::Opponents;
use run::train;

/// Trains a model for a game by self-play.
///
/// The model is saved every two seconds, so the run can be stopped at any time. Running it again
/// goes on from the saved model. As it learns, the model plays short matches against fixed
/// opponents; they are only reported, and never change it.
#[derive(Parser)]
#[command(name = "learn", version)]
struct Flags {
    /// The game to learn
    #[arg(ignore_case = true)]
    game: Name,
    /// Go on from the model in this file, if it exists, and save to it
    #[arg(long, value_name = "FILE")]
    model: PathBuf,
    /// Stop after this long [default: 60, unless --games is given]
    #[arg(long, value_name = "N")]
    seconds: Option<NonZeroU64>,
    /// Stop after this many games; on one thread, a seed then repeats the model exactly
    #[arg(long, value_name = "N")]
    games: Option<NonZeroU64>,
    /// The most that a new model may take, in KiB [default: 1024]
    #[arg(long, value_name = "N")]
    kib: Option<usize>,
    /// The seed of the games and of the first weights
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Threads to train on
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    /// Rows on Newton's board, from 1 to 8 [default: 8]
    #[arg(long, value_name = "N")]
    rows: Option<u8>,
    /// Draw the scores of this run as SVG
    #[arg(long, value_name = "FILE")]
    curve: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Name {
    Newton,
    #[value(aliases = ["connect_four", "connect4"])]
    ConnectFour,
    Othello,
    Hex,
    /// For two players
    Pig,
}

fn learn(console: &mut Console, flags: &Flags) -> Result<(), Stop> {
    if flags.rows.is_some() && flags.game != Name::Newton {
        return Err(Stop::bad_flag("only Newton takes --rows"));
    }
    match flags.game {
        Name::Newton => {
            let rules = flags.rows.map_or(Ok(Rules::default()), Rules::new);
            let opponents = Opponents::on_board().three_ply("normal", Heuristic);
            train::<threeply::Newton>(console, flags, rules.map_err(Stop::bad_flag)?, opponents)
        }
        Name::ConnectFour => {
            let opponents = Opponents::on_board().three_ply("threats", ConnectFour::threats);
            train(console, flags, (), opponents)
        }
        Name::Othello => {
            let opponents = Opponents::on_board().three_ply("corners", Othello::estimate);
            train(console, flags, (), opponents)
        }
        Name::Hex => train::<Hex>(console, flags, (), Opponents::on_board()),
        Name::Pig => {
            let opponents = Opponents::with_dice([Seat(0), Seat(1)]).and("hold20", hold_at_twenty);
            train::<Pig>(console, flags, Players::Two, opponents)
        }
    }
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    console::run(|console| learn(console, &flags))
}
