//! The answer to a guess.

/// The answer to a guess. It displays as `Bulls: 1, cows: 2`, and also parses from `1 2` and
/// `1A2B`.
///
/// ```
/// use threeply::bulls_cows::Score;
///
/// for text in ["1 2", "1a2b", "Bulls: 1, cows: 2", "2 cows, 1 bull"] {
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
