//! threeply's players, with no settings. No other file touches its searches or its learner.

use std::time::Duration;

use threeply::learn::{Describe, Model, Trainer};
use threeply::search::{Engine, Mcts};
use threeply::{Adversarial, Limits, Simulate};

use crate::{Maker, Player, cpu_time};

fn limits(time: Duration) -> Limits {
    Limits::new().time(time).clock(cpu_time)
}

/// The default search, kept through a game.
pub fn search<G: Simulate + 'static>(time: Duration) -> Player<G> {
    let mut search = Mcts::<G>::new();
    Box::new(move |view, rng| Some(search.search(view, limits(time), rng)?.best_move()))
}

fn train<G: Describe>(rules: &G::Rules, time: Duration) -> Result<Model<G, Vec<u8>>, String> {
    Trainer::<G>::new(rules.clone()).train(limits(time), |_, _| {}).map_err(|error| error.to_string())
}

/// Trains a model, and plays it with the alpha-beta engine.
pub fn learnt_engine<G>(rules: &G::Rules, training: Duration) -> Result<Maker<G>, String>
where
    G: Adversarial + Describe + 'static,
{
    let model = train::<G>(rules, training)?;
    Ok(Box::new(move |time| {
        let mut engine = Engine::new(model.clone());
        Box::new(move |game, rng| Some(engine.choose(game, limits(time), rng)?.best_move()))
    }))
}

/// Trains a model, and plays it with the Monte Carlo search.
pub fn learnt_search<G>(rules: &G::Rules, training: Duration) -> Result<Maker<G>, String>
where
    G: Describe + 'static,
{
    let model = train::<G>(rules, training)?;
    Ok(Box::new(move |time| {
        let mut search = Mcts::<G>::new().evaluator(model.clone());
        Box::new(move |view, rng| Some(search.search(view, limits(time), rng)?.best_move()))
    }))
}
