//! Wins within three plies. They are too many and too easy to be worth a place in the table, so
//! they are worked out whenever they are needed. This takes a third of the prover's time, and plain
//! loops run it a tenth faster than iterator chains do.

use super::value::Value;
use crate::game::after;
use crate::{Adversarial, Side, Status};

/// The lookahead passes only through positions with at most this many moves, which is more than a
/// Go board has. That bounds its time in any game; wider positions are expanded like all others.
const MAX_WIDTH: usize = 400;

/// The value of a position that is over or is won by its mover at once.
#[inline(always)]
pub(super) fn immediate<G: Adversarial>(game: &G, attacker: Side) -> Option<Value> {
    let (winner, plies) = match game.status() {
        Status::Over(outcome) => (outcome.winner(), 0),
        Status::Turn(mover) if wins_at_once(game) => (Some(mover), 1),
        Status::Turn(_) => return None,
    };
    Some(if winner == Some(attacker) { Value::Proved(plies) } else { Value::Disproved })
}

/// The value of a position that has no [`immediate`] one, if the attacker wins in two or three plies.
#[inline]
pub(super) fn short_win<G: Adversarial>(game: &G, attacker: Side) -> Option<Value> {
    if game.status() == Status::Turn(attacker) {
        trapping_move(game, attacker).map(|_| Value::Proved(3))
    } else {
        is_trapped(game, attacker.opponent()).then_some(Value::Proved(2))
    }
}

/// A move after which the opponent is trapped.
#[inline]
pub(super) fn trapping_move<G: Adversarial>(game: &G, mover: Side) -> Option<G::Move> {
    if is_narrow(game) {
        for mv in game.distinct_moves() {
            let Some(next) = after(game, mv) else { continue };
            if next.status() == Status::Turn(mover.opponent())
                && is_trapped(&next, mover.opponent())
            {
                return Some(mv);
            }
        }
    }
    None
}

/// Whether every move loses at once or lets the opponent win at once.
#[inline(always)]
fn is_trapped<G: Adversarial>(game: &G, mover: Side) -> bool {
    if !is_narrow(game) {
        return false;
    }
    for mv in game.distinct_moves() {
        let Some(next) = after(game, mv) else { continue };
        let loses = match next.status() {
            Status::Over(outcome) => outcome.winner() == Some(mover.opponent()),
            Status::Turn(side) => side != mover && wins_at_once(&next),
        };
        if !loses {
            return false;
        }
    }
    true
}

#[inline(always)]
fn wins_at_once<G: Adversarial>(game: &G) -> bool {
    is_narrow(game) && game.winning_move().is_some()
}

/// In most games the compiler can see from the size hint that this always holds.
#[inline(always)]
pub(super) fn is_narrow<G: Adversarial>(game: &G) -> bool {
    let mut moves = game.legal_moves();
    moves.size_hint().1.is_some_and(|most| most <= MAX_WIDTH) || moves.nth(MAX_WIDTH).is_none()
}
