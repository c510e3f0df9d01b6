//! Playing a match on several threads.

use core::num::NonZeroUsize;
use std::boxed::Box;
use std::sync::{Mutex, PoisonError};
use std::vec::Vec;

use super::{Agent, Match, MatchReport, PayoffReport, PlayError, Seat};
use crate::limits::Budget;
use crate::{Game, Limits, Payoff, Rng, Side, Solo};

/// A [`Match`] whose rounds are shared out among threads. [`Match::threads`] makes one.
///
/// Each thread makes agents of its own. Agents that forget everything when they are
/// [`reset`](Agent::reset), and read no clock, give the same report on any number of threads.
/// No thread outlives a call, and a panic on any of them reaches the caller.
#[derive(Clone)]
#[must_use]
pub struct ThreadedMatch<G: Game> {
    series: Match<G>,
    threads: NonZeroUsize,
}

impl<G: Game<Rules: Sync, Player: Send + Sync, Move: Send, Error: Send>> Match<G> {
    /// Plays on this many threads, the caller's among them.
    ///
    /// ```
    /// use threeply::agent::{Match, Random};
    /// use threeply::{Newton, newton::Heuristic, search::ThreePly};
    ///
    /// let series = Match::<Newton>::new(Default::default()).rounds(10);
    /// let alone = series.run(&mut ThreePly::new(Heuristic), &mut Random)?;
    /// let threaded = series.threads(std::thread::available_parallelism()?);
    /// assert_eq!(threaded.run(|| ThreePly::new(Heuristic), || Random)?, alone);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn threads(self, threads: NonZeroUsize) -> ThreadedMatch<G> {
        ThreadedMatch { series: self, threads }
    }
}

impl<G: Game<Rules: Sync, Player: Send + Sync, Move: Send, Error: Send>> ThreadedMatch<G> {
    /// As [`Match::run`], with agents that `first` and `second` make.
    ///
    /// # Errors
    ///
    /// An agent gives no move or an illegal one. The error is that of the earliest such round.
    pub fn run<A: Agent<G>, B: Agent<G>>(
        &self,
        first: impl Fn() -> A + Sync,
        second: impl Fn() -> B + Sync,
    ) -> Result<MatchReport, PlayError<G>>
    where
        G: Game<Player = Side>,
    {
        let rounds =
            self.rounds(|| (first(), second()), |(a, b), rng| self.series.run_round(a, b, rng))?;
        let mut report = MatchReport::default();
        rounds.iter().for_each(|round| report.add_round(round));
        Ok(report)
    }

    /// As [`Match::race`], with agents that `first` and `second` make.
    ///
    /// # Errors
    ///
    /// As for [`run`](Self::run).
    pub fn race<A: Agent<G>, B: Agent<G>>(
        &self,
        first: impl Fn() -> A + Sync,
        second: impl Fn() -> B + Sync,
    ) -> Result<MatchReport, PlayError<G>>
    where
        G: Game<Player = Solo>,
    {
        let rounds =
            self.rounds(|| (first(), second()), |(a, b), rng| self.series.race_round(a, b, rng))?;
        let mut report = MatchReport::default();
        rounds.into_iter().for_each(|round| report.add_round(&[round]));
        Ok(report)
    }

    /// As [`Match::rotate`], with the seats that `seats` makes.
    ///
    /// # Errors
    ///
    /// As for [`run`](Self::run).
    pub fn rotate<'a>(
        &self,
        seats: impl Fn() -> Vec<(G::Player, Box<dyn Agent<G> + 'a>)> + Sync,
        payoff: impl Payoff<G> + Sync,
    ) -> Result<PayoffReport, PlayError<G>> {
        let rounds = self.rounds(seats, |seats, rng| {
            let mut lent: Vec<Seat<'_, G>> =
                seats.iter_mut().map(|(player, agent)| (*player, &mut **agent as _)).collect();
            self.series.rotate_round(&mut lent, &payoff, rng)
        })?;
        let mut report = PayoffReport::default();
        rounds.iter().for_each(|round| report.add_round(round));
        Ok(report)
    }

    /// The result of every round, in order.
    fn rounds<Agents, Round: Send>(
        &self,
        agents: impl Fn() -> Agents + Sync,
        play: impl Fn(&mut Agents, Rng) -> Result<Round, PlayError<G>> + Sync,
    ) -> Result<Vec<Round>, PlayError<G>> {
        let unplayed = Mutex::new(self.series.round_generators().enumerate());
        let next = || unplayed.lock().unwrap_or_else(PoisonError::into_inner).next();
        let work = |budget: &mut Budget<'_>| {
            let (mut agents, mut played) = (agents(), Vec::new());
            while let Some((number, rng)) = budget.poll().ok().and_then(|()| next()) {
                played.push((number, play(&mut agents, rng)));
                if matches!(played.last(), Some((_, Err(_)))) {
                    break;
                }
            }
            played
        };
        let helpers = 1..crate::limits::thread_count(self.threads).min(self.series.rounds as usize);
        let (mut played, helped) =
            Limits::new().start().with_helpers(helpers, |_, budget| work(budget), work);
        played.extend(helped.into_iter().flatten());
        played.sort_unstable_by_key(|&(number, _)| number);
        played.into_iter().map(|(_, round)| round).collect()
    }
}

impl<G: Game> core::fmt::Debug for ThreadedMatch<G> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("ThreadedMatch").field("threads", &self.threads).finish_non_exhaustive()
    }
}
