//! Trains a model for a game by self-play.

mod games;

use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use threeply::newton::{Heuristic, Rules};
use threeply::search::ThreePly;
use threeply::workbench::console::{self, Stop};
use threeply::workbench::{LearnFlags, Workbench};

use games::pig::{Pig, Players, hold_at_twenty};
use games::{connect_four::ConnectFour, hex::Hex, othello::Othello};

/// Trains a model for a game by self-play.
///
/// The run can be stopped at any time. Running it again goes on from the saved model, which only a
/// stronger one replaces. As it learns, the model plays short matches against fixed opponents;
/// they are only reported, and never change it.
#[derive(Parser)]
#[command(name = "learn", version)]
struct Flags {
    /// The game to learn
    #[arg(ignore_case = true)]
    game: Name,
    #[command(flatten)]
    learn: LearnFlags,
    /// Rows on Newton's board, from 1 to 8 [default: 8]
    #[arg(long, value_name = "N")]
    rows: Option<u8>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Name {
    Newton,
    #[value(aliases = ["connect_four", "connect4"])]
    ConnectFour,
    Othello,
    Hex,
    /// For two players
    Pig,
}

fn main() -> ExitCode {
    let Flags { game, learn, rows } = &Flags::parse();
    console::run(|console| match game {
        Name::Newton => {
            let rules = rows.map_or(Ok(Rules::default()), Rules::new).map_err(Stop::bad_flag)?;
            let workbench = Workbench::<threeply::Newton>::new(rules);
            workbench.player("normal", || ThreePly::new(Heuristic)).learn(console, learn)
        }
        _ if rows.is_some() => Err(Stop::bad_flag("only Newton takes --rows")),
        Name::ConnectFour => Workbench::<ConnectFour>::new(())
            .player("threats", || ThreePly::new(ConnectFour::threats))
            .learn(console, learn),
        Name::Othello => Workbench::<Othello>::new(())
            .player("corners", || ThreePly::new(Othello::estimate))
            .learn(console, learn),
        Name::Hex => Workbench::<Hex>::new(()).learn(console, learn),
        Name::Pig => Workbench::<Pig>::new(Players::Two)
            .player("hold20", || hold_at_twenty)
            .learn(console, learn),
    })
}
