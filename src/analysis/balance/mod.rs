//! What a game is like when it is played well.

mod games;
mod report;
mod tally;

use alloc::boxed::Box;
use core::fmt::{self, Debug};
use core::ops::ControlFlow;

use games::{Job, Kind, Table};
pub use report::{BalanceReport, MoveUse, Opening, SeatResult, Skill};
use tally::Tally;

use super::watch::Jobs;
use super::{Figure, Progress, ThreadSafe, seats};
use crate::agent::{Agent, Maker, Match, PlayError};
use crate::game::is_adversarial;
use crate::{Game, Limits, Rng, Simulate, Stop};

/// A study of a game for its designer: whether it is fair, how long and wide it is, which openings
/// and moves are good, and how much skill matters.
///
/// A *good player*, by default [`Mcts`](crate::search::Mcts), plays five games from each round's
/// start: against itself, against itself after an opening move that is chosen for it, and against
/// three poorer players. The figures describe that player's games, so see whether they hold with
/// more [`simulations`](Self::simulations).
///
/// ```
/// use threeply::analysis::Balance;
/// use threeply::bulls_cows::{BullsCows, Rules};
/// use threeply::Limits;
///
/// let balance = Balance::<BullsCows>::new(Rules::MASTERMIND).rounds(20).simulations(20);
/// let guesses = balance.run(Limits::new(), |_| {})?.length.unwrap();
/// assert!(guesses.low > 3.5 && guesses.high < 5.5);
/// # Ok::<(), threeply::agent::PlayError<BullsCows>>(())
/// ```
#[must_use]
pub struct Balance<'a, G: Game> {
    terms: Match<G>,
    simulations: u64,
    player: Option<Box<dyn Maker<'a, G> + 'a>>,
}

impl<'a, G: Simulate + ThreadSafe> Balance<'a, G> {
    /// A study of 200 rounds from seed 0, with 1,000 simulations a move.
    pub fn new(rules: G::Rules) -> Self {
        Self { terms: Match::new(rules).rounds(200), simulations: 1000, player: None }
    }

    /// Sets the number of rounds. With 200 a share is known to about 7 points either way, and four
    /// times as many halve that.
    pub fn rounds(self, rounds: u32) -> Self {
        Self { terms: self.terms.rounds(rounds), ..self }
    }

    /// Sets the simulations that the search has for each move.
    pub fn simulations(self, simulations: u64) -> Self {
        Self { simulations, ..self }
    }

    /// Has the agents that `make` gives be the good player, in place of the search. There is then
    /// no weaker one to play against.
    pub fn player<A: Agent<G> + 'a>(self, make: impl Fn() -> A + Sync + 'a) -> Self {
        Self { player: Some(Box::new(make)), ..self }
    }

    /// Sets the seed. Variants of a game that are given one seed have the same luck where they can.
    pub fn seed(self, seed: u64) -> Self {
        Self { terms: self.terms.seed(seed), ..self }
    }

    /// As [`Match::ply_limit`].
    pub fn ply_limit(self, ply_limit: u32) -> Self {
        Self { terms: self.terms.ply_limit(ply_limit), ..self }
    }

    /// Shares the games among [up to](Limits#threads) this many threads.
    #[cfg(feature = "std")]
    pub fn threads(mut self, threads: core::num::NonZeroUsize) -> Self {
        self.terms.threads = threads;
        self
    }

    /// Plays the games. A node of the `limits` is a game.
    ///
    /// # Errors
    ///
    /// A player gives no move or an illegal one.
    pub fn run(
        &self,
        mut limits: Limits<impl Stop>,
        mut progress: impl FnMut(Progress),
    ) -> Result<BalanceReport<G>, PlayError<G>> {
        let start = G::start(&self.terms.rules, &mut Rng::new(0));
        let seats = &seats(&start);
        let kinds = &Kind::ALL[..Kind::ALL.len() - usize::from(self.player.is_some())];
        let all = &mut self.terms.round_generators().enumerate().flat_map(|(round, rng)| {
            kinds.iter().map(move |&kind| Job { round, kind, rng: rng.clone() })
        });
        let total = u64::from(self.terms.rounds) * kinds.len() as u64;
        let mut tally = Tally::new(seats.len());
        let is_complete = Jobs { all, total, threads: self.terms.threads }.run(
            &mut limits.start(),
            &|| {
                let mut table = Table::new(self, seats);
                Box::new(move |job, budget| table.play(job, budget))
            },
            &mut |game| {
                tally.add(game);
                ControlFlow::Continue(())
            },
            &mut progress,
        )?;
        let mut report = tally.into_report(&start, seats, is_complete);
        // The careless player can win such a game too, but only from the better seat.
        if is_adversarial::<G>() && !self.terms.has_chance() {
            report.skill.luck = Some(Figure { value: 0.0, low: 0.0, high: 0.0 });
        }
        Ok(report)
    }
}

impl<G: Game> Debug for Balance<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Balance").field("simulations", &self.simulations).finish_non_exhaustive()
    }
}
