//! The searches as players.

use super::{Engine, Estimate, Evaluator, Level, Limits, Slot, ThreePly};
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
