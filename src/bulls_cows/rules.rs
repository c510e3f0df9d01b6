//! The size of a code, and whether its values may repeat.

use core::fmt::{self, Display};

use super::{Code, CodeError};
use crate::Rng;

/// Whether one value may fill several slots of a code. As text, `distinct` or `repeats`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Digits {
    /// Every slot has a different value.
    Distinct,
    /// Values may repeat.
    Repeats,
}

/// The rules of a game. By default a secret is 4 distinct values below 10, and a guess may
/// repeat values.
///
/// ```
/// use threeply::bulls_cows::Rules;
///
/// let text = "slots 4, range 10, secrets distinct, guesses repeats";
/// assert_eq!(Rules::default().to_string(), text);
/// assert_eq!(text.parse(), Ok(Rules::default()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    slots: u8,
    range: u8,
    secrets: Digits,
    guesses: Digits,
}

impl Rules {
    /// Classic Mastermind: 4 slots and 6 values, which may repeat.
    pub const MASTERMIND: Self =
        Self { slots: 4, range: 6, secrets: Digits::Repeats, guesses: Digits::Repeats };

    pub(crate) const MAX_SLOTS: usize = 10;
    pub(crate) const MAX_RANGE: usize = 16;

    /// The rules for codes of 1 to 10 `slots`, each with a value below `range`, which is 1 to 16.
    ///
    /// # Errors
    ///
    /// A size is outside those limits, there are too few values to fill the slots, or some
    /// secrets could never be guessed.
    ///
    /// ```
    /// use threeply::bulls_cows::{Digits::{Distinct, Repeats}, Rules};
    ///
    /// assert_eq!(Rules::new(4, 10, Distinct, Repeats), Ok(Rules::default()));
    /// assert!(Rules::new(4, 3, Distinct, Repeats).is_err());
    /// assert!(Rules::new(4, 3, Repeats, Repeats).is_ok());
    /// ```
    pub const fn new(
        slots: u8,
        range: u8,
        secrets: Digits,
        guesses: Digits,
    ) -> Result<Self, RulesError> {
        match (secrets, guesses) {
            _ if slots == 0 || slots as usize > Self::MAX_SLOTS => Err(RulesError::Slots(slots)),
            _ if range == 0 || range as usize > Self::MAX_RANGE => Err(RulesError::Range(range)),
            (Digits::Distinct, _) if slots > range => {
                Err(RulesError::TooFewValues { slots, range })
            }
            (Digits::Repeats, Digits::Distinct) => Err(RulesError::Unguessable),
            _ => Ok(Self { slots, range, secrets, guesses }),
        }
    }

    /// The number of values in a code.
    #[inline]
    pub const fn slots(self) -> u8 {
        self.slots
    }

    /// The number that every value is below.
    #[inline]
    pub const fn range(self) -> u8 {
        self.range
    }

    /// Whether a secret may repeat values.
    #[inline]
    pub const fn secret_digits(self) -> Digits {
        self.secrets
    }

    /// Whether a guess may repeat values.
    #[inline]
    pub const fn guess_digits(self) -> Digits {
        self.guesses
    }

    /// The number of secrets.
    ///
    /// ```
    /// assert_eq!(threeply::bulls_cows::Rules::default().secret_count(), 5040);
    /// ```
    pub fn secret_count(self) -> u64 {
        self.count(self.secrets)
    }

    pub(crate) fn count(self, digits: Digits) -> u64 {
        let taken = |slot| if digits == Digits::Distinct { slot } else { 0 };
        (0..self.slots).map(|slot| u64::from(self.range - taken(slot))).product()
    }

    pub(crate) fn check(self, code: Code, digits: Digits) -> Result<(), CodeError> {
        if code.slots() != self.slots {
            return Err(CodeError::Count { expected: self.slots, found: code.slots().into() });
        }
        let mut seen = 0_u16;
        for value in code.values() {
            if value >= self.range {
                return Err(CodeError::OutOfRange { range: self.range });
            }
            if digits == Digits::Distinct && seen >> value & 1 == 1 {
                return Err(CodeError::Repeated(value));
            }
            seen |= 1 << value;
        }
        Ok(())
    }

    /// A uniform code: one draw a slot, from the left, among the values still allowed in rising
    /// order. Frozen: stored seeds depend on it.
    pub(crate) fn draw(self, digits: Digits, rng: &mut Rng) -> Code {
        let mut allowed = (1_u32 << self.range) - 1;
        (0..self.slots).fold(Code::EMPTY, |code, _| {
            let skipped = rng.below(allowed.count_ones());
            let value = (0..skipped).fold(allowed, |set, _| set & (set - 1)).trailing_zeros();
            if digits == Digits::Distinct {
                allowed ^= 1 << value;
            }
            code.pushed(value as u8)
        })
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { slots: 4, range: 10, secrets: Digits::Distinct, guesses: Digits::Repeats }
    }
}

/// Why there are no such [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// This number of slots is not from 1 to 10.
    Slots(u8),
    /// This range is not from 1 to 16.
    Range(u8),
    /// Secrets are distinct, and there are more slots than values.
    TooFewValues {
        /// The number of slots.
        slots: u8,
        /// The number of values.
        range: u8,
    },
    /// Secrets may repeat values and guesses may not.
    Unguessable,
}

impl Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Slots(slots) => write!(f, "a code has 1 to 10 slots, not {slots}"),
            Self::Range(range) => write!(f, "the range is 1 to 16, not {range}"),
            Self::TooFewValues { slots, range } => {
                write!(f, "{slots} slots need {slots} distinct values, but the range is {range}")
            }
            Self::Unguessable => {
                f.write_str("a secret that repeats a value cannot be found by distinct guesses")
            }
        }
    }
}

impl core::error::Error for RulesError {}
