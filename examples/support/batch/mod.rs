//! Answers Newton games, one to a line of standard input, with one line of output each.
#![allow(dead_code, reason = "each example uses a different part")]

use std::fmt::Display;

use threeply::newton::Rules;
use threeply::{Game, Newton, Outcome};

use crate::console::{self, Console, Stop};

/// Prints `answer` for each unfinished game and `over X` or `over O` for each finished one.
///
/// A line that cannot be read or answered prints `error`, with its number and the cause on
/// standard error. The rest are still answered, and the program then fails.
pub fn answer_games<A: Display>(
    console: &mut Console,
    rules: Rules,
    mut answer: impl FnMut(&Newton) -> Result<A, String>,
) -> Result<(), Stop> {
    answer_lines(console, |line| {
        let game = Newton::from_moves(rules, line).map_err(|cause| cause.to_string())?;
        match game.status().outcome().and_then(Outcome::winner) {
            Some(winner) => Ok(format!("over {winner}")),
            None => Ok(answer(&game)?.to_string()),
        }
    })
}

/// Prints `answer` for each line of any kind, and treats errors as [`answer_games`] does.
pub fn answer_lines<A: Display>(
    console: &mut Console,
    mut answer: impl FnMut(&str) -> Result<A, String>,
) -> Result<(), Stop> {
    let (mut lines, mut errors) = (0u64, 0u64);
    while let Some(line) = console.read_line()? {
        lines += 1;
        match line.map_err(|cause| cause.to_string()).and_then(|line| answer(&line)) {
            Ok(text) => console.say(text)?,
            Err(cause) => {
                errors += 1;
                console::warn(format_args!("line {lines}: {cause}"));
                console.say("error")?;
            }
        }
    }
    match errors {
        0 => Ok(()),
        _ => Err(Stop::failed(format_args!("{errors} of {lines} lines could not be answered"))),
    }
}
