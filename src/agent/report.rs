//! The result of a match, and how far to trust it.

use core::cmp::Ordering;
use core::fmt::{self, Display};
use core::ops::RangeInclusive;

/// The standard deviations on each side of the mean that hold 95% of a normal distribution.
pub(super) const Z_95: f64 = 1.959_964;

/// The result of a [`Match`](super::Match), from the first agent's point of view.
///
/// Displays as `140 wins, 10 draws, 50 losses: 72.5% (95% confidence: 65.4% to 77.9%)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MatchReport {
    wins: u64,
    draws: u64,
    losses: u64,
    /// How many rounds gave the first agent 0, 1, 2, 3 and 4 quarters of their points.
    rounds_by_quarters: [u32; 5],
}

impl MatchReport {
    /// Adds a round of one or two games, in which `Greater` is a win.
    pub(super) fn add_round(&mut self, games: &[Ordering]) {
        let mut quarters = 0;
        for game in games {
            let (count, half_points) = match game {
                Ordering::Greater => (&mut self.wins, 2),
                Ordering::Equal => (&mut self.draws, 1),
                Ordering::Less => (&mut self.losses, 0),
            };
            *count += 1;
            quarters += half_points * 2 / games.len();
        }
        self.rounds_by_quarters[quarters] += 1;
    }

    /// The games that the first agent won.
    pub fn wins(&self) -> u64 {
        self.wins
    }

    /// The games that neither won.
    pub fn draws(&self) -> u64 {
        self.draws
    }

    /// The games that the second agent won.
    pub fn losses(&self) -> u64 {
        self.losses
    }

    /// The games played.
    pub fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// The first agent's share of the points, from 0 to 1, with a draw worth half a win.
    /// It is one half if no game was played.
    pub fn score(&self) -> f64 {
        match self.games() {
            0 => 0.5,
            games => (self.wins as f64 + self.draws as f64 / 2.0) / games as f64,
        }
    }

    /// The 95% confidence interval of the [`score`](Self::score). If it lies above one half, the
    /// first agent is the stronger.
    ///
    /// Each round is one sample, because its games share an opening. As in the Agresti–Coull
    /// interval, about two lost and two won rounds are added, so that a short or one-sided match
    /// does not claim certainty.
    pub fn confidence_interval(&self) -> RangeInclusive<f64> {
        let mut weights = self.rounds_by_quarters.map(f64::from);
        weights[0] += Z_95 * Z_95 / 2.0;
        weights[4] += Z_95 * Z_95 / 2.0;
        let rounds: f64 = weights.iter().sum();
        let shares = || [0.0, 0.25, 0.5, 0.75, 1.0].into_iter().zip(weights);
        let mean = shares().map(|(share, weight)| share * weight).sum::<f64>() / rounds;
        let squares: f64 = shares().map(|(s, weight)| (s - mean) * (s - mean) * weight).sum();
        let margin = Z_95 * libm::sqrt(squares) / rounds;
        (mean - margin).max(0.0)..=(mean + margin).min(1.0)
    }
}

impl Display for MatchReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { wins, draws, losses, .. } = self;
        let (low, high) = self.confidence_interval().into_inner();
        let [score, low, high] = [self.score(), low, high].map(|share| share * 100.0);
        write!(f, "{wins} wins, {draws} draws, {losses} losses: {score:.1}% ")?;
        write!(f, "(95% confidence: {low:.1}% to {high:.1}%)")
    }
}
