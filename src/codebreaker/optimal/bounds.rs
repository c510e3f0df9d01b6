//! Lower bounds on the total of guesses for a set of secrets.
//!
//! The *reach* of a guess is its number of parts, plus one if it can win. The first two guesses
//! of a strategy find at most one secret a part, so `n` secrets take at least `3n - reach`
//! guesses. The reach of a set, the greatest of any guess, also limits that of its subsets.

/// What is proved about a set of secrets.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bound {
    /// No strategy takes fewer guesses in all.
    pub(super) total: u32,
    /// No guess has a greater reach.
    pub(super) reach: u8,
    /// Whether some strategy takes exactly `total`.
    pub(super) exact: bool,
}

impl Bound {
    /// The bound from the number of secrets alone, which is at least 1.
    #[inline]
    pub(super) fn of_size(size: usize, reach: u8, classes: usize) -> Self {
        let size = size as u32;
        let mut total = (2 * size - 1).max((3 * size).saturating_sub(reach.into()));
        // Every guess has at most this many scores that do not win.
        let branches = u32::from(reach).min(classes as u32 - 2);
        let mut found = 1 + branches + branches * branches;
        while found < size {
            total += size - found;
            found = 1 + branches * found;
        }
        Self { total, reach, exact: size <= 2 }
    }
}

/// A rough figure for the true total of a set of this size. It only steers the search.
///
/// The average number of guesses grows with the logarithm of the size. These constants come within
/// 8% of the optima for Mastermind and for the default rules.
pub(super) fn estimate(size: usize) -> f32 {
    let size = size as f32;
    (size * (1.05 + 0.445 * libm::logf(size.max(1.0)))).max(2.0 * size - 1.0)
}
