//! Rating any number of players.

mod ratings;
mod round;
mod sequential;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt::{self, Debug};
use core::ops::ControlFlow;

use ratings::Results;
pub use ratings::{Rated, Ratings};
use sequential::SequentialTest;
pub use sequential::Verdict;

use super::watch::Jobs;
use super::{Progress, ThreadSafe, seats};
use crate::agent::{Agent, Contestant, Maker, Match, PlayError};
use crate::{Game, Limits, Rng, Stop};

/// Rounds among any number of players, which give each a rating.
///
/// All games of a round have one start. With two teams, every player meets every other on both
/// sides. Otherwise the players are put in a random order, and each takes each team once. With one
/// team, that means that each plays the start by itself.
///
/// A rating says how often a player finishes ahead, and not by how much. In a game that is played
/// for points, compare the [`points`](crate::agent::MatchReport::points) in each [`Rated::report`].
///
/// ```
/// use threeply::agent::{Match, Random};
/// use threeply::analysis::{Tournament, Verdict};
/// use threeply::{Limits, Newton, newton::Heuristic, search::ThreePly};
///
/// let terms = Match::<Newton>::new(Default::default()).rounds(1000);
/// let tournament = Tournament::new(terms).player(|| Random).player(|| ThreePly::new(Heuristic));
/// let ratings = tournament.until_sure(20.0).run(Limits::new(), |_| {})?;
/// assert_eq!(ratings.verdict, Some(Verdict::SecondIsStronger));
/// assert!(ratings.rounds < 20 && ratings.players[1].rating.low > 0.0);
/// # Ok::<(), threeply::agent::PlayError<Newton>>(())
/// ```
#[must_use]
pub struct Tournament<'a, G: Game> {
    terms: Match<G>,
    players: Vec<Box<dyn Maker<'a, G> + 'a>>,
    margin: Option<f64>,
}

impl<'a, G: ThreadSafe> Tournament<'a, G> {
    /// A tournament with the rules, rounds, seed, openings, ply limit and threads of `terms`.
    pub fn new(terms: Match<G>) -> Self {
        Self { terms, players: Vec::new(), margin: None }
    }

    /// Adds a player. `make` is called for each thread, and for each seat that the player holds.
    pub fn player<A: Agent<G> + 'a>(mut self, make: impl Fn() -> A + Sync + 'a) -> Self {
        self.players.push(Box::new(make));
        self
    }

    /// Stops as soon as there is a [`Verdict`] on the first two players: that one is the stronger,
    /// or that they are within `margin` Elo points. A margin of 20 can take 1,500 rounds, and half
    /// that margin four times as many.
    ///
    /// The verdict is wrong at most one time in twenty, although it is looked for after each round.
    /// The intervals make no allowance for that, so they somewhat overstate a lead that stopped it.
    pub fn until_sure(self, margin: f64) -> Self {
        Self { margin: Some(margin), ..self }
    }

    /// Plays the tournament. A node of the `limits` is a round.
    ///
    /// # Errors
    ///
    /// There is no player, or one gives no move or an illegal one.
    pub fn run(
        &self,
        mut limits: Limits<impl Stop>,
        mut progress: impl FnMut(Progress),
    ) -> Result<Ratings, PlayError<G>> {
        let (terms, plies) = (&self.terms, self.terms.usual_opening_plies());
        let seats = &seats(&G::start(&terms.rules, &mut Rng::new(0)));
        if let (Some(&seat), []) = (seats.first(), &self.players[..]) {
            return Err(PlayError::NoAgent(seat));
        }
        let mut results = Results::new(self.players.len());
        let (mut test, mut verdict) = (self.margin.map(SequentialTest::new), None);
        let (total, threads) = (terms.rounds.into(), terms.threads);
        let is_complete = Jobs { all: &mut terms.round_generators(), total, threads }.run(
            &mut limits.start(),
            &|| {
                let makers = self.players.iter();
                let mut players: Vec<_> = makers.map(|make| Contestant::made_by(make)).collect();
                Box::new(move |rng, budget| {
                    round::play(terms, plies, seats, &mut players, rng, budget)
                })
            },
            &mut |round| {
                verdict =
                    test.as_mut().zip(round.duel(1, 0)).and_then(|(test, duel)| test.add(duel));
                results.add(round);
                verdict.map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()))
            },
            &mut progress,
        )?;
        Ok(results.into_ratings(verdict, is_complete))
    }
}

impl<G: Game> Debug for Tournament<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tournament").field("players", &self.players.len()).finish_non_exhaustive()
    }
}
