//! Comparing agents over many games.

#[cfg(feature = "alloc")]
use core::num::NonZeroUsize;

use rand_chacha::rand_core::SeedableRng;

use super::driver::take_turn;
#[cfg(feature = "std")]
use super::entrant::Maker;
use super::entrant::{Contestant, Entrant};
use super::length::{natural_opening, play_at_random, play_out};
use super::{Finish, MatchReport, PlayError, Round, Seat, play};
use crate::game::teams;
use crate::{Game, Payoff, Rng, Solo};

/// How many random openings may end the game before a round does without one.
const OPENING_ATTEMPTS: u32 = 100;

type Played<T, G> = Result<T, PlayError<G>>;

/// A seeded series of rounds between agents. In each round, all face the same start.
///
/// The agents are [`reset`](super::Agent::reset) for every game. The starts depend only on the
/// rules, the seed and the opening length, so different pairs of agents can be given the same ones.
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
    pub(crate) rules: G::Rules,
    pub(crate) rounds: u32,
    opening_plies: Option<u32>,
    pub(crate) ply_limit: Option<u32>,
    seed: u64,
    #[cfg(feature = "alloc")]
    pub(crate) threads: NonZeroUsize,
    /// It is stored so that only a match with threads needs a game that can be shared.
    #[cfg(feature = "std")]
    run_on_threads: Option<RunOnThreads<G>>,
}

#[cfg(feature = "std")]
type RunOnThreads<G> = for<'a> fn(&Match<G>, [&'a dyn Maker<'a, G>; 2]) -> Played<MatchReport, G>;

impl<G: Game> Match<G> {
    /// A match of 100 rounds from seed 0.
    pub fn new(rules: G::Rules) -> Self {
        Self {
            rules,
            rounds: 100,
            opening_plies: None,
            ply_limit: None,
            seed: 0,
            #[cfg(feature = "alloc")]
            threads: NonZeroUsize::MIN,
            #[cfg(feature = "std")]
            run_on_threads: None,
        }
    }

    /// Sets the number of rounds.
    pub fn rounds(self, rounds: u32) -> Self {
        Self { rounds, ..self }
    }

    /// Sets how many moves the agents may make in one game before it is left unfinished.
    ///
    /// By default a game may last 10,000 plies, or 200 times as long as random play takes if that
    /// is more, up to a million. A game that is going round in circles is a draw, which by default
    /// is called from ply 200. That needs an agent with a [`position_key`](super::Agent::position_key).
    pub fn ply_limit(self, ply_limit: u32) -> Self {
        Self { ply_limit: Some(ply_limit), ..self }
    }

    /// Sets the seed of the starts and of the generator that the agents are given.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets how many random moves open each round. An opening that ends the game is drawn again;
    /// if they keep doing so, the round has none.
    ///
    /// By default there are none, except that [`run`](Self::run) has some for opposed teams in a game
    /// whose [`start`](Game::start) draws nothing from its generator: 4, or a quarter of a short
    /// game. Agents that use no randomness would otherwise play the same games in every round.
    pub fn opening_plies(self, opening_plies: u32) -> Self {
        Self { opening_plies: Some(opening_plies), ..self }
    }

    /// Compares two agents at what the game is about: its [`aim`](Game::aim).
    ///
    /// In a round, `first` plays each [`team`](Game::team) in turn, and `second` plays all the other
    /// seats. If there is only one team, the round is a [`race`](Self::race).
    ///
    /// # Errors
    ///
    /// The game does not list its [`players`](Game::players), or an agent gives no move or an
    /// illegal one.
    pub fn run<A, B>(
        &self,
        mut first: impl Entrant<G, A>,
        mut second: impl Entrant<G, B>,
    ) -> Result<MatchReport, PlayError<G>> {
        self.compare(&mut [first.enter(), second.enter()])
    }

    /// [`run`](Self::run) for a game of one player. In a round, which counts as one game, each agent
    /// plays alone from the same start, such as the same secret. The one with more points wins the
    /// round, then the one with the better outcome, and of two wins the shorter.
    ///
    /// # Errors
    ///
    /// An agent gives no move or an illegal one.
    pub fn race<A, B>(
        &self,
        first: impl Entrant<G, A>,
        second: impl Entrant<G, B>,
    ) -> Result<MatchReport, PlayError<G>>
    where
        G: Game<Player = Solo>,
    {
        self.run(first, second)
    }

