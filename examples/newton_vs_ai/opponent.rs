//! The flags that choose the computer's side and skill, and the player that they make.

use std::num::NonZeroUsize;
use std::time::Duration;

use clap::{Args, ValueEnum};
use threeply::agent::Agent;
use threeply::newton::{Heuristic, Opponent, Skill};
use threeply::search::{Engine, Level, Limits, Strength};
use threeply::workbench::console::Stop;
use threeply::{Newton, Side};

use crate::newton_console::judge;

#[derive(Args)]
pub struct OpponentFlags {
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
    /// Let the computer be X, which moves first
    #[arg(long)]
    computer_first: bool,
    /// Let the computer be O, as it is unless a loaded game says otherwise
    #[arg(long, conflicts_with = "computer_first")]
    computer_second: bool,
}

#[derive(Clone, Copy, ValueEnum)]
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

impl OpponentFlags {
    /// The opponent that the flags ask for, which is as `saved` where they are silent.
    pub fn or(&self, saved: Opponent) -> Opponent {
        let side = self.computer_first.then_some(Side::X);
        let side = side.or(self.computer_second.then_some(Side::O));
        Opponent { side: side.unwrap_or(saved.side), skill: self.skill().unwrap_or(saved.skill) }
    }

    fn skill(&self) -> Option<Skill> {
        let level = self.level.map(|level| match level {
            NamedLevel::Easy => Skill::Level(Level::Easy),
            NamedLevel::Normal => Skill::Level(Level::Normal),
            NamedLevel::Hard => Skill::Level(Level::Hard),
            NamedLevel::Perfect => Skill::Perfect,
        });
        let search = Skill::Search { depth: self.depth, millis: self.time };
        let is_limited = self.depth.is_some() || self.time.is_some();
        level.or(self.strength.map(Skill::Strength)).or(is_limited.then_some(search))
    }

    /// The player for a game that goes on from `start`.
    pub fn agent(
        &self,
        Opponent { side, skill }: Opponent,
        threads: NonZeroUsize,
        start: &Newton,
    ) -> Result<Box<dyn Agent<Newton>>, Stop> {
        // With `Heuristic`, a seed gives the same moves here as on the web page.
        let engine = || Engine::new(Heuristic).threads(threads);
        Ok(match skill {
            Skill::Strength(strength) => Box::new(engine().at_strength(strength)),
            Skill::Search { depth, millis } => {
                let limits = depth.map_or(Limits::new(), |plies| Limits::new().depth(plies));
                let limits = millis.map_or(limits, |ms| limits.time(Duration::from_millis(ms)));
                Box::new(engine().into_agent(limits))
            }
            Skill::Level(Level::Hard) => {
                let learnt = Engine::new(judge::strongest(start.rules())).threads(threads);
                Box::new(Level::Hard.agent(learnt))
            }
            Skill::Level(level) => Box::new(level.agent(engine())),
            Skill::Perfect => perfect(start, side).map_err(|cause| self.no_perfect(&cause))?,
        })
    }

    /// Blames the flag only if it was typed.
    fn no_perfect(&self, cause: &str) -> Stop {
        match self.level {
            Some(_) => Stop::bad_flag(format_args!("--level perfect cannot be played: {cause}")),
            None => Stop::failed(format_args!(
                "the game was saved at the perfect level, but {cause}. \
                 To go on at another level, add `--level hard`"
            )),
        }
    }
}

#[cfg(feature = "newton-book")]
fn perfect(start: &Newton, side: Side) -> Result<Box<dyn Agent<Newton>>, String> {
    let player = threeply::newton::Perfect::new(start, side).map_err(|cause| cause.to_string())?;
    Ok(Box::new(player))
}

#[cfg(not(feature = "newton-book"))]
fn perfect(_: &Newton, _: Side) -> Result<Box<dyn Agent<Newton>>, String> {
    Err("this program was built without it; build it with `--features newton-book`".into())
}
