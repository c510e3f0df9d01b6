//! Comparing two agents over many games.

use core::cmp::{Ordering, Reverse};

use rand_chacha::rand_core::SeedableRng;

use super::{Agent, MatchReport, PlayError, Random, Seat, play};
use crate::{Game, Outcome, Rng, Side, Solo};

/// How many random openings may end the game before a round does without one.
const OPENING_ATTEMPTS: u32 = 100;

/// A seeded series of rounds between two agents. In each round, both face the same start.
///
/// The agents are [`reset`](Agent::reset) before every game. The starts depend only on the rules,
/// the seed and the opening length, so different pairs of agents can be given the same ones.
///
/// ```
/// use threeply::agent::{Match, Random};
/// use threeply::{Newton, newton::Rules};
///
/// let series = Match::<Newton>::new(Rules::default()).rounds(20).seed(7);
/// let report = series.run(&mut Random, &mut Random)?;
/// assert_eq!(report.games(), 40);
/// assert_eq!(report, series.run(&mut Random, &mut Random)?);
/// # Ok::<(), threeply::agent::PlayError<Newton>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Match<G: Game> {
    rules: G::Rules,
    rounds: u32,
    opening_plies: u32,
    ply_limit: u32,
    seed: u64,
}

impl<G: Game> Match<G> {
    /// A match of 100 rounds, with openings of 4 plies, a limit of 200 plies and seed 0.
    pub fn new(rules: G::Rules) -> Self {
        Self { rules, rounds: 100, opening_plies: 4, ply_limit: 200, seed: 0 }
    }

    /// Sets the number of rounds.
    pub fn rounds(self, rounds: u32) -> Self {
        Self { rounds, ..self }
    }

    /// Sets how many moves the agents may make in one game before it is left unfinished.
    pub fn ply_limit(self, ply_limit: u32) -> Self {
        Self { ply_limit, ..self }
    }

    /// Sets the seed of the starts and of the generator that the agents are given.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// A generator for each round, so that what one round draws cannot change the next.
    fn round_generators(&self) -> impl Iterator<Item = Rng> {
        let mut seeds = Rng::new(self.seed);
        (0..self.rounds).map(move |_| Rng::from_rng(&mut seeds))
    }
}

impl<G: Game<Player = Side>> Match<G> {
    /// Sets how many random moves open each round. Without them, agents that use no randomness
    /// play the same two games in every round. An opening that ends the game is drawn again; if
    /// they keep doing so, the round has none.
    pub fn opening_plies(self, opening_plies: u32) -> Self {
        Self { opening_plies, ..self }
    }

    /// Plays a two-player match. A round is two games from one opening, with `first` as X and then
    /// as O. An unfinished game is a draw.
    ///
    /// # Errors
    ///
    /// An agent gives no move or an illegal one.
    pub fn run(
        &self,
        first: &mut dyn Agent<G>,
        second: &mut dyn Agent<G>,
    ) -> Result<MatchReport, PlayError<G>> {
        let mut report = MatchReport::default();
        for mut rng in self.round_generators() {
            let opening = self.opening(&mut rng)?;
            let mut play_as = |side: Side| {
                let mut game = opening.clone();
                first.reset();
                second.reset();
                let seats: &mut [Seat<G>] = &mut [(side, first), (side.opponent(), second)];
                play(&mut game, seats, self.ply_limit, &mut rng)?;
                let winner = game.status().outcome().and_then(Outcome::winner);
                Ok((winner == Some(side)).cmp(&(winner == Some(side.opponent()))))
            };
            report.add_round(&[play_as(Side::X)?, play_as(Side::O)?]);
        }
        Ok(report)
    }

    fn opening(&self, rng: &mut Rng) -> Result<G, PlayError<G>> {
        for _ in 0..OPENING_ATTEMPTS {
            let mut game = G::start(&self.rules, rng);
            let seats: &mut [Seat<G>] = &mut [(Side::X, &mut Random), (Side::O, &mut Random)];
            play(&mut game, seats, self.opening_plies, rng)?;
            if !game.status().is_over() {
                return Ok(game);
            }
        }
        Ok(G::start(&self.rules, rng))
    }
}

impl<G: Game<Player = Solo>> Match<G> {
    /// Plays a match at a one-player game. In a round, which counts as one game, each agent plays
    /// alone from the same start, such as the same secret. A win beats a draw or an unfinished
    /// game, which beats a loss; of two wins, the shorter is better.
    ///
    /// # Errors
    ///
    /// An agent gives no move or an illegal one.
    pub fn race(
        &self,
        first: &mut dyn Agent<G>,
        second: &mut dyn Agent<G>,
    ) -> Result<MatchReport, PlayError<G>> {
        let mut report = MatchReport::default();
        for mut rng in self.round_generators() {
            let start = G::start(&self.rules, &mut rng);
            let mut attempt = |agent: &mut dyn Agent<G>| {
                let mut game = start.clone();
                agent.reset();
                let plies = play(&mut game, &mut [(Solo, agent)], self.ply_limit, &mut rng)?;
                Ok(match game.status().outcome() {
                    Some(Outcome::Win(Solo)) => Attempt::Won(Reverse(plies)),
                    Some(Outcome::Loss(Solo)) => Attempt::Lost,
                    Some(Outcome::Draw) | None => Attempt::Undecided,
                })
            };
            let result: Ordering = attempt(first)?.cmp(&attempt(second)?);
            report.add_round(&[result]);
        }
        Ok(report)
    }
}

/// How a one-player game went, from worst to best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Attempt {
    Lost,
    Undecided,
    Won(Reverse<u32>),
}
