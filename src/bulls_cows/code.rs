//! A secret or a guess.

use core::fmt::{self, Debug, Display};

use super::{Rules, Score};

/// A secret or a guess: 1 to 10 values, each below 16. Codes are ordered like words.
///
/// It displays as `3 6 7 5`, and also parses from `3, 6, 7, 5` and `3675`. A lone value of two
/// digits is written `[12]`, since `12` is the code `1 2`. To read what a player types in a
/// particular game, use [`Rules::parse_move`].
///
/// ```
/// use threeply::bulls_cows::Code;
///
/// let code: Code = "0675".parse()?;
/// assert_eq!(code, Code::new(&[0, 6, 7, 5])?);
/// assert_eq!(code.to_string(), "0 6 7 5");
/// # Ok::<(), threeply::bulls_cows::CodeError>(())
/// ```
// Four bits a value from the top down, and the number of slots in the lowest four.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code(u64);

impl Code {
    /// The start of a code under construction. It never leaves the crate.
    pub(crate) const EMPTY: Self = Self(0);

    /// The code with these values.
    ///
    /// # Errors
    ///
    /// There are not 1 to 10 values, or one is above 15.
    pub fn new(values: &[u8]) -> Result<Self, CodeError> {
        match values.len() {
            0 => Err(CodeError::Empty),
            found if found > Rules::MAX_SLOTS => Err(CodeError::TooLong),
            _ if values.iter().any(|&value| usize::from(value) >= Rules::MAX_RANGE) => {
                Err(CodeError::OutOfRange { range: Rules::MAX_RANGE as u8 })
            }
            _ => Ok(values.iter().fold(Self::EMPTY, |code, &value| code.pushed(value))),
        }
    }

    /// The number of values.
    #[inline]
    pub const fn slots(self) -> u8 {
        self.0 as u8 & 15
    }

    /// The values, from the left.
    #[inline]
    pub fn values(self) -> impl ExactSizeIterator<Item = u8> + Clone {
        (0..self.slots()).map(move |slot| self.value(slot))
    }

    /// Scores a guess against this secret. Swapping the two gives the same score.
    ///
    /// ```
    /// use threeply::bulls_cows::{Code, Score};
    ///
    /// let secret: Code = "1807".parse()?;
    /// assert_eq!(secret.score("7810".parse()?), Score::new(1, 3));
    /// # Ok::<(), threeply::bulls_cows::CodeError>(())
    /// ```
    pub fn score(self, guess: Self) -> Score {
        let bulls = self.bulls(guess);
        let mut unmatched = self.frequencies();
        let mut matches = 0;
        for value in guess.values() {
            let count = &mut unmatched[usize::from(value)];
            matches += u8::from(*count > 0);
            *count = count.saturating_sub(1);
        }
        Score::new(bulls, matches - bulls)
    }

    #[inline]
    pub(crate) const fn value(self, slot: u8) -> u8 {
        (self.0 >> (60 - 4 * slot)) as u8 & 15
    }

    /// This code and one more value, which the caller keeps within the limits.
    #[inline]
    pub(crate) const fn pushed(self, value: u8) -> Self {
        Self((self.0 | (value as u64) << (60 - 4 * self.slots())) + 1)
    }

    /// Takes off the last value of a code under construction.
    #[inline]
    pub(crate) fn pop(&mut self) -> Option<u8> {
        let slot = self.slots().checked_sub(1)?;
        let value = self.value(slot);
        self.0 = (self.0 ^ u64::from(value) << (60 - 4 * slot)) - 1;
        Some(value)
    }

    /// The number of slots that both codes have, with the same value.
    #[inline]
    pub(crate) fn bulls(self, other: Self) -> u8 {
        const LOW_BITS: u64 = u64::MAX / 15;
        let shared = !(u64::MAX >> (4 * self.slots().min(other.slots())));
        let differing = self.0 ^ other.0;
        let differing = differing | differing >> 2;
        let equal = !(differing | differing >> 1) & LOW_BITS & shared;
        // The product sums every four bits into the top four.
        (equal.wrapping_mul(LOW_BITS) >> 60) as u8
    }

    /// How often each value occurs.
    #[inline]
    pub(crate) fn frequencies(self) -> [u8; Rules::MAX_RANGE] {
        let mut counts = [0; Rules::MAX_RANGE];
        self.values().for_each(|value| counts[usize::from(value)] += 1);
        counts
    }
}

impl Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({self})")
    }
}

/// Why text or values are not a [`Code`], or not one that the rules allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CodeError {
    /// There are no values.
    Empty,
    /// The text has this character, which is neither a digit nor a separator.
    NotADigit(char),
    /// There are more than 10 values.
    TooLong,
    /// The number of values is not the number of slots.
    Count {
        /// The number of slots.
        expected: u8,
        /// The number of values.
        found: usize,
    },
    /// Values are run together, although the range is above 10.
    NeedsSeparators,
    /// A value is too large.
    OutOfRange {
        /// The number that every value must be below.
        range: u8,
    },
    /// This value is repeated, although values must be distinct.
    Repeated(u8),
}

impl Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => f.write_str("no values are given"),
            Self::NotADigit(c) if c.is_ascii_graphic() || c.is_alphanumeric() => {
                write!(f, "'{c}' is not a digit")
            }
            Self::NotADigit(c) => write!(f, "character U+{:04X} is not a digit", u32::from(c)),
            Self::TooLong => f.write_str("a code has at most 10 values"),
            Self::Count { expected: 1, found } => write!(f, "a code has 1 value, not {found}"),
            Self::Count { expected, found } => {
                write!(f, "a code has {expected} values, not {found}")
            }
            Self::NeedsSeparators => f.write_str("put spaces or commas between the values"),
            Self::OutOfRange { range } => {
                write!(f, "a value is out of range: use 0 to {}", range.saturating_sub(1))
            }
            Self::Repeated(value) => write!(f, "{value} is repeated, but values must be distinct"),
        }
    }
}

impl core::error::Error for CodeError {}
