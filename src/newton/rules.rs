//! The height of the board.

use core::fmt::{self, Display};
use core::str::FromStr;

use super::moves::is_blank;

/// The rules of a game of Newton: the number of rows, 8 by default. As text, `rows 8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    rows: u8,
}

impl Rules {
    /// The rules for a board of 1 to 8 rows.
    ///
    /// # Errors
    ///
    /// `rows` is outside that range.
    ///
    /// ```
    /// use threeply::newton::Rules;
    ///
    /// assert_eq!(Rules::new(8), Ok(Rules::default()));
    /// assert!(Rules::new(9).is_err());
    /// ```
    pub const fn new(rows: u8) -> Result<Self, RulesError> {
        match rows {
            1..=8 => Ok(Self { rows }),
            _ => Err(RulesError::Rows(rows)),
        }
    }

    /// The number of rows.
    #[inline]
    pub const fn rows(self) -> u8 {
        self.rows
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { rows: 8 }
    }
}

impl Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "rows {}", self.rows)
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let rows = match text.trim_matches(is_blank).split_at_checked("rows".len()) {
            Some((name, rows)) if name.eq_ignore_ascii_case("rows") => rows.trim_start(),
            _ => return Err(RulesError::NotRules),
        };
        Self::new(rows.parse().map_err(|_| RulesError::NotRules)?)
    }
}

/// Why there are no such [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// This number of rows is not from 1 to 8.
    Rows(u8),
    /// The text is not in the form of rules.
    NotRules,
}

impl Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rows(rows) => write!(f, "a board has 1 to 8 rows, not {rows}"),
            Self::NotRules => f.write_str("rules are written 'rows 1' to 'rows 8'"),
        }
    }
}

impl core::error::Error for RulesError {}
