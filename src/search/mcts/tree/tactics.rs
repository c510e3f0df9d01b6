//! Wins and losses that are a ply or two away.

use crate::game::{after, loses_by};
use crate::{Adversarial, Status};

/// If `mv` loses within two plies, itself included, how many that takes.
pub(in super::super) fn loses_within_two<G: Adversarial>(game: &G, mv: G::Move) -> Option<u16> {
    let (side, next) = (game.status().turn()?, after(game, mv)?);
    let is_lost = |end: G| end.status().is_over() && loses_by(&end, side).is_some();
    let must_lose_next = next.status() == Status::Turn(side)
        && next.distinct_moves().all(|mv| after(&next, mv).is_none_or(is_lost));
    loses_by(&next, side).map(|plies| u16::from(plies) + 1).or(must_lose_next.then_some(2))
}
