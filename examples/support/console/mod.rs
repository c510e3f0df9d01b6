//! Prompts, output and exit statuses, shared by every example.
#![allow(dead_code, reason = "each example uses a different part")]

pub mod files;
mod lines;
pub mod output;

use std::fmt::Display;
use std::io::{self, Stdout, Write};
use std::process::ExitCode;

use anstream::AutoStream;
use rand::SeedableRng;
use threeply::Rng;

pub use lines::BadLine;
use lines::Lines;

/// The longest line, in bytes, that a prompt accepts.
pub const PROMPT_LIMIT: usize = 4 << 10;
/// The longest line, in bytes, that a batch tool accepts.
pub const BATCH_LIMIT: usize = 1 << 20;

/// Why a program ends early.
#[derive(Debug)]
pub enum Stop {
    /// The player left, the input ended or the output was closed: status 0.
    Quit,
    /// Something went wrong: the message, and status 1.
    Failed(String),
    /// The flags ask for something impossible: the message, and status 2.
    BadFlag(String),
}

impl Stop {
    pub fn failed(cause: impl Display) -> Self {
        Self::Failed(cause.to_string())
    }

    pub fn bad_flag(cause: impl Display) -> Self {
        Self::BadFlag(cause.to_string())
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe { Self::Quit } else { Self::failed(error) }
    }
}

/// Runs a program that reads lines of at most `line_limit` bytes, and gives its exit status.
pub fn run(line_limit: usize, program: impl FnOnce(&mut Console) -> Result<(), Stop>) -> ExitCode {
    let input = Lines::new(io::stdin().lock(), line_limit);
    let mut console = Console { input, output: anstream::stdout(), help: String::new() };
    let ending = program(&mut console).and_then(|()| Ok(console.output.flush()?));
    let (message, status) = match ending {
        Ok(()) | Err(Stop::Quit) => return ExitCode::SUCCESS,
        Err(Stop::Failed(message)) => (message, 1),
        Err(Stop::BadFlag(message)) => (message, 2),
    };
    warn(format_args!("error: {message}"));
    ExitCode::from(status)
}

/// Standard input and output. Styles reach only a terminal that wants colour.
pub struct Console {
    input: Lines,
    output: AutoStream<Stdout>,
    help: String,
}

impl Console {
    /// Sets the list of commands that `help` and `?` show at every prompt.
    pub fn set_help(&mut self, commands: impl Display) {
        self.help = commands.to_string();
    }

    /// Prints `text` and a newline.
    pub fn say(&mut self, text: impl Display) -> Result<(), Stop> {
        Ok(self.output.write_all(format!("{text}\n").as_bytes())?)
    }

    /// Reads a line, trimmed of white space and byte-order marks, or `None` at the end of input.
    pub fn read_line(&mut self) -> Result<Option<Result<String, BadLine>>, Stop> {
        self.output.flush()?;
        Ok(self.input.read()?)
    }

    /// Shows `prompt` until the answer is not blank, `help` or `?`. The end of input, `x`, `q`,
    /// `quit` and `exit` are [`Stop::Quit`].
    pub fn ask(&mut self, prompt: impl Display) -> Result<Result<String, BadLine>, Stop> {
        loop {
            write!(self.output, "{prompt}")?;
            let Some(answer) = self.read_line()? else { return self.say("").and(Err(Stop::Quit)) };
            match answer.as_deref().map(str::to_ascii_lowercase).as_deref() {
                Ok("") => {}
                Ok("help" | "?") if self.help.is_empty() => self.say("Enter x to exit.")?,
                Ok("help" | "?") => self.say(self.help.clone())?,
                Ok("x" | "q" | "quit" | "exit") => return Err(Stop::Quit),
                _ => return Ok(answer),
            }
        }
    }

    /// Asks until the answer is 0, 1, y, n, yes or no.
    pub fn confirm(&mut self, prompt: impl Display) -> Result<bool, Stop> {
        loop {
            match self.ask(&prompt)?.unwrap_or_default().to_ascii_lowercase().as_str() {
                "1" | "y" | "yes" => return Ok(true),
                "0" | "n" | "no" => return Ok(false),
                _ => self.say("Please answer 1 for yes or 0 for no.")?,
            }
        }
    }
}

/// Prints a line on standard error. Unlike `eprintln!`, it survives a closed pipe.
pub fn warn(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// The generator for `--seed`, or one seeded by the operating system.
pub fn rng(seed: Option<u64>) -> Rng {
    seed.map_or_else(|| Rng::from_rng(&mut rand::rng()), Rng::new)
}
