//! Ratings from results, by the model of Bradley and Terry.
//!
//! Each player has a strength, and the log-odds that one finishes ahead of another are the
//! difference. The strengths are the likeliest, found by Newton's method. Their covariance is the
//! "sandwich" `H⁻¹ M H⁻¹`, in which `H` is the curvature of the likelihood and `M` the spread of its
//! slope from round to round. It is right even though a round's games share their luck, some are
//! ties, and real players fit the model only roughly.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::f64::consts::LN_10;

use super::Verdict;
use super::round::{Duel, Played, pairs};
use crate::agent::{Figure, MatchReport, Z_95, student_95};

/// Elo points in one unit of log-odds: 400 points are odds of ten to one.
const ELO: f64 = 400.0 / LN_10;
/// Each step of Newton's method moves a strength by at most 1, and a clean sweep of a billion games
/// is 21 units.
const STEPS: usize = 100;

/// The result of a [`Tournament`](super::Tournament).
#[derive(Clone, Debug, PartialEq)]
pub struct Ratings {
    /// The players, in the order in which they were added.
    pub players: Vec<Rated>,
    /// The rounds played.
    pub rounds: u64,
    /// The games played, finished or not.
    pub games: u64,
    /// The games that reached the ply limit. They count towards no rating.
    pub unfinished: u64,
    /// What [`until_sure`](super::Tournament::until_sure) found, if it had rounds enough.
    pub verdict: Option<Verdict>,
    /// Whether it ended by itself, and not by a limit.
    pub is_complete: bool,
    covariance: Matrix,
}

/// One player's result.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rated {
    /// Its Elo rating, with the mean of all at 0. A lead of 100 points finishes ahead 64 times in
    /// 100, and one of 400 does so 91 times. After nothing but wins the interval has no upper end,
    /// and after nothing but losses no lower one.
    pub rating: Figure,
    /// Its wins, points and moves. A game counts once for each team that the player had in it.
    pub report: MatchReport,
}

impl Ratings {
    /// By how many Elo points one player is rated above another, if there are both. Use this to
    /// compare two players: their own intervals can overlap when the difference is clear.
    pub fn difference(&self, player: usize, rival: usize) -> Option<Figure> {
        let (ours, theirs) = (self.players.get(player)?.rating, self.players.get(rival)?.rating);
        let cell = |row: usize, column: usize| self.covariance.0[row][column];
        let variance = cell(player, player) + cell(rival, rival) - 2.0 * cell(player, rival);
        let has_ends = [ours.low - theirs.high, ours.high - theirs.low]
            .map(|end| end.is_finite() || player == rival);
        Some(self.figure(ours.value - theirs.value, variance, has_ends, 1.0))
    }

    /// A value with its interval. After a clean sweep the variance says little, but the lead over
    /// each rival has an exact bound (Clopper and Pearson), of which the value has this `part`.
    fn figure(
        &self,
        value: f64,
        variance: f64,
        [has_low, has_high]: [bool; 2],
        part: f64,
    ) -> Figure {
        let rounds = self.rounds as f64;
        let margin = if variance > 0.0 { student_95(rounds) * libm::sqrt(variance) } else { 0.0 };
        let reach = |has_end| if has_end { ELO * margin } else { f64::INFINITY };
        let (low, high) = (value - reach(has_low), value + reach(has_high));
        let share = libm::pow(0.025, 1.0 / rounds);
        let sweep = part * ELO * libm::log(share / (1.0 - share));
        match (has_low, has_high, self.unfinished) {
            (true, false, 0) => Figure { value, low: low.max(sweep).min(value), high },
            (false, true, 0) => Figure { value, low, high: high.min(-sweep).max(value) },
            _ => Figure { value, low, high },
        }
    }
}

/// The share of the games that a lead of this many Elo points scores.
pub(super) fn expected_share(lead: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-lead / ELO))
}

/// The rounds so far.
pub(super) struct Results {
    reports: Vec<MatchReport>,
    /// How many rounds had each list of duels. Two players have few, however long they play.
    rounds: BTreeMap<Vec<Duel>, u64>,
    games: u64,
    unfinished: u64,
}

/// All that two players did against each other, for the earlier of them.
#[derive(Clone, Copy)]
struct Pair {
    later: usize,
    earlier: usize,
    score: f64,
    games: f64,
}

impl Pair {
    fn expected(&self, strengths: &[f64]) -> f64 {
        expected_share(ELO * (strengths[self.earlier] - strengths[self.later]))
    }
}

impl Results {
    pub(super) fn new(players: usize) -> Self {
        let reports = vec![MatchReport::default(); players];
        Self { reports, rounds: BTreeMap::new(), games: 0, unfinished: 0 }
    }

    pub(super) fn add(&mut self, round: Played) {
        self.reports.iter_mut().zip(&round.reports).for_each(|(report, round)| report.add(round));
        *self.rounds.entry(round.duels).or_default() += 1;
        self.games += round.games;
        self.unfinished += round.unfinished;
    }

