//! Why the code-breaker has no answer.

use alloc::vec::Vec;
use core::fmt::{self, Display};

use super::Strategy;
use super::strategy::MAX_LISTED;
use crate::bulls_cows::{CodeError, Rules};

/// Why the code-breaker cannot do what was asked. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The rules do not allow the code.
    Code(CodeError),
    /// There is no row with this index.
    NoSuchRow(usize),
    /// The rows with these indices cannot all be true, and no smaller set of rows conflicts.
    /// (With hundreds of rows or billions of secrets, it is the smallest found in about a second.)
    /// The message numbers rows from 1.
    Contradiction(Vec<usize>),
    /// The strategy does not [support](Strategy::supports) the rules.
    Unsupported(Strategy, Rules),
    /// The job would have to list more than 2,000,000 secrets.
    TooManySecrets,
    /// A few seconds of search neither found a secret that fits the rows nor ruled one out.
    TooHard,
    /// A limit was reached, or the progress callback asked to stop.
    Cancelled,
}

impl Error {
    pub(super) fn check_support(strategy: Strategy, rules: Rules) -> Result<(), Self> {
        if strategy.supports(rules) { Ok(()) } else { Err(Self::Unsupported(strategy, rules)) }
    }

    pub(super) fn check_listable(rules: Rules) -> Result<(), Self> {
        if rules.secret_count() <= MAX_LISTED { Ok(()) } else { Err(Self::TooManySecrets) }
    }
}

impl From<CodeError> for Error {
    fn from(cause: CodeError) -> Self {
        Self::Code(cause)
    }
}

/// Writes `a`, `a and b` or `a, b and c`, with any word for `and`.
fn write_list(f: &mut fmt::Formatter<'_>, items: &[impl Display], and: &str) -> fmt::Result {
    items.iter().enumerate().try_for_each(|(index, item)| match index {
        0 => write!(f, "{item}"),
        _ if index + 1 == items.len() => write!(f, " {and} {item}"),
        _ => write!(f, ", {item}"),
    })
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Code(cause) => cause.fmt(f),
            Self::NoSuchRow(index) => write!(f, "there is no row {}", index.saturating_add(1)),
            Self::Contradiction(rows) => {
                let numbers: Vec<_> = rows.iter().map(|index| index.saturating_add(1)).collect();
                let (noun, verb) = match rows.len() {
                    1 => ("row", "be"),
                    2 => ("rows", "both be"),
                    _ => ("rows", "all be"),
                };
                write!(f, "{noun} ")?;
                write_list(f, &numbers, "and")?;
                write!(f, " cannot {verb} true")
            }
            &Self::Unsupported(strategy, rules) => {
                let (limit, guesses) = (strategy.max_guesses(), rules.count(rules.guess_digits()));
                write!(f, "{strategy} handles up to {limit} legal guesses, ")?;
                write!(f, "and these rules have {guesses}; use fewer slots or values, or ")?;
                let able: Vec<_> = Strategy::ALL.iter().filter(|s| s.supports(rules)).collect();
                f.write_str("the strategy ")?;
                write_list(f, &able, "or")
            }
            Self::TooManySecrets => {
                write!(f, "there are more than {MAX_LISTED} secrets; use fewer slots or values")
            }
            Self::TooHard => f.write_str("no secret that fits every row could be found quickly"),
            Self::Cancelled => f.write_str("the search was cancelled"),
        }
    }
}

impl core::error::Error for Error {}
