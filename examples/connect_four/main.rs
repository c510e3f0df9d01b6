//! Connect Four against the engine, and a solver for its positions.

#[path = "../support/batch/mod.rs"]
mod batch;
#[path = "../support/console/mod.rs"]
mod console;
#[path = "../games/connect_four.rs"]
mod game;

use std::process::ExitCode;

use clap::Parser;
use threeply::agent::Agent;
use threeply::search::{Engine, Level, Limits};
use threeply::{Game, Side};

use console::{Console, Stop};
use game::{Column, ConnectFour, MoveError, benchmark_score};

/// Connect Four against the computer. You are X.
#[derive(Parser)]
#[command(name = "connect_four", version)]
struct Flags {
    /// How well the computer plays: easy, normal or hard
    #[arg(long, default_value_t = Level::Hard)]
    level: Level,
    /// Makes the computer's choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Instead of playing, read positions from standard input and print each one's exact score.
    /// A line starts with the columns played, such as 4453; the rest of it is ignored
    #[arg(long, conflicts_with_all = ["level", "seed"])]
    solve: bool,
}

fn solve(console: &mut Console) -> Result<(), Stop> {
    let mut engine = Engine::new(ConnectFour::threats);
    batch::answer_lines(console, |line| {
        let Some(moves) = line.split_whitespace().next() else { return Ok(String::new()) };
        let game = ConnectFour::from_moves(moves)?;
        let report = engine.analyze(&game, Limits::new(), |_| {}).ok_or("the game is over")?;
        Ok(benchmark_score(&game, report.score()).to_string())
    })
}

fn play(console: &mut Console, flags: &Flags) -> Result<(), Stop> {
    let mut computer = flags.level.agent(Engine::new(ConnectFour::threats));
    let (mut game, mut rng) = (ConnectFour::EMPTY, console::rng(flags.seed));
    console
        .say(format_args!("Connect Four: line up four of your discs. 'x' exits.\n\n{game}\n"))?;
    while let Some(side) = game.status().turn() {
        let number = game.discs() + 1;
        let column = match side {
            Side::O => computer.choose(&game, &mut rng).ok_or(MoveError::GameOver),
            Side::X => {
                match console.ask(format_args!("{number}. Enter a column for X: "))?.as_deref() {
                    Ok("x" | "X") => return Ok(()),
                    line => line.unwrap_or("").parse().map(Column).or(Err(MoveError::NoSuchColumn)),
                }
            }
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
    console::run(console::PROMPT_LIMIT, |console| {
        if flags.solve { solve(console) } else { play(console, &flags) }
    })
}
