//! Newton for two people.

mod newton_console;

use std::process::ExitCode;

use clap::Parser;
use threeply::workbench::console;

/// Newton for two people: get five in a line by dropping pieces and rotating columns
#[derive(Parser)]
#[command(name = "newton", version)]
struct Flags {
    #[command(flatten)]
    setup: newton_console::Setup,
}

fn main() -> ExitCode {
    let Flags { setup } = Flags::parse();
    console::run(|console| {
        let (record, ()) = setup.record_with(|_| Ok(()))?;
        newton_console::play(console, &setup.files.saver()?, record, None)
    })
}
