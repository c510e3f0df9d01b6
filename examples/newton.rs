//! Newton for two people.

#[path = "support/console/mod.rs"]
mod console;
#[path = "support/newton_console/mod.rs"]
mod newton_console;

use std::process::ExitCode;

use clap::Parser;

/// Newton for two people: get five in a line by dropping pieces and rotating columns
#[derive(Parser)]
#[command(name = "newton", version)]
struct Flags {
    #[command(flatten)]
    setup: newton_console::Setup,
}

fn main() -> ExitCode {
    let Flags { setup } = Flags::parse();
    console::run(console::PROMPT_LIMIT, |console| {
        let (record, ()) = setup.record_with(|_| Ok(()))?;
        newton_console::play(console, &setup.saver()?, record, None)
    })
}
