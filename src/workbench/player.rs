//! A player as it is written on the command line.

use std::fmt::{self, Display};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use super::prelude::*;
use crate::Limits;
use crate::search::Strength;

/// A player's name and settings, such as `human` or `mcts,nodes=15000,threads=2`.
///
/// ```
/// use threeply::workbench::Player;
///
/// assert!("Human".parse::<Player>()?.is_human());
/// let refusal = "mcts,speed=9".parse::<Player>().unwrap_err();
/// assert!(refusal.starts_with("speed=9: this player has no such setting"));
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Debug)]
pub struct Player {
    text: String,
    /// In lower case.
    pub(super) name: String,
    pub(super) limits: Option<Limits>,
    pub(super) strength: Option<Strength>,
    pub(super) threads: NonZeroUsize,
    pub(super) model: Option<PathBuf>,
    pub(super) file: Option<PathBuf>,
    pub(super) payoff: Option<PayoffName>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PayoffName {
    Wins,
    Points,
}

impl Player {
    /// The settings, for a program's `--help`.
    pub const SETTINGS: &str = "\
Settings follow mcts, engine or learnt after commas, as in mcts,nodes=15000 or engine,time=10:
  nodes=N        Simulations or positions for each move
  time=MS        Milliseconds for each move
  depth=N        Plies to look ahead
  strength=N     From 1 to 10, instead of the limits above
  threads=N      Threads for each move
  model=FILE     Judge positions with a model that learn has trained
  payoff=points  For mcts: play only for points, or with payoff=wins only to win
The player learnt,model=FILE is the strongest for a model.
The player strategy,file=FILE follows what solve --strategy FILE has saved.";

    /// Whether this is a person at the console.
    pub fn is_human(&self) -> bool {
        self.name == "human"
    }

    /// The opponent and the adviser of a person who names none. The time limit keeps it brisk in a
    /// slow game or an unoptimised build.
    pub(super) fn default_computer() -> Self {
        "mcts,nodes=10000,time=2000".parse().expect("the settings are valid")
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        fn parse<T: FromStr<Err: Display>>(value: &str) -> Result<T, String> {
            value.parse().map_err(|cause: T::Err| cause.to_string())
        }
        if self.name == "strategy" {
            self.file = Some(value.into());
            let is_file = name.eq_ignore_ascii_case("file");
            return if is_file { Ok(()) } else { Err("its only setting is file".into()) };
        }
        if !["mcts", "engine", "learnt"].contains(&self.name.as_str()) {
            return Err("only mcts, engine and learnt have settings".into());
        }
        let limits = self.limits.unwrap_or_default();
        match name.to_ascii_lowercase().as_str() {
            "nodes" => self.limits = Some(limits.nodes(parse(value)?)),
            "depth" => self.limits = Some(limits.depth(parse(value)?)),
            "time" => {
                let time = Duration::try_from_secs_f64(parse::<f64>(value)? / 1000.0);
                self.limits = Some(limits.time(time.map_err(|cause| cause.to_string())?));
            }
            "strength" => self.strength = Some(parse(value)?),
            "threads" if self.name != "learnt" => self.threads = parse(value)?,
            "model" => self.model = Some(value.into()),
            "payoff" if self.name == "mcts" => {
                self.payoff = Some(match value.to_ascii_lowercase().as_str() {
                    "wins" => PayoffName::Wins,
                    "points" => PayoffName::Points,
                    _ => return Err("the payoffs are wins and points".into()),
                });
            }
            _ => return Err("this player has no such setting; --help lists them".into()),
        }
        Ok(())
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts: Vec<_> =
            text.split(',').map(str::trim).filter(|part| !part.is_empty()).collect();
        let (name, settings) = parts.split_first().ok_or("a player needs a name, such as mcts")?;
        if text.trim().contains(['\n', '\r']) {
            return Err("a player is written on one line".into());
        }
        let mut player = Self {
            text: parts.join(","),
            name: name.to_lowercase(),
            limits: None,
            strength: None,
            threads: NonZeroUsize::MIN,
            model: None,
            file: None,
            payoff: None,
        };
        for setting in settings {
            let (name, value) =
                setting.split_once('=').ok_or(format!("{setting}: a setting is NAME=VALUE"))?;
            player.set(name.trim(), value.trim()).map_err(|cause| format!("{setting}: {cause}"))?;
        }
        match (player.strength, player.limits) {
            (Some(_), Some(_)) => {
                Err("a strength sets its own limits, so give one or the other".into())
            }
            _ => Ok(player),
        }
    }
}

impl Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
