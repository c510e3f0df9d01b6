//! The dial that every search offers, from a beginner's play to a strong player's.

use core::fmt::{self, Display};
use core::str::FromStr;

use crate::game::after;
use crate::{Rng, Simulate, Standing};

/// How well the computer plays, from 1 to 10. No strength reads a clock, so a seed replays a game.
///
/// Strength 1 makes a beginner's mistakes, but like every other it takes a win in one move.
///
/// ```
/// use threeply::agent::Match;
/// use threeply::search::{Engine, Strength};
/// use threeply::{Newton, newton::Heuristic};
///
/// let mut club_player = Engine::new(Heuristic).at_strength("6".parse()?);
/// let mut beginner = Engine::new(Heuristic).at_strength(Strength::MIN);
/// let series = Match::<Newton>::new(Default::default()).rounds(5);
/// assert!(series.run(&mut club_player, &mut beginner)?.score() > 0.8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength(u8);

impl Strength {
    /// Strength 1.
    pub const MIN: Self = Self(1);
    /// Strength 10.
    pub const MAX: Self = Self(10);

    /// The strength with this number.
    ///
    /// # Errors
    ///
    /// The number is not from 1 to 10.
    pub const fn new(number: u8) -> Result<Self, StrengthError> {
        if Self::MIN.0 <= number && number <= Self::MAX.0 {
            Ok(Self(number))
        } else {
            Err(StrengthError)
        }
    }

    /// The number, from 1 to 10.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// Every strength, the weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (Self::MIN.0..=Self::MAX.0).map(Self)
    }

    /// Now and then, a move made without looking, to play instead of the search's. There is none
    /// where the player may win at once.
    pub(crate) fn lapse<G: Simulate>(
        self,
        view: &G::View,
        memory: &G::Memory,
        rng: &mut Rng,
    ) -> Option<G::Move> {
        // Even a search of a few nodes blocks a threat, which a beginner often does not.
        const PERCENT: [u32; 10] = [80, 55, 35, 20, 10, 4, 0, 0, 0, 0];
        if rng.below(100) >= self.select(PERCENT) {
            return None;
        }
        let game = G::imagine(view, memory, rng)?;
        let mover = game.status().turn()?;
        let wins = |mv| after(&game, mv).and_then(|end| end.standing(mover)) == Some(Standing::Won);
        if G::list_moves(view).any(wins) { None } else { G::sample_move(view, memory, rng) }
    }

    /// This strength's entry in a list of settings, the weakest first.
    pub(crate) fn select<T: Copy>(self, settings: [T; Self::MAX.0 as usize]) -> T {
        settings[usize::from(self.0 - Self::MIN.0)]
    }
}

impl Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Strength {
    type Err = StrengthError;

    fn from_str(text: &str) -> Result<Self, StrengthError> {
        text.trim().parse().map_or(Err(StrengthError), Self::new)
    }
}

/// The number or text does not name a [`Strength`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StrengthError;

impl Display for StrengthError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a strength is a whole number from 1 to 10")
    }
}

impl core::error::Error for StrengthError {}

/// A number from 1 to 10.
#[cfg(feature = "serde")]
impl serde::Serialize for Strength {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.0)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Strength {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(u8::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