    pub(super) fn into_ratings(self, verdict: Option<Verdict>, is_complete: bool) -> Ratings {
        let (pairs, rounds) = (self.pairs(), self.rounds.values().sum());
        let (strengths, inverse) = self.fit(&pairs);
        let covariance = inverse.times(&self.spread(&pairs, &strengths, rounds)).times(&inverse);
        // Whether each player has ever scored, and ever been scored against.
        let mut has_ends = vec![[pairs.is_empty(); 2]; strengths.len()];
        for pair in &pairs {
            let scored = [pair.score > 0.0, pair.score < pair.games];
            for end in 0..2 {
                has_ends[pair.earlier][end] |= scored[end];
                has_ends[pair.later][end] |= scored[1 - end];
            }
        }
        let (Self { games, unfinished, reports, .. }, players) = (self, Vec::new());
        let mut all =
            Ratings { players, rounds, games, unfinished, verdict, is_complete, covariance };
        let part = 1.0 - 1.0 / reports.len() as f64;
        for (player, report) in reports.into_iter().enumerate() {
            let (value, variance) = (ELO * strengths[player], all.covariance.0[player][player]);
            let rating = all.figure(value, variance, has_ends[player], part);
            all.players.push(Rated { rating, report });
        }
        all
    }

    fn pairs(&self) -> Vec<Pair> {
        let pair = |(place, (later, earlier)): (usize, (usize, usize))| {
            let total = |of: fn(&Duel) -> u32| -> f64 {
                self.rounds.iter().map(|(duels, &n)| f64::from(of(&duels[place])) * n as f64).sum()
            };
            Pair { later, earlier, score: total(|d| d.halves) / 2.0, games: total(|d| d.games) }
        };
        pairs(self.reports.len()).enumerate().map(pair).collect()
    }

    /// Each player is given one drawn game, spread over its rivals, so that all ratings are finite.
    fn added_games(&self) -> f64 {
        1.0 / (self.reports.len() as f64 - 1.0)
    }

    /// The strengths, and the inverse of the curvature there.
    fn fit(&self, pairs: &[Pair]) -> (Vec<f64>, Matrix) {
        let (players, added) = (self.reports.len(), self.added_games());
        let (mut strengths, mut inverse) = (vec![0.0; players], Matrix::filled(players, 0.0));
        for _ in 0..STEPS {
            // Only differences are known. The same number in every cell holds the mean at 0.
            let (mut slope, mut curvature) = (vec![0.0; players], Matrix::filled(players, 1.0));
            for pair in pairs {
                let (expected, games) = (pair.expected(&strengths), pair.games + added);
                let surprise = pair.score + added / 2.0 - games * expected;
                slope[pair.earlier] += surprise;
                slope[pair.later] -= surprise;
                curvature.link(pair, games * expected * (1.0 - expected));
            }
            inverse = curvature.inverse();
            let step: Vec<f64> = inverse.0.iter().map(|row| dot(row, &slope)).collect();
            let longest = step.iter().fold(0.0, |longest, part| part.abs().max(longest));
            strengths.iter_mut().zip(step).for_each(|(old, part)| *old += part / longest.max(1.0));
            if longest < 1e-9 {
                break;
            }
        }
        (strengths, inverse)
    }

    /// How the slope of the likelihood varies from round to round.
    fn spread(&self, pairs: &[Pair], strengths: &[f64], rounds: u64) -> Matrix {
        let mut spread = Matrix::filled(strengths.len(), 0.0);
        let mut squares = vec![0.0; pairs.len()];
        for (duels, &count) in &self.rounds {
            let mut slope = vec![0.0; strengths.len()];
            for ((pair, duel), square) in pairs.iter().zip(duels).zip(&mut squares) {
                let expected = f64::from(duel.games) * pair.expected(strengths);
                let surprise = f64::from(duel.halves) / 2.0 - expected;
                slope[pair.earlier] += surprise;
                slope[pair.later] -= surprise;
                *square += count as f64 * surprise * surprise;
            }
            for (row, one) in spread.0.iter_mut().zip(&slope) {
                row.iter_mut()
                    .zip(&slope)
                    .for_each(|(cell, other)| *cell += count as f64 * one * other);
            }
        }
        // Rounds that were all alike, such as draws, must not claim certainty. So each pair has at
        // least the spread of the rounds that a match adds.
        for (pair, square) in pairs.iter().zip(squares) {
            let (expected, size) = (pair.expected(strengths), pair.games / rounds.max(1) as f64);
            let least = Z_95 * Z_95 * size * size * expected * (1.0 - expected);
            spread.link(pair, (least - square).max(0.0) + self.added_games() / 4.0);
        }
        spread
    }
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

/// A square matrix, with a row and a column for each player.
#[derive(Clone, Debug, PartialEq)]
struct Matrix(Vec<Vec<f64>>);

impl Matrix {
    fn filled(size: usize, value: f64) -> Self {
        Self(vec![vec![value; size]; size])
    }

    /// Adds `weight` times the square of the difference between the pair's strengths.
    fn link(&mut self, &Pair { later, earlier, .. }: &Pair, weight: f64) {
        for (one, other) in [(later, earlier), (earlier, later)] {
            self.0[one][one] += weight;
            self.0[one][other] -= weight;
        }
    }

    /// The product with a symmetric matrix.
    fn times(&self, other: &Self) -> Self {
        let row = |row: &Vec<f64>| other.0.iter().map(|column| dot(row, column)).collect();
        Self(self.0.iter().map(row).collect())
    }

    /// By Gauss–Jordan elimination in place. A positive definite matrix needs no pivoting.
    fn inverse(mut self) -> Self {
        for pivot in 0..self.0.len() {
            let mut pivot_row = core::mem::take(&mut self.0[pivot]);
            let divisor = core::mem::replace(&mut pivot_row[pivot], 1.0);
            pivot_row.iter_mut().for_each(|cell| *cell /= divisor);
            for row in self.0.iter_mut().filter(|row| !row.is_empty()) {
                let factor = core::mem::take(&mut row[pivot]);
                row.iter_mut().zip(&pivot_row).for_each(|(cell, above)| *cell -= factor * above);
            }
            self.0[pivot] = pivot_row;
        }
        self
    }
}
