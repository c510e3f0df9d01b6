//! The counting behind a score.

use core::fmt::{self, Display};

use super::{Code, Rules};

/// How often each value occurs in the secret and in a guess, from
/// [`BullsCows::breakdown`](super::BullsCows::breakdown). Each slice is indexed by value.
///
/// It displays as a table, with no final newline. It gives away the secret's values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breakdown {
    range: usize,
    secret: [u8; Rules::MAX_RANGE],
    guess: [u8; Rules::MAX_RANGE],
    minimum: [u8; Rules::MAX_RANGE],
}

impl Breakdown {
    pub(super) fn new(rules: Rules, secret: Code, guess: Code) -> Self {
        let (secret, guess) = (secret.frequencies(), guess.frequencies());
        let minimum = core::array::from_fn(|value| secret[value].min(guess[value]));
        Self { range: rules.range().into(), secret, guess, minimum }
    }

    /// The counts in the secret.
    pub fn secret(&self) -> &[u8] {
        &self.secret[..self.range]
    }

    /// The counts in the guess.
    pub fn guess(&self) -> &[u8] {
        &self.guess[..self.range]
    }

    /// The lesser of the two counts.
    pub fn minimum(&self) -> &[u8] {
        &self.minimum[..self.range]
    }

    /// The sum of the minimums, which is the bulls plus the cows.
    pub fn matches(&self) -> u8 {
        self.minimum.iter().sum()
    }
}

impl Display for Breakdown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let wide = self.range > 10 || self.secret.iter().chain(&self.guess).any(|&n| n > 9);
        let width = if wide { 3 } else { 2 };
        let row = |f: &mut fmt::Formatter<'_>, label: &str, counts: &[u8]| {
            write!(f, "{label:>15}:")?;
            counts.iter().try_for_each(|count| write!(f, "{count:width$}"))?;
            writeln!(f)
        };
        let values: [u8; Rules::MAX_RANGE] = core::array::from_fn(|value| value as u8);
        row(f, "index", &values[..self.range])?;
        writeln!(f, "{:16}{:-<rule$}", "", "", rule = width * self.range)?;
        row(f, "soln frequency", self.secret())?;
        row(f, "guess frequency", self.guess())?;
        row(f, "minimum", self.minimum())?;
        write!(f, "{:>15}: {}", "sum minimum", self.matches())
    }
}
