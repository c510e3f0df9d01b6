//! What the end of a simulation is worth.

use core::ops::Sub;

use crate::{Aim, ForWins, Game, Payoff, Points};

/// A win this many plies away breaks ties half as strongly as one now.
const HALVING_PLIES: f32 = 100.0;
/// Where no move changes the lead, as between partners who are not declared, a player's own points
/// still count. They are weighted too little to outweigh a point of lead.
const OWN_POINTS: f32 = 1.0 / 4096.0;

/// What a simulation paid one player.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Reward {
    pub(super) payoff: f32,
    /// Tells apart moves whose payoffs are too close to call. More is better.
    pub(super) tie_break: f32,
}

impl Sub for Reward {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { payoff: self.payoff - other.payoff, tie_break: self.tie_break - other.tie_break }
    }
}

/// What a finished game is ranked by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ranking {
    ResultThenMargin,
    ResultThenSpeed,
    /// Points, or a caller's own payoff.
    Amount,
}

impl Ranking {
    #[inline]
    pub(super) fn of<G: Game>(aim: Option<Aim>, end: &G, player: G::Player) -> Self {
        match aim.map(|aim| (aim, end.final_points(player))) {
            Some((_, None)) => Self::ResultThenSpeed,
            Some((Aim::Result, Some(_))) => Self::ResultThenMargin,
            Some((Aim::Points, Some(_))) | None => Self::Amount,
        }
    }
}

impl Reward {
    /// For a game that ended after `plies`.
    #[inline]
    pub(super) fn of<G: Game>(
        ranking: Ranking,
        payoff: &impl Payoff<G>,
        end: &G,
        player: G::Player,
        plies: u32,
    ) -> Self {
        let payoff = match ranking {
            Ranking::Amount => payoff.payoff(end, player),
            _ => ForWins.payoff(end, player),
        };
        let tie_break = match ranking {
            Ranking::ResultThenMargin => {
                let own = end.final_points(player).unwrap_or_default().get() as f32;
                lead(end, player, G::final_points).unwrap_or(0.0) + own * OWN_POINTS
            }
            Ranking::ResultThenSpeed => return Self::of_chance(payoff, plies),
            Ranking::Amount => 0.0,
        };
        Self { payoff, tie_break }
    }

    /// A quick win is better than a slow one, and a slow loss better than a quick one.
    #[inline]
    pub(super) fn of_chance(chance: f32, plies: u32) -> Self {
        Self { payoff: chance, tie_break: (chance - 0.5) / (1.0 + plies as f32 / HALVING_PLIES) }
    }
}

/// How far `player` is ahead of the best other team, if the game counts `points`.
#[inline]
pub(super) fn lead<G: Game>(
    game: &G,
    player: G::Player,
    points: impl Fn(&G, G::Player) -> Option<Points>,
) -> Option<f32> {
    let own = points(game, player)?;
    let rivals = game.players().filter(|&other| game.team(other) != game.team(player));
    let best = rivals.filter_map(|rival| points(game, rival)).max().unwrap_or_default();
    Some(own.get() as f32 - best.get() as f32)
}
