//! Newton against the computer.

mod newton_console;
mod newton_vs_ai {
    pub mod opponent;
}

use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::Parser;
use threeply::newton::Opponent;
use threeply::workbench::console;

use newton_console::{Computer, Setup};
use newton_vs_ai::opponent::OpponentFlags;

/// Newton against the computer: get five in a line by dropping pieces and rotating columns
#[derive(Parser)]
#[command(name = "newton_vs_ai", version)]
struct Flags {
    #[command(flatten)]
    opponent: OpponentFlags,
    /// Search on this many threads; the easy, normal and perfect levels use only one
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    /// Make the computer's choices repeatable, unless it has --time or more than one thread
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    setup: Setup,
}

fn main() -> ExitCode {
    let Flags { opponent: flags, threads, seed, setup } = Flags::parse();
    console::run(|console| {
        let (record, saved) = setup.record_with(|text| Ok(Opponent::saved_in(text)?))?;
        let opponent = flags.or(saved.unwrap_or_default());
        let computer = Computer {
            side: opponent.side,
            agent: flags.agent(opponent, threads, record.position())?,
            rng: console::rng(seed),
        };
        let saver = setup.files.saver()?.with_comment(&opponent.to_string());
        newton_console::play(console, &saver, record, Some(computer))
    })
}
