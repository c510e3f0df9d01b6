//! Connect Four against the engine, and a solver for its positions.

mod games {
    pub mod columns;
    pub mod connect_four;
}

use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::Parser;
use threeply::agent::Agent;
use threeply::search::{Engine, Level, Limits, Slot, Strength};
use threeply::workbench::console::{self, Console, Stop};
use threeply::{Game, Side};

use games::columns::columns_in;
use games::connect_four::{ConnectFour, MoveError, benchmark_score};

/// The solver's table takes 64 MiB, which is enough for the empty board.
const SOLVER_SLOTS: usize = 1 << 22;

/// Connect Four against the computer. You are X.
#[derive(Parser)]
#[command(name = "connect_four", version)]
struct Flags {
    /// How well the computer plays: easy, normal or hard
    #[arg(long, default_value_t = Level::Hard)]
    level: Level,
    /// How well the computer plays, from 1 to 10, in place of a level
    #[arg(long, value_name = "N", conflicts_with = "level")]
    strength: Option<Strength>,
    /// Makes the computer's choices repeatable, on one thread
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Search on this many threads
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    /// Instead of playing, read positions from standard input and print each one's exact score.
    /// A line starts with the columns played, such as 4453 or 4 4 5 3, or - for the empty board;
    /// a score or a remark after them is ignored
    #[arg(long, conflicts_with_all = ["level", "strength", "seed"])]
    solve: bool,
}

fn solve(console: &mut Console, flags: &Flags) -> Result<(), Stop> {
    let table = vec![Slot::EMPTY; SOLVER_SLOTS];
    let mut engine = Engine::with_table(ConnectFour::threats, table).threads(flags.threads);
    console.answer_lines(|line| {
        if line.chars().all(|c| c.is_whitespace() || c == ',') {
            return Ok(Some(String::new()));
        }
        let game = ConnectFour::from_moves(&columns_in(line)?)?;
        let solution = engine.solve(&game, Limits::new()).map_err(|cause| cause.to_string())?;
        Ok(Some(benchmark_score(&game, &solution).to_string()))
    })
}

fn play(console: &mut Console, flags: &Flags) -> Result<(), Stop> {
    let engine = Engine::new(ConnectFour::threats).threads(flags.threads);
    let mut computer: Box<dyn Agent<ConnectFour>> = match flags.strength {
        Some(strength) => Box::new(engine.at_strength(strength)),
        None => Box::new(flags.level.agent(engine)),
    };
    console.set_help("Enter a column from 1 to 7 to drop a disc in it, or x to exit.");
    let (mut game, mut rng) = (ConnectFour::EMPTY, console::rng(flags.seed));
    console
        .say(format_args!("Connect Four: line up four of your discs. 'x' exits.\n\n{game}\n"))?;
    while let Some(side) = game.status().turn() {
        let number = game.discs() + 1;
        let column = match side {
            Side::O => computer.choose(&game, &mut rng).ok_or(MoveError::GameOver),
            Side::X => console
                .ask(format_args!("{number}. Enter a column for X: "))?
                .unwrap_or_default()
                .parse(),
        };
        match column.and_then(|column| game.play(column).map(|()| column.0)) {
            Ok(column) => {
                console.say(format_args!("{number}. {side} plays {column}\n\n{game}\n"))?
            }
            Err(cause) => console.say(format_args!("*** Sorry, {cause}."))?,
        }
    }
    match game.status().outcome().and_then(|outcome| outcome.winner()) {
        Some(winner) => console.say(format_args!("*** {winner} wins. ***")),
        None => console.say("*** A draw. ***"),
    }
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    console::run(|console| if flags.solve { solve(console, &flags) } else { play(console, &flags) })
}
