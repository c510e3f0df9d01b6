//! threeply's players, with no settings. No other file touches its searches or its learner.

use std::time::Duration;

use threeply::agent::Agent;
use threeply::learn::{Describe, Trainer};
use threeply::search::{Engine, Estimate, Mcts};
use threeply::{Adversarial, Limits, Side, Simulate};

use crate::{Maker, Player, cpu_time};

fn limits(time: Duration) -> Limits {
    Limits::new().time(time).clock(cpu_time)
}

/// The default search, kept through a game.
pub fn search<G: Simulate + 'static>(time: Duration) -> Player<G> {
    let mut search = Mcts::<G>::new();
    Box::new(move |view, rng| Some(search.search(view, limits(time), rng)?.best_move()))
}

/// The alpha-beta engine, kept through a game, which judges a position by its `worth` to the mover.
pub fn engine<G: Adversarial + 'static>(worth: impl Fn(&G, Side) -> i32 + 'static, time: Duration) -> Player<G> {
    let evaluator = move |game: &G| Estimate::new(game.status().turn().map_or(0, |mover| worth(game, mover)));
    let mut engine = Engine::new(evaluator);
    Box::new(move |game, rng| Some(engine.choose(game, limits(time), rng)?.best_move()))
}

/// Trains a model, and plays it with the search that it chooses.
pub fn learnt<G: Describe + 'static>(rules: &G::Rules, training: Duration) -> Result<Maker<G>, String> {
    let trained = Trainer::<G>::new(rules.clone()).train(limits(training), |_, _| {});
    let model = trained.map_err(|error| error.to_string())?;
    Ok(Box::new(move |time| {
        let mut player = model.clone().into_agent(limits(time));
        Box::new(move |view, rng| player.choose(view, rng))
    }))
}
