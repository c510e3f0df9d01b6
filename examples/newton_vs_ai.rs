//! Newton against the computer.

#[path = "support/console/mod.rs"]
mod console;
#[path = "support/newton_console/mod.rs"]
mod newton_console;

use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, ValueEnum};
use threeply::agent::Agent;
use threeply::newton::Heuristic;
use threeply::search::{Engine, Level, Limits};
use threeply::{Newton, Side};

use console::Stop;
use newton_console::{Computer, Setup};

/// Newton against the computer: get five in a line by dropping pieces and rotating columns
#[derive(Parser)]
#[command(name = "newton_vs_ai", version)]
struct Flags {
    /// How well the computer plays
    #[arg(long, default_value = "normal", ignore_case = true, conflicts_with_all = ["depth", "time"])]
    level: Strength,
    /// Search this many moves ahead, 1 to 127, instead of playing at a level
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=127))]
    depth: Option<u8>,
    /// Search for this many milliseconds a move, instead of playing at a level
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    /// Let the computer be X, which moves first
    #[arg(long)]
    computer_first: bool,
    /// Make the computer's choices repeatable, unless --time is given
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    setup: Setup,
}

#[derive(Clone, Copy, ValueEnum)]
enum Strength {
    /// Sees only immediate wins and losses
    Easy,
    /// Looks at every sequence of three moves
    Normal,
    /// Searches deeply
    Hard,
    /// Follows the solved strategy (needs the newton-book feature)
    Perfect,
}

impl Flags {
    fn agent(&self, start: &Newton, side: Side) -> Result<Box<dyn Agent<Newton>>, Stop> {
        let engine = Engine::new(Heuristic);
        if self.depth.is_some() || self.time.is_some() {
            let limits = self.depth.map_or(Limits::new(), |plies| Limits::new().depth(plies));
            let limits = self.time.map_or(limits, |ms| limits.time(Duration::from_millis(ms)));
            return Ok(Box::new(engine.into_agent(limits)));
        }
        let level = match self.level {
            Strength::Easy => Level::Easy,
            Strength::Normal => Level::Normal,
            Strength::Hard => Level::Hard,
            Strength::Perfect => return perfect(start, side),
        };
        Ok(Box::new(level.agent(engine)))
    }
}

#[cfg(feature = "newton-book")]
fn perfect(start: &Newton, side: Side) -> Result<Box<dyn Agent<Newton>>, Stop> {
    Ok(Box::new(threeply::newton::Perfect::new(start, side).map_err(Stop::bad_flag)?))
}

#[cfg(not(feature = "newton-book"))]
fn perfect(_: &Newton, _: Side) -> Result<Box<dyn Agent<Newton>>, Stop> {
    Err(Stop::bad_flag("--level perfect needs `--features newton-book`"))
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    console::run(console::PROMPT_LIMIT, |console| {
        let record = flags.setup.record()?;
        let side = if flags.computer_first { Side::X } else { Side::O };
        let computer = Computer {
            side,
            agent: flags.agent(record.position(), side)?,
            rng: console::rng(flags.seed),
        };
        newton_console::play(console, &flags.setup, record, Some(computer))
    })
}
