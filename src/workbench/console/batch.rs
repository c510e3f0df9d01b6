//! Tools that answer each line of standard input with one line of output.

use std::fmt::Display;

use super::{Console, Stop, warn};
use crate::workbench::prelude::*;
use crate::{Adversarial, Outcome};

/// The longest line, in bytes, that a batch tool accepts.
const BATCH_LIMIT: usize = 1 << 20;

impl Console {
    /// Prints the `answer` to each line of input, and skips a line whose answer is `None`.
    ///
    /// A line that cannot be read or answered prints `error`, with its number and the cause on
    /// standard error. The rest are still answered, and the program then fails.
    pub fn answer_lines<A: Display>(
        &mut self,
        mut answer: impl FnMut(&str) -> Result<Option<A>, String>,
    ) -> Result<(), Stop> {
        let (mut lines, mut errors) = (0u64, 0u64);
        while let Some(line) = self.read_line(BATCH_LIMIT)? {
            lines += 1;
            match line.map_err(|cause| cause.to_string()).and_then(|line| answer(&line)) {
                Ok(text) => text.map_or(Ok(()), |text| self.say(text))?,
                Err(cause) => {
                    errors += 1;
                    warn(format_args!("line {lines}: {cause}"));
                    self.say("error")?;
                }
            }
        }
        match errors {
            0 => Ok(()),
            _ => Err(Stop::Failed(format!("{errors} of {lines} lines could not be answered"))),
        }
    }

    /// As [`answer_lines`](Self::answer_lines), for lines that `read` turns into games. A finished
    /// game prints `over X`, `over O` or `over draw`.
    pub fn answer_games<G: Adversarial, E: Display>(
        &mut self,
        read: impl Fn(&str) -> Result<G, E>,
        mut answer: impl FnMut(&G) -> Result<String, String>,
    ) -> Result<(), Stop> {
        self.answer_lines(|line| {
            let game = read(line).map_err(|cause| cause.to_string())?;
            Ok(Some(match game.status().outcome().map(Outcome::winner) {
                Some(Some(winner)) => format!("over {winner}"),
                Some(None) => "over draw".into(),
                None => answer(&game)?,
            }))
        })
    }
}
