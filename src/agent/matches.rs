//! Comparing agents over many games.

use core::cmp::{Ordering, Reverse};

use rand_chacha::rand_core::SeedableRng;

use super::payoffs::Round;
use super::{Agent, MatchReport, PayoffReport, PlayError, Random, Seat, play};
use crate::{Game, Outcome, Payoff, Rng, Side, Solo};

/// How many random openings may end the game before a round does without one.
const OPENING_ATTEMPTS: u32 = 100;

/// A seeded series of rounds between agents. In each round, all face the same start.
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
    pub(super) rounds: u32,
    opening_plies: Option<u32>,
    ply_limit: u32,
    seed: u64,
}

impl<G: Game> Match<G> {
    /// A match of 100 rounds, with a limit of 200 plies and seed 0. Only [`run`](Self::run) has
    /// random openings unless they are asked for: 4 plies.
    pub fn new(rules: G::Rules) -> Self {
        Self { rules, rounds: 100, opening_plies: None, ply_limit: 200, seed: 0 }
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

    /// Sets how many random moves open each round of [`run`](Self::run) and
    /// [`rotate`](Self::rotate). Without them, agents that use no randomness play the same games in
    /// every round of a game that has no chance. An opening that ends the game is drawn again; if
    /// they keep doing so, the round has none.
    pub fn opening_plies(self, opening_plies: u32) -> Self {
        Self { opening_plies: Some(opening_plies), ..self }
    }

    /// Plays a match of any number of players, and reports the first agent's payoff.
    ///
    /// `seats` names every player once. A round has as many games as there are seats, all from one
    /// start, and between them each agent moves on to the next seat.
    ///
    /// # Errors
    ///
    /// A player has no seat, or an agent gives no move or an illegal one.
    ///
    /// ```
    /// use threeply::agent::{Match, Random};
    /// use threeply::{ForWins, Newton, Side, newton::Heuristic, search::ThreePly};
    ///
    /// let series = Match::<Newton>::new(Default::default()).rounds(20);
    /// let mut first = ThreePly::new(Heuristic);
    /// let report = series.rotate(&mut [(Side::X, &mut first), (Side::O, &mut Random)], ForWins)?;
    /// assert!(*report.confidence_interval().start() > 0.5);
    /// # Ok::<(), threeply::agent::PlayError<Newton>>(())
    /// ```
    pub fn rotate(
        &self,
        seats: &mut [Seat<'_, G>],
        payoff: impl Payoff<G>,
    ) -> Result<PayoffReport, PlayError<G>> {
        let mut report = PayoffReport::default();
        for rng in self.round_generators() {
            report.add_round(&self.rotate_round(seats, &payoff, rng)?);
        }
        Ok(report)
    }

    pub(super) fn rotate_round(
        &self,
        seats: &mut [Seat<'_, G>],
        payoff: &impl Payoff<G>,
        mut rng: Rng,
    ) -> Result<Round, PlayError<G>> {
        let opening = self.opening(self.opening_plies.unwrap_or(0), &mut rng)?;
        if let (Some(player), []) = (opening.status().turn(), &*seats) {
            return Err(PlayError::NoAgent(player));
        }
        let (mut round, mut failure) = (Round::default(), Ok(()));
        for _ in 0..seats.len() {
            // The seats go round even after a failure, so that they end as the caller gave them.
            failure = failure.and_then(|()| {
                let (mut game, first) = (opening.clone(), seats[0].0);
                seats.iter_mut().for_each(|(_, agent)| agent.reset());
                for _ in 0..self.ply_limit {
                    let Some(mover) = game.status().turn() else { break };
                    play(&mut game, seats, 1, &mut rng)?;
                    round.moves += u64::from(mover == first);
                }
                round.payoff += f64::from(payoff.payoff(&game, first));
                round.games += 1;
                Ok(())
            });
            for next in 1..seats.len() {
                (seats[next - 1].0, seats[next].0) = (seats[next].0, seats[next - 1].0);
            }
        }
        failure.map(|()| round)
    }

    /// A generator for each round, so that what one round draws cannot change the next.
    pub(super) fn round_generators(&self) -> impl Iterator<Item = Rng> + use<G> {
        let mut seeds = Rng::new(self.seed);
        (0..self.rounds).map(move |_| Rng::from_rng(&mut seeds))
    }

    fn opening(&self, plies: u32, rng: &mut Rng) -> Result<G, PlayError<G>> {
        for _ in 0..OPENING_ATTEMPTS {
            let mut game = G::start(&self.rules, rng);
            for _ in 0..plies {
                let Some(mover) = game.status().turn() else { break };
                play(&mut game, &mut [(mover, &mut Random)], 1, rng)?;
            }
            if !game.status().is_over() {
                return Ok(game);
            }
        }
        Ok(G::start(&self.rules, rng))
    }
}

impl<G: Game<Player = Side>> Match<G> {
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
        for rng in self.round_generators() {
            report.add_round(&self.run_round(first, second, rng)?);
        }
        Ok(report)
    }

    pub(super) fn run_round(
        &self,
        first: &mut dyn Agent<G>,
        second: &mut dyn Agent<G>,
        mut rng: Rng,
    ) -> Result<[Ordering; 2], PlayError<G>> {
        let opening = self.opening(self.opening_plies.unwrap_or(4), &mut rng)?;
        let mut play_as = |side: Side| {
            let mut game = opening.clone();
            first.reset();
            second.reset();
            let seats: &mut [Seat<G>] = &mut [(side, first), (side.opponent(), second)];
            play(&mut game, seats, self.ply_limit, &mut rng)?;
            let winner = game.status().outcome().and_then(Outcome::winner);
            Ok((winner == Some(side)).cmp(&(winner == Some(side.opponent()))))
        };
        Ok([play_as(Side::X)?, play_as(Side::O)?])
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
        for rng in self.round_generators() {
            report.add_round(&[self.race_round(first, second, rng)?]);
        }
        Ok(report)
    }

    pub(super) fn race_round(
        &self,
        first: &mut dyn Agent<G>,
        second: &mut dyn Agent<G>,
        mut rng: Rng,
    ) -> Result<Ordering, PlayError<G>> {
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
        Ok(attempt(first)?.cmp(&attempt(second)?))
    }
}

/// How a one-player game went, from worst to best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Attempt {
    Lost,
    Undecided,
    Won(Reverse<u32>),
}
