//! Whether a game's rules end, and where their time goes.

mod advice;
mod timing;

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::fmt::{self, Debug};
use core::time::Duration;

use advice::Profile;
pub use advice::{Advice, Hint};
use timing::Stopwatch;
pub use timing::{Method, Timing};

use super::watch::play_randomly;
use super::{Figure, Progress, seats};
use crate::agent::{Halt, Match, PlayError, RANDOM_PLIES, Sample, Sum};
use crate::limits::Budget;
use crate::{Game, Key, Limits, Rng, Simulate, Stop};

/// The positions of each game that are timed. A pass over them is the longest unwatched step.
const POSITIONS: usize = 32;
/// The plies of each game in which a position that comes back is noticed. It bounds the memory.
const REMEMBERED_PLIES: usize = 1000;

/// A look at a game's rules by random play: whether they end, how fast they are, and what would
/// most speed up a search. It runs on one thread, as others would disturb its timings.
///
/// ```
/// use std::time::Instant;
/// use threeply::analysis::CheckUp;
/// use threeply::{Limits, Newton};
///
/// let start = Instant::now();
/// let report = CheckUp::<Newton>::new(Default::default()).run(|| start.elapsed(), Limits::new(), |_| {})?;
/// // Random games end, but players can pass the turn for ever.
/// assert!(report.unfinished == 0 && report.can_repeat);
/// # Ok::<(), threeply::agent::PlayError<Newton>>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct CheckUp<G: Game>(Match<G>);

/// The result of a [`CheckUp`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct CheckUpReport {
    /// The random games played.
    pub games: u64,
    /// Those that had not ended at the `ply_limit`.
    pub unfinished: u64,
    /// The share of random games that do not end by then.
    pub endless: Option<Figure>,
    /// Where a game was given up.
    pub ply_limit: u32,
    /// The plies in a random game that ends.
    pub length: Option<Figure>,
    /// Whether a position came back, as far as any player could see, so that play may go round in
    /// circles.
    pub can_repeat: bool,
    /// Whether [`Game::players`] lists anyone.
    pub lists_players: bool,
    /// Whether [`Simulate::list_moves`] ever listed a move.
    pub lists_moves: bool,
    /// The speed of random play.
    pub plies_per_second: Option<Figure>,
    /// What each method takes.
    pub timings: Vec<Timing>,
    /// What would speed up a search, from what would pay most.
    pub advice: Vec<Advice>,
    /// Whether every game was played.
    pub is_complete: bool,
}

impl<G: Simulate> CheckUp<G> {
    /// A check-up of 200 games from seed 0.
    pub fn new(rules: G::Rules) -> Self {
        Self(Match::new(rules).rounds(200))
    }

    /// Sets the number of random games.
    pub fn games(self, games: u32) -> Self {
        Self(self.0.rounds(games))
    }

    /// Sets the seed of the games.
    pub fn seed(self, seed: u64) -> Self {
        Self(self.0.seed(seed))
    }

    /// Plays the games, and times the rules in some positions of each. `clock` gives the time since
    /// any fixed moment, to a microsecond or better. A node of the `limits` is a game.
    ///
    /// # Errors
    ///
    /// [`Game::random_move`] gives no move or an illegal one.
    pub fn run(
        &self,
        clock: impl Fn() -> Duration,
        mut limits: Limits<impl Stop>,
        mut progress: impl FnMut(Progress),
    ) -> Result<CheckUpReport, PlayError<G>> {
        let (budget, total) = (&mut limits.start(), self.0.rounds.into());
        let start = G::start(&self.0.rules, &mut Rng::new(0));
        let mut findings = Findings::<G>::new(seats(&start));
        for (done, rng) in (1..).zip(self.0.round_generators()) {
            match findings.examine(&self.0.rules, rng, &clock, budget) {
                Ok(()) => progress(Progress { done, total }),
                Err(Halt::Stopped) => break,
                Err(Halt::Failed(error)) => return Err(error),
            }
        }
        let Findings { endless, length, can_repeat, lists_moves, profile, .. } = findings;
        Ok(CheckUpReport {
            games: endless.sum.count as u64,
            unfinished: endless.sum.total as u64,
            endless: endless.share(),
            ply_limit: RANDOM_PLIES,
            length: length.count(),
            can_repeat,
            lists_players: start.players().next().is_some(),
            lists_moves,
            plies_per_second: profile.plies_per_second(),
            timings: profile.timings(),
            advice: profile.advice(),
            is_complete: endless.sum.count as u64 == total,
        })
    }
}

impl<G: Game> Debug for CheckUp<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CheckUp").field("games", &self.0.rounds).finish_non_exhaustive()
    }
}

struct Findings<G: Game> {
    seats: Vec<G::Player>,
    endless: Sample,
    length: Sample,
    can_repeat: bool,
    lists_moves: bool,
    profile: Profile,
}

impl<G: Simulate> Findings<G> {
    fn new(seats: Vec<G::Player>) -> Self {
        let (none, profile) = (Sample::default(), Profile::default());
        Self { seats, endless: none, length: none, can_repeat: false, lists_moves: false, profile }
    }

    fn examine(
        &mut self,
        rules: &G::Rules,
        mut rng: Rng,
        clock: &dyn Fn() -> Duration,
        budget: &mut Budget<'_>,
    ) -> Result<(), Halt<G>> {
        budget.spend_node()?;
        budget.expect_slower_steps();
        let (start, mut picker) = (G::start(rules, &mut rng), Rng::quick(rng.bits()));
        let (mut plies, mut seen, mut positions) = (0, BTreeSet::new(), Vec::new());
        let end = play_randomly(&start, RANDOM_PLIES, &mut rng, budget, &mut |game| {
            plies += 1;
            if !self.can_repeat && seen.len() < REMEMBERED_PLIES {
                self.can_repeat = !seen.insert(self.appearance(game).bits());
            }
            // Reservoir sampling: every position of the game is as likely to be kept.
            if positions.len() < POSITIONS {
                positions.push(game.clone());
            } else if let Some(kept) = positions.get_mut(picker.below(plies) as usize) {
                *kept = game.clone();
            }
        })?;
        let times = Stopwatch { clock, budget }.time(&positions, &mut picker)?;
        self.profile.add(&times, plies);
        self.lists_moves |= times.lists_moves;
        let is_over = end.game.status().is_over();
        self.endless.add(Sum::of([Some(f64::from(!is_over))]));
        self.length.add(Sum::of(is_over.then_some(Some(plies.into()))));
        Ok(())
    }

    /// All that the players see of a position.
    fn appearance(&self, game: &G) -> Key {
        let mover = self.seats.iter().position(|&seat| game.status().turn() == Some(seat));
        self.seats.iter().fold(Key::of(&mover), |key, &seat| Key::of(&(key, game.view(seat))))
    }
}