    /// Seats an agent of your choice at every place, and measures the first one's `payoff`.
    /// [`ForAim`](crate::ForAim) is what the game is about.
    ///
    /// `seats` names every player once. Between the games of a round each agent moves on to the next
    /// seat. Seatings that would split partners are left out, unless all of them would.
    ///
    /// # Errors
    ///
    /// A player has no seat, or an agent gives no move or an illegal one.
    ///
    /// ```
    /// use threeply::agent::{Match, Random};
    /// use threeply::{ForAim, Newton, Side, newton::Heuristic, search::ThreePly};
    ///
    /// let series = Match::<Newton>::new(Default::default()).rounds(20);
    /// let mut first = ThreePly::new(Heuristic);
    /// let report = series.rotate(&mut [(Side::X, &mut first), (Side::O, &mut Random)], ForAim)?;
    /// assert!(*report.confidence_interval().start() > 0.5);
    /// # Ok::<(), threeply::agent::PlayError<Newton>>(())
    /// ```
    pub fn rotate(
        &self,
        seats: &mut [Seat<'_, G>],
        payoff: impl Payoff<G>,
    ) -> Result<MatchReport, PlayError<G>> {
        self.add_up(&mut |mut rng| {
            let start = self.opening(0, &mut rng)?;
            if let (Some(player), []) = (start.status().turn(), &*seats) {
                return Err(PlayError::NoAgent(player));
            }
            let stride = partners_stride(&start, seats);
            let mut round = Ok(Round::default());
            for shift in 0..seats.len() {
                // The seats go round even after a failure, so that they end as the caller gave them.
                round = round.and_then(|mut round| {
                    if shift % stride == 0 {
                        self.play_seated(&start, seats, &payoff, &mut rng, &mut round)?;
                    }
                    Ok(round)
                });
                for next in 1..seats.len() {
                    (seats[next - 1].0, seats[next].0) = (seats[next].0, seats[next - 1].0);
                }
            }
            round
        })
    }

    fn play_seated(
        &self,
        start: &G,
        seats: &mut [Seat<'_, G>],
        payoff: &impl Payoff<G>,
        rng: &mut Rng,
        round: &mut Round,
    ) -> Played<(), G> {
        let (first, mut moves) = (seats[0].0, 0);
        seats.iter_mut().for_each(|(_, agent)| agent.reset());
        let key_of = seats.iter().find_map(|(_, agent)| agent.position_key());
        let end = play_out(start, self.ply_limit, key_of, &mut |game, mover| {
            moves += u32::from(mover == first);
            play(game, seats, 1, rng).map(drop)
        })?;
        let ours = Finish::of(&end, first, moves);
        let rivals = seats.iter().filter(|(seat, _)| start.team(*seat) != start.team(first));
        let rivals = rivals.map(|(seat, _)| Finish::of(&end, *seat, 0));
        // Only a payoff that calls it half a win has a value for a draw by repetition.
        let paid = ours.map(|_| f64::from(payoff.payoff(&end.game, first)));
        round.add_game(ours, rivals, paid.filter(|&paid| !end.is_repetition || paid == 0.5));
        Ok(())
    }

    fn compare(&self, pair: &mut [Contestant<'_, G>; 2]) -> Played<MatchReport, G> {
        #[cfg(feature = "std")]
        if let (Some(run), [Contestant::Made(first, _), Contestant::Made(second, _)]) =
            (self.run_on_threads, &*pair)
        {
            return run(self, [*first, *second]);
        }
        let plies = self.usual_opening_plies();
        self.add_up(&mut |rng| self.compare_once(pair, plies, rng))
    }

    fn compare_once(
        &self,
        pair: &mut [Contestant<'_, G>; 2],
        opening_plies: u32,
        mut rng: Rng,
    ) -> Played<Round, G> {
        let start = &self.opening(opening_plies, &mut rng)?;
        let team = teams(start).next().ok_or(PlayError::PlayersUnlisted)?;
        let key_of = pair.iter_mut().find_map(Contestant::position_key);
        // Plays a game in which one of the pair has `team`, and counts that one's moves.
        let mut play_as = |entrant: usize, team: G::Player| {
            let mut moves = 0;
            pair.iter_mut().for_each(Contestant::leave);
            let end = play_out(start, self.ply_limit, key_of, &mut |game, mover| {
                let is_ours = start.team(mover) == start.team(team);
                moves += u32::from(is_ours);
                let agent = pair[if is_ours { entrant } else { 1 - entrant }].agent(mover);
                take_turn(game, mover, agent, &mut rng).map(drop)
            })?;
            Ok((Finish::of(&end, team, moves), end))
        };
        let mut round = Round::default();
        if teams(start).count() == 1 {
            let (ours, theirs) = (play_as(0, team)?.0, play_as(1, team)?.0);
            round.add_race(ours, [theirs].into_iter());
            return Ok(round);
        }
        for team in teams(start) {
            let (ours, end) = play_as(0, team)?;
            let rivals = teams(start).filter(|&rival| rival != team);
            let rivals = rivals.map(|rival| Finish::of(&end, rival, 0));
            round.add_game(ours, rivals, ours.map(Finish::payoff));
        }
        Ok(round)
    }

    fn add_up(&self, play: &mut dyn FnMut(Rng) -> Played<Round, G>) -> Played<MatchReport, G> {
        let mut report = MatchReport::default();
        for rng in self.round_generators() {
            report.add(&play(rng)?);
        }
        Ok(report)
    }

    /// A generator for each round, so that what one round draws cannot change the next.
    pub(crate) fn round_generators(&self) -> impl Iterator<Item = Rng> + use<G> {
        let mut seeds = Rng::new(self.seed);
        (0..self.rounds).map(move |_| Rng::from_rng(&mut seeds))
    }

    /// All of a game's chance is drawn in `start`, so one that draws nothing has none.
    pub(crate) fn has_chance(&self) -> bool {
        let mut rng = Rng::quick(0);
        G::start(&self.rules, &mut rng);
        rng != Rng::quick(0)
    }

    pub(crate) fn usual_opening_plies(&self) -> u32 {
        let start = G::start(&self.rules, &mut Rng::quick(0));
        if self.has_chance() || teams(&start).count() == 1 { 0 } else { natural_opening(&start) }
    }

    /// A round's start, after the opening that was asked for, or else `usual_plies`.
    pub(crate) fn opening(&self, usual_plies: u32, rng: &mut Rng) -> Played<G, G> {
        let plies = self.opening_plies.unwrap_or(usual_plies);
        for _ in 0..OPENING_ATTEMPTS {
            let mut game = G::start(&self.rules, rng);
            play_at_random(&mut game, plies, rng)?;
            // A deal that is over at once is the game's own luck, and must be counted.
            if plies == 0 || !game.status().is_over() {
                return Ok(game);
            }
        }
        Ok(G::start(&self.rules, rng))
    }
}

/// The fewest seats by which all can move on and keep their partners, or 1 if there is no way.
fn partners_stride<G: Game>(game: &G, seats: &[Seat<'_, G>]) -> usize {
    let team = |place: usize| game.team(seats[place % seats.len()].0);
    let keeps_partners = |&stride: &usize| {
        let stays = |a, b| team(a) != team(b) || team(a + stride) == team(b + stride);
        (0..seats.len()).all(|a| (0..a).all(|b| stays(a, b)))
    };
    (1..seats.len()).find(keeps_partners).unwrap_or(1)
}

#[cfg(feature = "std")]
impl<G: Game<Rules: Sync, Player: Send, Move: Send, Error: Send>> Match<G> {
    /// Shares the rounds among [up to](crate::Limits#threads) this many threads, if the agents are given as closures that make
    /// them. An agent that is lent cannot be shared, so its match stays on the caller's thread.
    ///
    /// Agents that forget everything when they are reset, and read no clock, give the same report
    /// or error on any number of threads. No thread outlives a call, and a panic reaches the caller.
    ///
    /// ```
    /// use threeply::agent::{Match, Random};
    /// use threeply::{Newton, newton::Heuristic, search::ThreePly};
    ///
    /// let series = Match::<Newton>::new(Default::default()).rounds(10);
    /// let alone = series.run(&mut ThreePly::new(Heuristic), &mut Random)?;
    /// let series = series.threads(std::thread::available_parallelism()?);
    /// assert_eq!(series.run(|| ThreePly::new(Heuristic), || Random)?, alone);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, run_on_threads: Some(Self::run_on_threads), ..self }
    }

    fn run_on_threads<'a>(&self, makers: [&'a dyn Maker<'a, G>; 2]) -> Played<MatchReport, G> {
        let (mut report, plies) = (MatchReport::default(), self.usual_opening_plies());
        let ended = super::in_order(
            &mut crate::Limits::new().start(),
            self.threads,
            &mut self.round_generators(),
            &|| {
                let mut pair = makers.map(Contestant::made_by);
                std::boxed::Box::new(move |rng, _| Ok(self.compare_once(&mut pair, plies, rng)?))
            },
            &mut |round| {
                report.add(&round);
                core::ops::ControlFlow::Continue(())
            },
        );
        if let Err(super::Halt::Failed(error)) = ended { Err(error) } else { Ok(report) }
    }
}
