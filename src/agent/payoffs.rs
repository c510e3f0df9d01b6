//! The result of a match of any number of players.

use core::fmt::{self, Display};
use core::ops::RangeInclusive;

use super::report::Z_95;

/// The result of [`Match::rotate`](super::Match::rotate), from the first agent's point of view.
///
/// Displays as `mean payoff 3.61 (95% confidence: 3.52 to 3.70)`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PayoffReport {
    games: u64,
    moves: u64,
    rounds: u32,
    mean: f64,
    /// The sum of the squared distances of the rounds' payoffs from `mean` (Welford's method).
    squares: f64,
}

/// The first agent's totals over one round.
#[derive(Default)]
pub(super) struct Round {
    pub(super) games: u64,
    pub(super) moves: u64,
    pub(super) payoff: f64,
}

impl PayoffReport {
    pub(super) fn add_round(&mut self, round: &Round) {
        if round.games == 0 {
            return;
        }
        (self.games, self.moves, self.rounds) =
            (self.games + round.games, self.moves + round.moves, self.rounds + 1);
        let payoff = round.payoff / round.games as f64;
        let error = payoff - self.mean;
        self.mean += error / f64::from(self.rounds);
        self.squares += error * (payoff - self.mean);
    }

    /// The games played.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The first agent's mean payoff in a game, or 0 if none was played.
    pub fn mean(&self) -> f64 {
        self.mean
    }

    /// How many moves the first agent made in a game on average, such as guesses in a puzzle.
    pub fn mean_moves(&self) -> f64 {
        self.moves as f64 / self.games.max(1) as f64
    }

    /// The 95% confidence interval of the [`mean`](Self::mean), by Student's t. Each round is one
    /// sample, because its games share a start. With fewer than two rounds it is unbounded.
    pub fn confidence_interval(&self) -> RangeInclusive<f64> {
        let rounds = f64::from(self.rounds);
        let margin = match self.rounds {
            0 | 1 => f64::INFINITY,
            _ => student_95(rounds - 1.0) * libm::sqrt(self.squares / (rounds - 1.0) / rounds),
        };
        self.mean - margin..=self.mean + margin
    }

    /// The same for payoffs that are known to lie within `bounds`, such as `0.0..=1.0` for wins. It
    /// allows for a result too rare to have come up, so a one-sided match does not claim certainty.
    ///
    /// ```
    /// use threeply::agent::{Match, Random};
    /// use threeply::{BullsCows, Solo};
    ///
    /// let series = Match::<BullsCows>::new(Default::default()).rounds(10).ply_limit(0);
    /// let report = series.rotate(&mut [(Solo, &mut Random)], |_: &BullsCows, _| 1.0)?;
    /// assert_eq!(report.confidence_interval(), 1.0..=1.0);
    /// assert!(report.confidence_interval_within(0.0..=1.0).contains(&0.7));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn confidence_interval_within(&self, bounds: RangeInclusive<f64>) -> RangeInclusive<f64> {
        let ((least, most), (low, high)) =
            (bounds.into_inner(), self.confidence_interval().into_inner());
        // A result with this chance is missed by one match in forty (Clopper and Pearson).
        let unseen = 1.0 - libm::pow(0.025, 1.0 / f64::from(self.rounds));
        let toward = |bound: f64| self.mean + unseen * (bound - self.mean);
        low.min(toward(least)).max(least)..=high.max(toward(most)).min(most)
    }
}

/// The two-sided 95% point of Student's t. From three degrees of freedom on, Fisher's series is
/// within 1% of it.
fn student_95(freedom: f64) -> f64 {
    match freedom {
        1.0 => 12.706,
        2.0 => 4.303,
        _ => Z_95 + (2.372 + (2.823 + 2.556 / freedom) / freedom) / freedom,
    }
}

impl Display for PayoffReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mean, (low, high)) = (self.mean, self.confidence_interval().into_inner());
        let digits = f.precision().unwrap_or(2);
        write!(f, "mean payoff {mean:.digits$} (95% confidence: {low:.digits$} to {high:.digits$})")
    }
}
