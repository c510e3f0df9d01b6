//! Ready-made strengths of opponent.

use core::fmt::{self, Display};
use core::str::FromStr;

/// How well the computer plays. No level reads a clock, so a seed replays a game.
///
/// ```
/// use threeply::search::{Engine, Level};
/// use threeply::{Newton, Rng, agent::Agent, newton::{Heuristic, Rules}};
///
/// let level: Level = "easy".parse()?;
/// let mut computer = level.agent(Engine::new(Heuristic));
/// let threat = Newton::from_moves(Rules::default(), "1 3 1 4 1 4 1")?;
/// assert_eq!(computer.choose(&threat, &mut Rng::new(1)), "1".parse().ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Takes a win, avoids losing on this move or the next, and otherwise plays at random.
    Easy,
    /// [`ThreePly`](super::ThreePly).
    #[default]
    Normal,
    /// The [`Engine`](super::Engine), with a million nodes a move.
    Hard,
}

impl Level {
    const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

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
