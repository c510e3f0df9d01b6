//! Deciding between two players as early as is safe.
//!
//! A gambler bets a fixed part of their money, round after round, that a player will score more
//! than some share. If the player's true share is no more than that, the game is fair at best, so
//! the chance of *ever* having `k` times the first stake is at most `1/k` (Ville's inequality).
//! Unlike Wald's test, this needs no guess at the difference, and holds for any spread of scores.

use super::ratings::expected_share;
use super::round::Duel;

/// What [`until_sure`](super::Tournament::until_sure) found of the first two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The first finishes ahead more often than the second.
    FirstIsStronger,
    /// The second finishes ahead more often.
    SecondIsStronger,
    /// Their ratings differ by less than the margin.
    WithinMargin,
}

/// The money is split among gamblers who stake these parts. The boldest ends a one-sided match in
/// nine rounds, and the most timid suits a difference of 5 Elo points.
const STAKES: [f64; 6] = [0.9, 0.45, 0.22, 0.11, 0.055, 0.027];
/// The gain that is reached by luck one time in twenty.
const SURE: f64 = 20.0;

/// A bet that a player's true share is above `share`.
struct Bet {
    share: f64,
    money: [f64; STAKES.len()],
    most: f64,
}

impl Bet {
    fn above(share: f64) -> Self {
        Self { share, money: [1.0 / STAKES.len() as f64; STAKES.len()], most: 1.0 }
    }

    /// Settles one round, and returns the most money that there has been.
    fn settle(&mut self, score: f64) -> f64 {
        for (money, stake) in self.money.iter_mut().zip(STAKES) {
            *money *= 1.0 + stake * (score / self.share - 1.0);
        }
        self.most = self.most.max(self.money.iter().sum());
        self.most
    }
}

pub(super) struct SequentialTest {
    /// For each player, that it is the stronger, and that it is not weaker by the margin.
    bets: [[Bet; 2]; 2],
}

impl SequentialTest {
    pub(super) fn new(margin: f64) -> Self {
        Self { bets: [(); 2].map(|()| [0.5, expected_share(-margin)].map(Bet::above)) }
    }

    /// Adds a round. An unfinished game scores for neither player, so it hastens no verdict.
    pub(super) fn add(&mut self, Duel { halves, games, unfinished }: Duel) -> Option<Verdict> {
        let all_halves = Some(2 * (games + unfinished)).filter(|&all| all > 0)?;
        let [first, second] = [(0, halves), (1, 2 * games - halves)].map(|(player, halves)| {
            let score = f64::from(halves) / f64::from(all_halves);
            self.bets[player].each_mut().map(|bet| bet.settle(score))
        });
        // Between equals, either might be called the stronger, so each has half of the risk.
        match (first, second) {
            ([ahead, _], _) if ahead >= 2.0 * SURE => Some(Verdict::FirstIsStronger),
            (_, [ahead, _]) if ahead >= 2.0 * SURE => Some(Verdict::SecondIsStronger),
            ([_, one], [_, other]) => (one.min(other) >= SURE).then_some(Verdict::WithinMargin),
        }
    }
}
