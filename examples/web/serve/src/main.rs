//! Builds the page and serves it on this machine.

mod server;
mod site;

use std::process::ExitCode;

/// Builds the web page of Newton and Bulls and Cows, and serves it on this machine.
#[derive(argh::FromArgs)]
struct Flags {
    /// the port to listen on (default 8000; 0 takes any free port)
    #[argh(option, default = "8000")]
    port: u16,
    /// only build the folder to put on a static host
    #[argh(switch)]
    build: bool,
}

fn run(flags: &Flags) -> anyhow::Result<()> {
    let site = site::build()?;
    println!("The page is built in {}", site.display());
    if flags.build { Ok(()) } else { server::serve(&site, flags.port) }
}

fn main() -> ExitCode {
    match run(&argh::from_env()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("error: {cause:#}");
            ExitCode::FAILURE
        }
    }
}
