//! Ready-made strengths of opponent.

use core::fmt::{self, Display};
use core::str::FromStr;

use super::{Engine, Estimate, Evaluator, Limits, Slot, ThreePly};
use crate::{Adversarial, Rng};

/// How well the computer plays. No level reads a clock, so a seed replays a game.
///
/// ```
/// use threeply::search::{Engine, Level};
/// use threeply::{Newton, Rng, newton::Heuristic};
///
/// let level: Level = "easy".parse()?;
/// let mut engine = Engine::new(Heuristic);
/// assert!(level.choose(&mut engine, &Newton::default(), &mut Rng::new(1)).is_some());
/// # Ok::<(), threeply::search::ParseLevelError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Takes a win, avoids losing on this move or the next, and otherwise plays at random.
    Easy,
    /// [`ThreePly`].
    #[default]
    Normal,
    /// The [`Engine`], with a million nodes a move.
    Hard,
}

impl Level {
    const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// Picks a move at this level, with the evaluator and table of `engine`.
    /// Returns `None` if the game is over.
    pub fn choose<G: Adversarial, E: Evaluator<G>>(
        self,
        engine: &mut Engine<G, E, impl AsMut<[Slot]>>,
        game: &G,
        rng: &mut Rng,
    ) -> Option<G::Move> {
        let no_opinion = |_: &G| Estimate::new(0);
        let opinion = |game: &G| engine.evaluator.evaluate(game);
        Some(match self {
            Self::Easy => ThreePly::new(no_opinion).choose_within(2, game, rng)?.best_move(),
            Self::Normal => ThreePly::new(opinion).choose(game, rng)?.best_move(),
            Self::Hard => engine.choose(game, Limits::new().nodes(1_000_000), rng)?.best_move(),
        })
    }

    fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

impl Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, ParseLevelError> {
        let named = |level: &Self| level.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or(ParseLevelError)
    }
}

/// The text does not name a [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseLevelError;

impl Display for ParseLevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the levels are easy, normal and hard")
    }
}

impl core::error::Error for ParseLevelError {}
