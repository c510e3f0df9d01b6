//! Any search as a player.

use core::fmt::{self, Debug};

use super::{Agent, KeyOf, key_of};
use crate::search::{
    Decision, Engine, Estimate, Evaluator, Level, Mcts, Search, Slot, Strength, ThreePly,
};
#[cfg(feature = "alloc")]
use crate::solver::Tablebase;
use crate::{Adversarial, Limits, Rng, Simulate, Stop};

/// The [`Agent`] that plays what a [`Search`] decides. It passes feedback on to the search, and
/// clears the search when it is reset.
///
/// ```
/// use threeply::agent::{Agent, Searcher};
/// use threeply::search::{Mcts, Search, Strength};
/// use threeply::{Newton, Rng, newton::Rules};
///
/// fn beginner(search: impl Search<Newton>) -> impl Agent<Newton> {
///     Searcher::at_strength(search, Strength::MIN)
/// }
///
/// let game = Newton::from_moves(Rules::default(), "1 3 1 4 1 4 1 2")?;
/// assert_eq!(beginner(Mcts::new()).choose(&game, &mut Rng::new(1)), "1".parse().ok());
/// # Ok::<(), threeply::newton::MoveListError>(())
/// ```
#[derive(Clone)]
pub struct Searcher<S, Checks = fn() -> bool> {
    search: S,
    effort: Effort<Checks>,
}

#[derive(Clone)]
pub(crate) enum Effort<Checks> {
    Within(Limits<Checks>),
    At(Strength),
}

impl<Checks: Stop> Effort<Checks> {
    pub(crate) fn ask<G: Simulate>(
        &mut self,
        search: &mut impl Search<G>,
        view: &G::View,
        rng: &mut Rng,
    ) -> Option<Decision<G::Move>> {
        match self {
            Self::Within(limits) => search.decide(view, limits.by_ref(), rng),
            Self::At(strength) => search.decide_at(view, *strength, rng),
        }
    }
}

impl<S, Checks: Stop> Searcher<S, Checks> {
    /// A player that searches each move within `limits`.
    pub const fn new(search: S, limits: Limits<Checks>) -> Self {
        Self { search, effort: Effort::Within(limits) }
    }
}

impl<S> Searcher<S> {
    /// A player of this [`Strength`].
    pub const fn at_strength(search: S, strength: Strength) -> Self {
        Self { search, effort: Effort::At(strength) }
    }
}

impl<G: Simulate, S: Search<G>, Checks: Stop> Agent<G> for Searcher<S, Checks> {
    fn choose(&mut self, view: &G::View, rng: &mut Rng) -> Option<G::Move> {
        let best = self.effort.ask(&mut self.search, view, rng)?.mv;
        let Effort::At(strength) = self.effort else { return Some(best) };
        strength.lapse::<G>(view, self.search.memory(), rng).or(Some(best))
    }

    fn observe(&mut self, mv: G::Move, feedback: &G::Feedback) {
        self.search.observe(mv, feedback);
    }

    fn reset(&mut self) {
        self.search.clear();
    }

    fn position_key(&self) -> KeyOf<G> {
        key_of()
    }
}

impl<S, Checks> Debug for Searcher<S, Checks> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").finish_non_exhaustive()
    }
}

/// Methods of the search's own, unlike a trait's, need no import.
macro_rules! shorthands {
    () => {
        /// A player that searches each move within `limits`: short for [`Searcher::new`].
        pub fn into_agent(self, limits: Limits<impl Stop>) -> impl Agent<G>
        where
            Self: Search<G>,
        {
            Searcher::new(self, limits)
        }

        /// A player of this [`Strength`]: short for [`Searcher::at_strength`].
        pub fn at_strength(self, strength: Strength) -> impl Agent<G>
        where
            Self: Search<G>,
        {
            Searcher::at_strength(self, strength)
        }
    };
}

impl<G: Adversarial, E, T> Engine<G, E, T> {
    shorthands!();
}

impl<G: Simulate, P, L, T> Mcts<G, P, L, T> {
    shorthands!();
}

impl<G: Adversarial, E: Evaluator<G>> Agent<G> for ThreePly<E> {
    fn choose(&mut self, game: &G, rng: &mut Rng) -> Option<G::Move> {
        Some(ThreePly::choose(self, game, rng)?.best_move())
    }

    fn position_key(&self) -> KeyOf<G> {
        key_of()
    }
}

/// It has no move in a position that the table does not hold.
#[cfg(feature = "alloc")]
impl<G: Adversarial> Agent<G> for Tablebase<G> {
    fn choose(&mut self, game: &G, rng: &mut Rng) -> Option<G::Move> {
        rng.pick(self.best_moves(game))
    }

    fn position_key(&self) -> KeyOf<G> {
        key_of()
    }
}

/// One table can play both sides, or many games at once.
#[cfg(feature = "alloc")]
impl<G: Adversarial> Agent<G> for &Tablebase<G> {
    fn choose(&mut self, game: &G, rng: &mut Rng) -> Option<G::Move> {
        rng.pick(self.best_moves(game))
    }

    fn position_key(&self) -> KeyOf<G> {
        key_of()
    }
}

impl Level {
    /// A player of this level, with the evaluator of `engine`. Only `Hard` uses its table.
    pub fn agent<G: Adversarial>(
        self,
        engine: Engine<G, impl Evaluator<G>, impl AsMut<[Slot]>>,
    ) -> impl Agent<G> {
        AtLevel(self, engine)
    }
}

struct AtLevel<G, E, T>(Level, Engine<G, E, T>);

impl<G: Adversarial, E: Evaluator<G>, T: AsMut<[Slot]>> Agent<G> for AtLevel<G, E, T> {
    fn choose(&mut self, game: &G, rng: &mut Rng) -> Option<G::Move> {
        let (Self(level, engine), limits) = (self, Limits::new());
        let no_opinion = |_: &G| Estimate::new(0);
        let decision = match level {
            Level::Easy => ThreePly::new(no_opinion).decide(game, limits.depth(2), rng),
            Level::Normal => ThreePly::new(engine.evaluator().by_ref()).decide(game, limits, rng),
            Level::Hard => engine.decide(game, limits.nodes(1_000_000), rng),
        };
        Some(decision?.mv)
    }

    fn reset(&mut self) {
        self.1.clear();
    }

    fn position_key(&self) -> KeyOf<G> {
        key_of()
    }
}
