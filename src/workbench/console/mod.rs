//! Prompts, files, progress and exit statuses, for a program with a dialogue of its own.
//!
//! [`Workbench`](super::Workbench) and all the crate's examples are built on this.
//!
//! ```no_run
//! use threeply::workbench::console;
//!
//! fn main() -> std::process::ExitCode {
//!     console::run(|console| {
//!         let again = console.confirm("Play again (0/1)? ")?;
//!         console.say(if again { "Good." } else { "Goodbye." })
//!     })
//! }
//! ```

mod batch;
pub(super) mod files;
pub(super) mod interrupt;
mod lines;
mod output;
mod progress;

use std::fmt::{self, Debug, Display};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Stdout, Write};
use std::process::ExitCode;

use anstream::AutoStream;

use super::prelude::*;
use crate::Rng;
pub use files::{Files, Saver, decode};
pub use lines::BadLine;
use lines::Lines;
pub use output::{Kind, Output, WriteError};
pub use progress::Progress;

/// The longest line, in bytes, that a prompt accepts.
const PROMPT_LIMIT: usize = 4 << 10;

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
    /// A [`Failed`](Self::Failed) with this cause.
    pub fn failed(cause: impl Display) -> Self {
        Self::Failed(cause.to_string())
    }

    /// A [`BadFlag`](Self::BadFlag) with this cause.
    pub fn bad_flag(cause: impl Display) -> Self {
        Self::BadFlag(cause.to_string())
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe { Self::Quit } else { Self::failed(error) }
    }
}

/// Runs a program on standard input and output, and gives its exit status.
pub fn run(program: impl FnOnce(&mut Console) -> Result<(), Stop>) -> ExitCode {
    let input = Lines::new(io::stdin().lock());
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

    /// Whether a dialogue has begun.
    pub(super) fn has_help(&self) -> bool {
        !self.help.is_empty()
    }

    /// Prints `text` and a newline.
    pub fn say(&mut self, text: impl Display) -> Result<(), Stop> {
        Ok(self.output.write_all(format!("{text}\n").as_bytes())?)
    }

    /// Reads a line, trimmed of white space and byte-order marks, or `None` at the end of input.
    fn read_line(&mut self, limit: usize) -> Result<Option<Result<String, BadLine>>, Stop> {
        self.output.flush()?;
        Ok(self.input.read(limit)?)
    }

    /// Shows `prompt` until the answer is not blank, `help` or `?`. The end of input, `x`, `q`,
    /// `quit` and `exit` are [`Stop::Quit`].
    pub fn ask(&mut self, prompt: impl Display) -> Result<Result<String, BadLine>, Stop> {
        self.ask_for(&prompt, &|_| false)
    }

    /// As [`ask`](Self::ask), but an answer that `is_wanted` is never taken for a command.
    pub(super) fn ask_for(
        &mut self,
        prompt: &dyn Display,
        is_wanted: &dyn Fn(&str) -> bool,
    ) -> Result<Result<String, BadLine>, Stop> {
        loop {
            write!(self.output, "{prompt}")?;
            let answer = self.read_line(PROMPT_LIMIT)?;
            let Some(answer) = answer else { return self.say("").and(Err(Stop::Quit)) };
            match answer.as_deref().map(str::to_ascii_lowercase).as_deref() {
                Ok(_) if answer.as_deref().is_ok_and(is_wanted) => return Ok(answer),
                Ok("") => {}
                Ok("help" | "?") if self.help.is_empty() => self.say("Enter x to exit.")?,
                Ok("help" | "?") => self.say(self.help.clone())?,
                Ok("x" | "q" | "quit" | "exit") => return Err(Stop::Quit),
                _ => return Ok(answer),
            }
        }
    }

    /// At a terminal, wipes the screen and waits until `person` is the one who is looking.
    pub(super) fn hand_over(&mut self, person: &str) -> Result<(), Stop> {
        let terminal = ::console::Term::stdout();
        if !terminal.is_term() {
            return Ok(());
        }
        self.output.flush()?;
        terminal.clear_screen()?;
        self.ask_for(
            &format_args!("Pass the screen to {person}, and press Enter. "),
            &str::is_empty,
        )
        .map(drop)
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

impl Debug for Console {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Console").finish_non_exhaustive()
    }
}

/// Prints a line on standard error. Unlike `eprintln!`, it survives a closed pipe.
pub fn warn(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// The generator for `--seed`, or one seeded by the operating system.
pub fn rng(seed: Option<u64>) -> Rng {
    Rng::new(self::seed(seed))
}

/// The value of `--seed`, or else a seed from the operating system.
pub fn seed(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| RandomState::new().hash_one(()))
}
