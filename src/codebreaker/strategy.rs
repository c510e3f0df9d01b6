//! The ways to choose a guess, and the sizes that each can handle.

use core::fmt::{self, Display};
use core::str::FromStr;

use crate::bulls_cows::Rules;

/// The most secrets that are ever held in memory. With their layout for scoring, they take under
/// 100 MB.
#[cfg(feature = "alloc")]
pub(super) const MAX_LISTED: u64 = 2_000_000;

/// A way to choose a guess. As text, its name in lower case with hyphens, such as `most-parts`.
///
/// The four heuristics rate every legal guess by how it splits the secrets still possible. They
/// break ties toward a guess that may be the secret, and then toward the lowest code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// The first of the [`Candidates`](super::Candidates).
    Consistent,
    /// The heuristic that makes the largest part smallest (Knuth).
    Minimax,
    /// The heuristic that leaves the fewest secrets on average.
    ExpectedSize,
    /// The heuristic that gains the most information.
    Entropy,
    /// The heuristic that makes the most parts.
    MostParts,
    /// An exact search for the least total of guesses over all the secrets.
    Optimal,
}

impl Strategy {
    /// Every strategy.
    pub const ALL: &[Self] = &[
        Self::Consistent,
        Self::Minimax,
        Self::ExpectedSize,
        Self::Entropy,
        Self::MostParts,
        Self::Optimal,
    ];

    /// Whether the strategy takes on these rules. The heuristics allow up to 100,000 legal
    /// guesses, `Optimal` 10,000, and `Consistent` any number.
    ///
    /// ```
    /// use threeply::{bulls_cows::Rules, codebreaker::Strategy};
    ///
    /// assert!(Strategy::Optimal.supports(Rules::default()));
    /// ```
    pub fn supports(self, rules: Rules) -> bool {
        rules.count(rules.guess_digits()) <= self.max_guesses()
    }

    pub(super) fn max_guesses(self) -> u64 {
        match self {
            Self::Consistent => u64::MAX,
            // Its table has a byte for each guess and secret, which here is 100 MB.
            Self::Optimal => 10_000,
            // Rating every guess against every secret then takes seconds.
            _ => 100_000,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Consistent => "consistent",
            Self::Minimax => "minimax",
            Self::ExpectedSize => "expected-size",
            Self::Entropy => "entropy",
            Self::MostParts => "most-parts",
            Self::Optimal => "optimal",
        }
    }
}

impl Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Strategy {
    type Err = ParseStrategyError;

    fn from_str(text: &str) -> Result<Self, ParseStrategyError> {
        let folded = text.trim().bytes().map(|byte| match byte {
            b'_' | b' ' => b'-',
            _ => byte.to_ascii_lowercase(),
        });
        let named = |strategy: &Self| strategy.name().bytes().eq(folded.clone());
        Self::ALL.iter().copied().find(named).ok_or(ParseStrategyError)
    }
}

/// The text is not the name of a [`Strategy`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseStrategyError;

impl Display for ParseStrategyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the strategies are {}", Strategy::ALL[0])?;
        Strategy::ALL[1..].iter().try_for_each(|strategy| write!(f, ", {strategy}"))
    }
}

impl core::error::Error for ParseStrategyError {}
