//! The answer to a guess.

use core::fmt::{self, Display};
use core::str::FromStr;

use super::ParseError;
use super::notation::{is_separator, tokens};

/// The answer to a guess. It displays as `Bulls: 1, cows: 2`.
///
/// It parses from two numbers, bulls first, or from numbers with labels in either order. A bull is
/// `a`, `bull`, `black` or `red`, and a cow is `c`, `cow`, `w` or `white`. `b` is whichever the
/// other label is not, so `1A2B` and `1b2c` are the same score.
///
/// ```
/// use threeply::bulls_cows::Score;
///
/// for text in ["1 2", "1-2", "1/2", "1A2B", "1b2c", "1 black 2 white", "2 cows and 1 bull"] {
///     assert_eq!(text.parse(), Ok(Score::new(1, 2)));
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score {
    bulls: u8,
    cows: u8,
}

impl Score {
    /// The score with these counts, whether or not any guess could earn it.
    #[inline]
    pub const fn new(bulls: u8, cows: u8) -> Self {
        Self { bulls, cows }
    }

    /// The number of right values in the right slot.
    #[inline]
    pub const fn bulls(self) -> u8 {
        self.bulls
    }

    /// The number of right values in a wrong slot. No slot of either code counts twice.
    #[inline]
    pub const fn cows(self) -> u8 {
        self.cows
    }
}

impl Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Bulls: {}, cows: {}", self.bulls, self.cows)
    }
}

impl FromStr for Score {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse(text).ok_or(ParseError::NotAScore)
    }
}

enum Label {
    Bulls,
    Cows,
    /// Cows in `1A2B`, but bulls in `1b2c`.
    B,
}

impl Label {
    fn parse(word: &str) -> Option<Self> {
        let is_any = |names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
        if is_any(&["a", "bull", "bulls", "black", "blacks", "red", "reds"]) {
            Some(Self::Bulls)
        } else if is_any(&["c", "cow", "cows", "w", "white", "whites"]) {
            Some(Self::Cows)
        } else {
            is_any(&["b"]).then_some(Self::B)
        }
    }
}

fn parse(text: &str) -> Option<Score> {
    // Between the numbers a dash only separates them, but here it would be a minus sign.
    if text.trim_start_matches(is_separator).starts_with(['-', '\u{2013}']) {
        return None;
    }
    let is_filler =
        |word: &&str| ["and", "peg", "pegs"].iter().any(|w| word.eq_ignore_ascii_case(w));
    let mut words = tokens(text, ":;=/-\u{2013}+&()[]").filter(|word| !is_filler(word));
    let (counts, labels) = match core::array::from_fn(|_| words.next().unwrap_or("")) {
        [bulls, cows, "", "", ""] => ([bulls, cows], ["bulls", "cows"]),
        [a, b, c, d, ""] if Label::parse(a).is_some() => ([b, d], [a, c]),
        [a, b, c, d, ""] => ([a, c], [b, d]),
        _ => return None,
    };
    let (first, second) = (counts[0].parse().ok()?, counts[1].parse().ok()?);
    match (Label::parse(labels[0])?, Label::parse(labels[1])?) {
        (Label::Bulls, Label::Cows | Label::B) | (Label::B, Label::Cows) => {
            Some(Score::new(first, second))
        }
        (Label::Cows, Label::Bulls | Label::B) | (Label::B, Label::Bulls) => {
            Some(Score::new(second, first))
        }
        _ => None,
    }
}
