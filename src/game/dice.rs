//! Chance during play.

use core::fmt::{self, Debug, Display};
use core::str::FromStr;

use super::Rng;
use super::rng::{SplitMix, below};
#[cfg(feature = "std")]
use super::script;

/// Every roll that a game will make. Keep it in the position, and out of the view.
///
/// The rolls are fixed when the game starts, so [`play`](super::Game::play) stays a function of the
/// position and the move, and a record replays. It is written as 16 hexadecimal digits, which give
/// the same rolls on every platform and in every release.
///
/// ```
/// use threeply::{Dice, Rng};
///
/// let mut dice = Dice::new(&mut Rng::new(1));
/// let mut replayed: Dice = dice.to_string().parse()?;
/// assert_eq!(dice.roll(6), replayed.roll(6));
/// # Ok::<(), threeply::ParseDiceError>(())
/// ```
///
/// A search needs a view that is `Hash`, and `Dice` deliberately is not. A view that would show a
/// search the future rolls therefore does not compile:
///
/// ```compile_fail,E0277
/// #[derive(Hash)]
/// struct View {
///     pot: u32,
///     dice: threeply::Dice,
/// }
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Dice(SplitMix);

impl Dice {
    /// Fresh dice, for [`Game::start`](super::Game::start) and
    /// [`Simulate::imagine`](super::Simulate::imagine).
    #[inline]
    pub fn new(rng: &mut Rng) -> Self {
        Self(rng.dice_state())
    }

    /// Rolls a number from 1 to `sides`, each as likely as any other. No sides count as one.
    #[inline]
    pub fn roll(&mut self, sides: u32) -> u32 {
        #[cfg(feature = "std")]
        if script::is_ticket(self.0) {
            let roll;
            (roll, *self) = self.scripted_roll(sides);
            return roll;
        }
        1 + below(sides, || self.0.next() as u32)
    }

    /// It takes the dice by value, so that a caller's can stay in a register.
    #[cfg(feature = "std")]
    #[cold]
    fn scripted_roll(mut self, sides: u32) -> (u32, Self) {
        (1 + below(sides, || script::bits_below(&mut self.0, sides)), self)
    }
}

/// Shows no state, which would give away the next roll.
impl Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Dice(..)")
    }
}

impl Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0.0)
    }
}

impl FromStr for Dice {
    type Err = ParseDiceError;

    fn from_str(text: &str) -> Result<Self, ParseDiceError> {
        let digits = text.trim();
        let is_whole = digits.len() == 16 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let state = u64::from_str_radix(digits, 16).ok().filter(|_| is_whole);
        state.map(|state| Self(SplitMix(state))).ok_or(ParseDiceError)
    }
}

/// The text is not a [`Dice`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseDiceError;

impl Display for ParseDiceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("dice are written as 16 hexadecimal digits")
    }
}

impl core::error::Error for ParseDiceError {}
