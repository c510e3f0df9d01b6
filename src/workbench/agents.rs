//! From a [`Player`] to its agents.

use std::fs::File;
use std::ops::Deref;
use std::sync::Arc;

use super::console::Stop;
use super::player::PayoffName;
use super::prelude::*;
use super::survey::Survey;
use super::{Playable, Player, Workbench, position, report};
use crate::agent::{Agent, Random, Searcher};
use crate::game::{Route, is_adversarial};
use crate::search::{Engine, Estimate, Evaluator, Mcts, Search};
use crate::{Adversarial, Aim, ForPoints, ForWins, Limits, Simulate};

/// Either is a strong player of most games, and takes a few hundredths of a second a move.
const SIMULATIONS: u64 = 10_000;
const POSITIONS: u64 = 100_000;

/// Makes a fresh agent of one player, on any thread.
pub type Maker<G> = Arc<dyn Fn() -> Box<dyn Agent<G>> + Send + Sync>;

pub(super) type PayoffSearch<G> = fn(&Player, PayoffName) -> Box<dyn Agent<G>>;

/// Any evaluator as one type, so that each search is compiled once for a game.
pub(super) struct SharedEvaluator<G>(Arc<dyn Evaluator<G> + Send + Sync>);

impl<G> SharedEvaluator<G> {
    pub fn new(evaluator: impl Evaluator<G> + Send + Sync + 'static) -> Self {
        Self(Arc::new(evaluator))
    }
}

impl<G> Clone for SharedEvaluator<G> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<G> Deref for SharedEvaluator<G> {
    type Target = dyn Evaluator<G> + Send + Sync;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl<G> Evaluator<G> for SharedEvaluator<G> {
    crate::search::evaluator_methods!(G);
}

impl<G: Playable> Workbench<G> {
    /// What makes the agents of a computer player, under the rules in use.
    ///
    /// # Errors
    ///
    /// The game has no such player, or its model cannot be read or does not suit the rules.
    pub fn maker(&self, player: &Player) -> Result<Maker<G>, Stop> {
        if let Some(index) = position(&self.players, &player.name) {
            return Ok(Arc::clone(&self.players[index].1));
        }
        let maker: Result<Maker<G>, String> = match player.name.as_str() {
            "random" => Ok(Arc::new(|| Box::new(Random))),
            "mcts" => self.monte_carlo(player.clone()),
            "engine" => self.engine(player.clone()),
            "learnt" => self.learnt(player.clone()),
            "strategy" => self.strategy_player(player),
            "human" => Err("a person can only play, at the console".into()),
            _ => Err(format!("this game's players are {}", report::list(&self.player_names()))),
        };
        maker.map_err(|cause| Stop::BadFlag(format!("{player}: {cause}")))
    }

    pub(super) fn player_names(&self) -> Vec<String> {
        let engine = is_adversarial::<G>().then_some("engine");
        let built_in = ["human", "random", "mcts"].into_iter().chain(engine).map(String::from);
        built_in.chain(self.players.iter().map(|(name, _)| name.clone())).collect()
    }

    fn monte_carlo(&self, player: Player) -> Result<Maker<G>, String> {
        if let Some(path) = &player.model {
            let (search, model) = (self.learning()?.monte_carlo, self.read_model(path)?);
            match (player.payoff, model.aim()) {
                (Some(PayoffName::Points), Aim::Result) => {
                    return Err("a model plays for wins, not for points".into());
                }
                (Some(PayoffName::Wins), Aim::Points) => {
                    return Err("this model plays for points, not for wins".into());
                }
                _ => {}
            }
            return Ok(Arc::new(move || search(&player, model.clone())));
        }
        let counts_points = || Survey::<G>::of(self.rules()).counts_points;
        match (player.payoff, self.payoffs) {
            (Some(PayoffName::Points), _) if !counts_points() => {
                Err("this game counts no points".into())
            }
            (Some(payoff), Some(search)) => Ok(Arc::new(move || search(&player, payoff))),
            (Some(_), None) if counts_points() => Err("this program offers no payoffs".into()),
            _ => Ok(Arc::new(move || agent(&player, Mcts::new().threads(player.threads)))),
        }
    }

    fn engine(&self, player: Player) -> Result<Maker<G>, String> {
        if !is_adversarial::<G>() {
            return Err("engine plays only board games for two, with no chance; try mcts".into());
        }
        let evaluator = match &player.model {
            Some(path) => self.read_model(path)?,
            None => self.evaluator_or_none(),
        };
        Ok(Arc::new(move || G::route(AlphaBeta(&player, evaluator.clone()))))
    }

    fn learnt(&self, player: Player) -> Result<Maker<G>, String> {
        let path = player.model.as_ref().ok_or("give it a model, as in learnt,model=FILE")?;
        let file = File::open(path).map_err(|cause| cause.to_string())?;
        (self.learning()?.strongest)(player, file, self.rules())
    }

    pub(super) fn evaluator_or_none(&self) -> SharedEvaluator<G> {
        self.evaluator.clone().unwrap_or_else(|| SharedEvaluator::new(|_: &G| Estimate::new(0)))
    }
}

/// `search` with the limits or the strength of `player`.
pub(super) fn agent<G: Simulate>(
    player: &Player,
    search: impl Search<G> + 'static,
) -> Box<dyn Agent<G>> {
    let nodes = if player.name == "mcts" { SIMULATIONS } else { POSITIONS };
    Box::new(match player.strength {
        Some(strength) => Searcher::at_strength(search, strength),
        None => Searcher::new(search, player.limits.unwrap_or(Limits::new().nodes(nodes))),
    })
}

pub(super) fn payoff_search<G: Playable>(player: &Player, payoff: PayoffName) -> Box<dyn Agent<G>> {
    match payoff {
        PayoffName::Wins => agent(player, Mcts::new().payoff(ForWins).threads(player.threads)),
        PayoffName::Points => agent(player, Mcts::new().payoff(ForPoints).threads(player.threads)),
    }
}

struct AlphaBeta<'a, G>(&'a Player, SharedEvaluator<G>);

impl<G: Playable> Route<G> for AlphaBeta<'_, G> {
    type Output = Box<dyn Agent<G>>;

    fn adversarial(self) -> Self::Output
    where
        G: Adversarial,
    {
        agent(self.0, Engine::new(self.1).threads(self.0.threads))
    }

    fn other(self) -> Self::Output {
        unreachable!("the engine is made only for an adversarial game")
    }
}
