//! The fixed opponents that show how well a model plays.

use std::time::{Duration, Instant};

use threeply::agent::{Agent, Match, MatchReport, Random, Seat};
use threeply::learn::{Describe, Model};
use threeply::search::mcts::Node;
use threeply::search::{Engine, Evaluator, Mcts, Slot, ThreePly};
use threeply::{Adversarial, ForWins, Limits, Rng, Side};

type Trained<G> = Model<G, Vec<u8>>;

/// The opponents are quick, so that the matches take little from the training.
pub struct Opponents<G: Describe> {
    seats: [G::Player; 2],
    opening_plies: u32,
    /// How the model plays, for the chart.
    pub method: &'static str,
    player: for<'a> fn(&'a Trained<G>) -> Box<dyn Agent<G> + 'a>,
    rivals: Vec<(&'static str, Box<dyn Agent<G>>)>,
}

fn monte_carlo<G: Describe>() -> Mcts<G, ForWins, (), Vec<Node<G::Move>>> {
    Mcts::with_nodes(vec![Node::EMPTY; 1 << 13])
}

impl<G: Describe + Adversarial + 'static> Opponents<G> {
    pub fn on_board() -> Self {
        let opponents = Self {
            seats: Side::ALL,
            opening_plies: 4,
            method: "looking two plies ahead",
            player: |model| {
                let engine = Engine::with_table(model, [Slot::EMPTY; 0]);
                Box::new(engine.into_agent(Limits::new().depth(2)))
            },
            rivals: Vec::new(),
        };
        // Random playouts are many times quicker than the search's own.
        let search = monte_carlo().playouts(|_: &G, _: &mut Rng| None);
        opponents.and("mcts", search.into_agent(Limits::new().nodes(100)))
    }

    pub fn three_ply(self, name: &'static str, evaluator: impl Evaluator<G> + 'static) -> Self {
        self.and(name, ThreePly::new(evaluator))
    }
}

impl<G: Describe + 'static> Opponents<G> {
    pub fn with_dice(seats: [G::Player; 2]) -> Self {
        let opponents = Self {
            seats,
            opening_plies: 0,
            method: "with 100 simulations a move",
            player: |model| {
                Box::new(monte_carlo().evaluator(model).into_agent(Limits::new().nodes(100)))
            },
            rivals: Vec::new(),
        };
        opponents.and("random", Random)
    }

    pub fn and(mut self, name: &'static str, agent: impl Agent<G> + 'static) -> Self {
        self.rivals.push((name, Box::new(agent)));
        self
    }

    pub fn names(&self) -> Vec<&'static str> {
        self.rivals.iter().map(|(name, _)| *name).collect()
    }

    /// The model's share of the points against each opponent, and the games against each. Rounds
    /// are played until `time` is up, from the same openings on every call.
    pub fn scores(
        &mut self,
        model: &Trained<G>,
        rules: &G::Rules,
        time: Duration,
    ) -> (Vec<f64>, u64) {
        let series = Match::<G>::new(rules.clone()).rounds(1).opening_plies(self.opening_plies);
        let (start, mut player) = (Instant::now(), (self.player)(model));
        let (mut totals, mut rounds) = (vec![0.0; self.rivals.len()], 0);
        while rounds == 0 || start.elapsed() < time {
            let (round, [first, second]) = (series.clone().seed(rounds).ply_limit(400), self.seats);
            for ((_, rival), total) in self.rivals.iter_mut().zip(&mut totals) {
                let seats: &mut [Seat<G>] = &mut [(first, &mut *player), (second, &mut **rival)];
                // A game that goes round in circles is a draw.
                let halves = |report: MatchReport| 2 + report.wins() - report.losses();
                *total += round.rotate(seats, ForWins).map_or(0, halves) as f64 / 4.0;
            }
            rounds += 1;
        }
        (totals.into_iter().map(|total| total / rounds as f64).collect(), 2 * rounds)
    }
}
