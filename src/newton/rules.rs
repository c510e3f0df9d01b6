//! The height of the board.

use core::fmt::{self, Display};

/// The rules of a game of Newton: the number of rows, 8 by default.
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

/// Why there are no such [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// This number of rows is not from 1 to 8.
    Rows(u8),
}

impl Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Rows(rows) = self;
        write!(f, "a board has 1 to 8 rows, not {rows}")
    }
}

impl core::error::Error for RulesError {}
