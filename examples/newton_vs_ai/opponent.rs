//! The computer's side and skill: the flags that choose them, and how a save keeps them.
//!
//! A save holds those flags in a comment, which every other reader of records skips:
//! `# newton_vs_ai 1: --computer-first --level hard`.

use std::error::Error;
use std::num::NonZeroUsize;
use std::time::Duration;

use clap::{Args, Command, FromArgMatches, ValueEnum};
use threeply::agent::Agent;
use threeply::newton::Heuristic;
use threeply::search::{Engine, Level, Limits, Strength};
use threeply::{Newton, Side};

use crate::console::Stop;
use crate::newton_console::judge;

const PROGRAM: &str = "newton_vs_ai";
/// The version of the comment.
const VERSION: &str = "1";

#[derive(Args, Default)]
pub struct Opponent {
    #[command(flatten)]
    skill: Skill,
    /// Let the computer be X, which moves first
    #[arg(long)]
    computer_first: bool,
    /// Let the computer be O, as it is unless a loaded game says otherwise
    #[arg(long, conflicts_with = "computer_first")]
    computer_second: bool,
}

#[derive(Args, Default, PartialEq)]
struct Skill {
    /// How well the computer plays [default: normal, or as a loaded game was saved]
    #[arg(long, ignore_case = true, conflicts_with_all = ["strength", "depth", "time"])]
    level: Option<NamedLevel>,
    /// Play at a strength from 1 to 10, instead of at a level
    #[arg(long, value_name = "N", conflicts_with_all = ["depth", "time"])]
    strength: Option<Strength>,
    /// Search this many moves ahead, 1 to 127, instead of playing at a level
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=127))]
    depth: Option<u8>,
    /// Search for this many milliseconds a move, instead of playing at a level
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum NamedLevel {
    /// Sees only immediate wins and losses
    Easy,
    /// Looks at every sequence of three moves
    Normal,
    /// Searches deeply
    Hard,
    /// Follows the solved strategy (needs the newton-book feature)
    Perfect,
}

impl Opponent {
    /// The opponent that the text of a record names, or else the default one.
    pub fn saved_in(record: &str) -> Result<Self, Box<dyn Error>> {
        let mut comments = record.split(['\n', '\r']).filter_map(|line| {
            let (heading, flags) = line.trim().strip_prefix('#')?.split_once(':')?;
            let (program, version) = heading.trim().split_once(char::is_whitespace)?;
            let is_ours =
                program.eq_ignore_ascii_case(PROGRAM) && version.trim().parse::<u32>().is_ok();
            is_ours.then(|| (version.trim(), flags.to_ascii_lowercase()))
        });
        let Some((version, flags)) = comments.next() else { return Ok(Self::default()) };
        if version != VERSION {
            return Err(format!("its `# {PROGRAM}` line is from a later release").into());
        }
        let command = Command::new(PROGRAM).no_binary_name(true).disable_help_flag(true);
        let matches = Self::augment_args(command).try_get_matches_from(flags.split_whitespace());
        matches.and_then(|matches| Self::from_arg_matches(&matches)).map_err(|error| {
            let error = error.to_string();
            let cause = error.lines().next().unwrap_or_default().trim_start_matches("error: ");
            format!("its `# {PROGRAM}` line: {cause}").into()
        })
    }

    /// The comment that [`saved_in`](Self::saved_in) reads.
    pub fn comment(&self) -> String {
        let Skill { level, strength, depth, time } = self.skill;
        let level = level.and_then(|level| level.to_possible_value());
        let flags = [
            Some(if self.computer_first { "--computer-first" } else { "--computer-second" }.into()),
            level.map(|level| format!("--level {}", level.get_name())),
            strength.map(|strength| format!("--strength {strength}")),
            depth.map(|plies| format!("--depth {plies}")),
            time.map(|ms| format!("--time {ms}")),
        ];
        format!(
            "{PROGRAM} {VERSION}: {}",
            flags.into_iter().flatten().collect::<Vec<_>>().join(" ")
        )
    }

    /// Takes the side and the skill from `saved`, where the flags leave them open.
    pub fn or(self, saved: Self) -> Self {
        Self {
            skill: if self.skill == Skill::default() { saved.skill } else { self.skill },
            computer_first: self.computer_first || saved.computer_first && !self.computer_second,
            ..self
        }
    }

    pub fn side(&self) -> Side {
        if self.computer_first { Side::X } else { Side::O }
    }

    /// The player for a game that goes on from `start`.
    pub fn agent(
        &self,
        threads: NonZeroUsize,
        start: &Newton,
    ) -> Result<Box<dyn Agent<Newton>>, Stop> {
        let Skill { level, strength, depth, time } = self.skill;
        // With `Heuristic`, a seed gives the same moves here as on the web page.
        let engine = || Engine::new(Heuristic).threads(threads);
        if let Some(strength) = strength {
            return Ok(Box::new(engine().at_strength(strength)));
        }
        if depth.is_some() || time.is_some() {
            let limits = depth.map_or(Limits::new(), |plies| Limits::new().depth(plies));
            let limits = time.map_or(limits, |ms| limits.time(Duration::from_millis(ms)));
            return Ok(Box::new(engine().into_agent(limits)));
        }
        Ok(match level.unwrap_or(NamedLevel::Normal) {
            NamedLevel::Easy => Box::new(Level::Easy.agent(engine())),
            NamedLevel::Normal => Box::new(Level::Normal.agent(engine())),
            NamedLevel::Hard => {
                let learnt = Engine::new(judge::strongest(start.rules())).threads(threads);
                Box::new(Level::Hard.agent(learnt))
            }
            NamedLevel::Perfect => perfect(start, self.side())?,
        })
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
