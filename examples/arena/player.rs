//! A player as it is written on the command line, and the searches that it can name.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::num::NonZeroUsize;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use clap::ValueEnum;
use threeply::agent::Agent;
use threeply::learn::{Describe, Model};
use threeply::search::mcts::Playout;
use threeply::search::{Engine, Evaluator, Mcts, Strength};
use threeply::{Adversarial, Limits, Payoff};

use crate::guest::Guest;

pub const HELP: &str = "\
Players:
  human, random  Any game
  mcts           Any game: Monte Carlo tree search, 10,000 simulations a move
  engine         The four board games: alpha-beta, 100,000 positions a move
  hold20         Pig: holds on a pot of 20, or on one that wins
  greedy         Whist: takes the trick if it can

Settings follow mcts or engine after commas, as in mcts,nodes=15000 or engine,time=10:
  nodes=N        Simulations or positions for each move
  time=MS        Milliseconds for each move
  depth=N        Plies to look ahead
  strength=N     From 1 to 10, instead of the limits above
  threads=N      Threads for each move
  model=FILE     Judge positions with a model from the learn example
  payoff=points  For mcts: play for discs or tricks, or with payoff=wins only to win.
                 Whist is played for points unless this says otherwise";

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Kind {
    Human,
    Random,
    Mcts,
    Engine,
    Hold20,
    Greedy,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Aim {
    Wins,
    Points,
}

#[derive(Clone)]
pub struct Player {
    pub kind: Kind,
    pub aim: Option<Aim>,
    limits: Option<Limits>,
    strength: Option<Strength>,
    threads: NonZeroUsize,
    /// The name and bytes of a model's file.
    model: Option<(String, Arc<[u8]>)>,
}

pub type Boxed<G> = Box<dyn Agent<G>>;

impl Player {
    pub fn mcts<G: Guest>(
        &self,
        search: Mcts<G, impl Payoff<G> + Sync + 'static, impl Playout<G> + Sync + 'static>,
    ) -> Boxed<G> {
        let search = search.threads(self.threads);
        match self.strength {
            Some(strength) => Box::new(search.at_strength(strength)),
            None => Box::new(search.into_agent(self.limits.unwrap_or(Limits::new().nodes(10_000)))),
        }
    }

    pub fn engine<G: Guest + Adversarial>(
        &self,
        evaluator: impl Evaluator<G> + Sync + 'static,
    ) -> Boxed<G> {
        let engine = Engine::new(evaluator).threads(self.threads);
        match self.strength {
            Some(strength) => Box::new(engine.at_strength(strength)),
            None => {
                Box::new(engine.into_agent(self.limits.unwrap_or(Limits::new().nodes(100_000))))
            }
        }
    }

    pub fn has_model(&self) -> bool {
        self.model.is_some()
    }

    pub fn model<G: Describe>(&self, rules: &G::Rules) -> Result<Model<G, Arc<[u8]>>, String> {
        let (name, bytes) = self.model.clone().ok_or("this player has no model")?;
        if self.aim == Some(Aim::Points) {
            return Err("a model plays for wins, not for points".into());
        }
        Model::new(bytes, rules).map_err(|cause| format!("{name}: {cause}"))
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        fn parse<T: FromStr<Err: Display>>(value: &str) -> Result<T, String> {
            value.parse().map_err(|cause: T::Err| cause.to_string())
        }
        let limits = self.limits.unwrap_or_default();
        match (name.to_ascii_lowercase().as_str(), self.kind) {
            (_, Kind::Human | Kind::Random | Kind::Hold20 | Kind::Greedy) => {
                return Err("only mcts and engine have settings".into());
            }
            ("nodes", _) => self.limits = Some(limits.nodes(parse(value)?)),
            ("depth", _) => self.limits = Some(limits.depth(parse(value)?)),
            ("time", _) => {
                let time = Duration::try_from_secs_f64(parse::<f64>(value)? / 1000.0);
                self.limits = Some(limits.time(time.map_err(|cause| cause.to_string())?));
            }
            ("strength", _) => self.strength = Some(parse(value)?),
            ("threads", _) => self.threads = parse(value)?,
            ("model", _) => self.model = Some((value.into(), read_model(value)?.into())),
            ("payoff", Kind::Mcts) => {
                self.aim =
                    Some(Aim::from_str(value, true).or(Err("the payoffs are wins and points"))?);
            }
            _ => return Err("this player has no such setting; --help lists them".into()),
        }
        Ok(())
    }
}

/// Stops just past the size of the largest model, in case the file has no end.
fn read_model(path: &str) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(16 << 20).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|cause| cause.to_string())
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut parts = text.split(',').map(str::trim).filter(|part| !part.is_empty());
        let kind = Kind::from_str(parts.next().unwrap_or(""), true)
            .or(Err("the players are human, random, mcts, engine, hold20 and greedy"))?;
        let mut player = Self {
            kind,
            aim: None,
            limits: None,
            strength: None,
            threads: NonZeroUsize::MIN,
            model: None,
        };
        for setting in parts {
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
