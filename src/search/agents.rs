//! The searches as players.

use super::{Engine, Estimate, Evaluator, Level, Limits, Slot, Strength, ThreePly};
use crate::agent::Agent;
use crate::{Adversarial, Rng};

impl<G: Adversarial, E: Evaluator<G>> Agent<G> for ThreePly<E> {
    fn choose(&mut self, game: &G, rng: &mut Rng) -> Option<G::Move> {
        Some(ThreePly::choose(self, game, rng)?.best_move())
    }
}

impl<G: Adversarial, E: Evaluator<G>, T: AsMut<[Slot]>> Engine<G, E, T> {
    /// A player that [`choose`](Engine::choose)s each move within `limits`, and is
    /// [`clear`](Engine::clear)ed when it is reset.
    ///
    /// ```
    /// use threeply::agent::{Match, Random};
    /// use threeply::search::{Engine, Limits};
    /// use threeply::{Newton, newton::Heuristic};
    ///
    /// let mut player = Engine::new(Heuristic).into_agent(Limits::new().depth(4));
    /// let report = Match::<Newton>::new(Default::default()).rounds(5).run(&mut player, &mut Random)?;
    /// assert_eq!(report.wins(), 10);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn into_agent(self, limits: Limits<impl FnMut() -> bool>) -> impl Agent<G> {
        Player { engine: self, level: Level::Hard, limits }
    }

    /// A player of this strength. The weaker ones look less far ahead, and now and then move
    /// without looking at all, though never when they can win at once.
    ///
    /// ```
    /// use threeply::agent::Match;
    /// use threeply::search::{Engine, Strength};
    /// use threeply::{Newton, newton::Heuristic};
    ///
    /// let mut club_player = Engine::new(Heuristic).at_strength(Strength::new(6)?);
    /// let mut beginner = Engine::new(Heuristic).at_strength(Strength::MIN);
    /// let series = Match::<Newton>::new(Default::default()).rounds(5);
    /// assert!(series.run(&mut club_player, &mut beginner)?.score() > 0.8);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn at_strength(self, strength: Strength) -> impl Agent<G> {
        let (nodes, lapse_percent) = (strength.select(DIAL), strength.lapse_percent());
        Fallible { agent: self.into_agent(Limits::new().nodes(nodes)), lapse_percent }
    }
}

/// For each strength, the nodes of a search.
/// The steps are sized so that each strength scores 55% to 90% against the one below, at three
/// different games: `cargo bench --bench dial`.
const DIAL: [u64; 10] = [20, 40, 80, 150, 300, 700, 2_000, 12_000, 100_000, 1_000_000];

/// An agent that sometimes plays at random, unless it can win at once.
struct Fallible<A> {
    agent: A,
    lapse_percent: u32,
}

impl<G: Adversarial, A: Agent<G>> Agent<G> for Fallible<A> {
    fn choose(&mut self, game: &G, rng: &mut Rng) -> Option<G::Move> {
        if rng.below(100) < self.lapse_percent {
            game.winning_move().or_else(|| rng.choose(game.distinct_moves()))
        } else {
            self.agent.choose(game, rng)
        }
    }

    fn reset(&mut self) {
        self.agent.reset();
    }
}

impl Level {
    /// A player of this level, with the evaluator of `engine`. Only `Hard` uses its table.
    pub fn agent<G: Adversarial>(
        self,
        engine: Engine<G, impl Evaluator<G>, impl AsMut<[Slot]>>,
    ) -> impl Agent<G> {
        Player { engine, level: self, limits: Limits::new().nodes(1_000_000) }
    }
}

struct Player<G, E, T, Stop> {
    engine: Engine<G, E, T>,
    level: Level,
    limits: Limits<Stop>,
}

impl<G, E, T, Stop> Agent<G> for Player<G, E, T, Stop>
where
    G: Adversarial,
    E: Evaluator<G>,
    T: AsMut<[Slot]>,
    Stop: FnMut() -> bool,
{
    fn choose(&mut self, game: &G, rng: &mut Rng) -> Option<G::Move> {
        let no_opinion = |_: &G| Estimate::new(0);
        let opinion = |game: &G| self.engine.evaluator.evaluate(game);
        Some(match self.level {
            Level::Easy => ThreePly::new(no_opinion).choose_within(2, game, rng)?.best_move(),
            Level::Normal => ThreePly::new(opinion).choose(game, rng)?.best_move(),
            Level::Hard => self.engine.choose(game, self.limits.by_ref(), rng)?.best_move(),
        })
    }

    fn reset(&mut self) {
        self.engine.clear();
    }
}
