//! The short matches that show how well a model plays.

use std::cell::Cell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Trained;
use crate::agent::{Agent, Match, Random, Searcher};
use crate::analysis::{Ratings, Tournament};
use crate::game::{Route, is_adversarial};
use crate::learn::Describe;
use crate::search::{Engine, Mcts, Slot};
use crate::workbench::agents::SharedEvaluator;
use crate::workbench::console::interrupt;
use crate::workbench::prelude::*;
use crate::workbench::{Maker, Playable};
use crate::{Adversarial, Limits};

/// The players are quick, so that the matches take little from the training.
const NODES: u64 = 100;
const DEPTH: u8 = 2;
/// In a board game, shallow players may shuffle for ever. The trainer gives up on a game as soon.
const PLY_LIMIT: u32 = 1000;
/// A game whose first round takes longer is left unscored, so that its time goes to training.
const SLOWEST_ROUND: Duration = Duration::from_secs(3);
/// A gain of fewer Elo points than this is not worth the games that would prove it.
const MARGIN_ELO: f64 = 5.0;

/// How a model plays in these matches.
pub fn method<G: Playable>() -> &'static str {
    if is_adversarial::<G>() { "looking two plies ahead" } else { "judging 100 positions a move" }
}

pub fn player<G: Playable + Describe>(model: &Trained<G>) -> Maker<G> {
    let model = model.clone();
    Arc::new(move || G::route(Quick(model.clone())))
}

struct Quick<G>(Trained<G>);

impl<G: Playable + Describe> Route<G> for Quick<G> {
    type Output = Box<dyn Agent<G>>;

    fn adversarial(self) -> Self::Output
    where
        G: Adversarial,
    {
        Box::new(Searcher::new(
            Engine::with_table(SharedEvaluator::new(self.0), Vec::<Slot>::new()),
            Limits::new().depth(DEPTH),
        ))
    }

    fn other(self) -> Self::Output {
        Box::new(Searcher::new(self.0.into_search(), Limits::new().nodes(NODES)))
    }
}

/// The opponent that every game has, with its name.
pub struct Yardstick;

impl<G: Playable> Route<G> for Yardstick {
    type Output = (String, Maker<G>);

    fn adversarial(self) -> Self::Output {
        let limits = Limits::new().nodes(NODES);
        ("mcts".into(), Arc::new(move || Box::new(Searcher::new(Mcts::new(), limits))))
    }

    fn other(self) -> Self::Output {
        ("random".into(), Arc::new(|| Box::new(Random)))
    }
}

/// When a match ends.
#[derive(Clone, Copy)]
pub enum Until {
    Rounds(u32),
    /// The time is up, and a round has been played.
    Time(Duration),
    /// A sequential test is sure which player is stronger, or else the time is up and this many
    /// rounds have been played.
    Sure(Duration, u64),
}

pub fn play<G: Playable>(
    rules: &G::Rules,
    players: [&Maker<G>; 2],
    seed: u64,
    until: Until,
) -> Result<Ratings, String> {
    let (rounds, time, least_rounds) = match until {
        Until::Rounds(rounds) => (rounds, Duration::MAX, 0),
        Until::Time(time) => (u32::MAX, time, 1),
        Until::Sure(time, least_rounds) => (u32::MAX, time, least_rounds),
    };
    let terms = Match::<G>::new(rules.clone()).rounds(rounds).seed(seed);
    let terms = if is_adversarial::<G>() { terms.ply_limit(PLY_LIMIT) } else { terms };
    let mut tournament = Tournament::new(terms);
    for maker in players {
        tournament = tournament.player(move || maker());
    }
    if let Until::Sure(..) = until {
        tournament = tournament.until_sure(MARGIN_ELO);
    }
    let (began, played) = (Instant::now(), Cell::new(0));
    // Ctrl-C ends the training, and the challenge that follows it must still be played.
    let was_interrupted = interrupt::is_caught();
    let limits = Limits::new().stop_when(|| {
        let is_done = played.get() >= least_rounds && began.elapsed() >= time;
        let is_too_slow = played.get() == 0 && began.elapsed() >= time.max(SLOWEST_ROUND);
        is_done || is_too_slow || interrupt::is_caught() && !was_interrupted
    });
    tournament.run(limits, |progress| played.set(progress.done)).map_err(|cause| cause.to_string())
}
