//! How far a strategy is from perfect.

use core::fmt::{self, Display};
use core::ops::RangeInclusive;

/// What a strategy is worth, against itself and against the opponent that suits it worst.
///
/// Every figure is a mean payoff of the first of the [`players`](crate::Game::players). By default
/// that is in points in a game played for them, and otherwise a share of a win, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub(super) least: f64,
    pub(super) value: f64,
    pub(super) most: f64,
}

impl Bounds {
    /// What the first player gets when the strategy plays both seats.
    pub fn value(&self) -> f64 {
        self.value
    }

    /// From the least that the strategy gets in the first seat, to the most that it gives away in
    /// the second. The value of the game under perfect play is in this range.
    pub fn range(&self) -> RangeInclusive<f64> {
        self.least..=self.most
    }

    /// How much more than perfect play allows a best response wins against the strategy, as a mean
    /// over the two seats. It is half the width of the [`range`](Self::range), and zero at an
    /// equilibrium.
    pub fn exploitability(&self) -> f64 {
        (self.most - self.least) / 2.0
    }
}

/// Writes `value V exploitability E`, to nine places unless a precision is given.
impl Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = f.precision().unwrap_or(9);
        // Rounding errors must not turn a fair game's value into "-0.000".
        let is_zero = self.value.abs() < 0.5 * libm::exp10(-(places as f64));
        let value = if is_zero { 0.0 } else { self.value };
        write!(f, "value {value:.places$} exploitability {:.places$}", self.exploitability())
    }
}
