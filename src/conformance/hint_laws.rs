//! The laws of the hints that `Adversarial` gives to exact solving.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::Law;
use super::violation::{Verdict, require};
use crate::game::{after, is_safe, successors};
use crate::{Adversarial, Side, Status};

/// The positions searched for a win that `soonest_win` denies. That is five or six plies of a
/// small game, and keeps the whole check to about a second.
const SEARCH_LIMIT: u32 = 2_000;
/// The safe moves take time that grows with the square of the moves, so in a position with more
/// than this many they are checked only now and then.
const NARROW: usize = 16;

/// The first position met with each symmetric key.
pub(super) struct Hints<G>(BTreeMap<u64, G>);

impl<G: Adversarial> Hints<G> {
    pub(super) fn new() -> Self {
        Self(BTreeMap::new())
    }

    pub(super) fn check(&mut self, position: &G) -> Verdict<G> {
        let twin =
            self.0.entry(position.symmetric_key().bits()).or_insert_with(|| position.clone());
        require(
            twin == position || play_alike(twin, position),
            Law::SymmetricPositionsPlayAlike,
            None,
        )?;
        if position.status().is_over() {
            return Ok(());
        }
        check_plies_left(position)?;
        if position.winning_move().is_some() {
            return Ok(());
        }
        let rarity = (position.distinct_moves().count() / NARROW).pow(2) + 1;
        if position.key().bits() % rarity as u64 == 0 {
            check_safe_moves(position)?;
        }
        Side::ALL.into_iter().try_for_each(|side| check_soonest_win(position, side))
    }
}

fn play_alike<G: Adversarial>(one: &G, other: &G) -> bool {
    let summary = |game: &G| {
        let points = game.status().is_over().then(|| Side::ALL.map(|side| game.final_points(side)));
        let children = successors(game).map(|(_, child)| child.symmetric_key().bits());
        (game.status(), points, children.collect::<BTreeSet<_>>())
    };
    summary(one) == summary(other)
}

fn check_plies_left<G: Adversarial>(position: &G) -> Verdict<G> {
    let Some(plies) = position.plies_left() else { return Ok(()) };
    successors(position).try_for_each(|(mv, child)| {
        let left = if child.status().is_over() { Some(0) } else { child.plies_left() };
        require(left.is_some_and(|left| left < plies), Law::PliesLeftCountDown, Some(mv))
    })
}

fn check_safe_moves<G: Adversarial>(position: &G) -> Verdict<G> {
    let claimed: Vec<_> = position.safe_moves().collect();
    require(position.safe_moves().eq(claimed.iter().copied()), Law::SafeMovesAreExact, None)?;
    let unsafe_move = claimed.iter().copied().find(|&mv| !is_safe(position, mv));
    require(unsafe_move.is_none(), Law::SafeMovesAreExact, unsafe_move)?;
    let reached: Vec<_> = claimed.iter().filter_map(|&mv| after(position, mv)).collect();
    successors(position).try_for_each(|(mv, child)| {
        require(
            reached.contains(&child) || !is_safe(position, mv),
            Law::SafeMovesAreExact,
            Some(mv),
        )
    })
}

fn check_soonest_win<G: Adversarial>(position: &G, side: Side) -> Verdict<G> {
    // Recursion is bounded as the engine's is, in case a game has a single long line.
    let too_soon =
        position.soonest_win(side).unwrap_or(u16::MAX).min(crate::limits::MAX_DEPTH.into());
    let mut positions_left = SEARCH_LIMIT;
    let is_refuted =
        (1..too_soon).any(|plies| wins_within(position, side, plies, &mut positions_left));
    require(!is_refuted, Law::NoWinIsSooner, None)
}

/// Whether plain minimax shows that `side` wins within `plies`, before it runs out of positions.
fn wins_within<G: Adversarial>(game: &G, side: Side, plies: u16, positions_left: &mut u32) -> bool {
    let mover = match game.status() {
        Status::Over(outcome) => return outcome.winner() == Some(side),
        Status::Turn(_) if plies == 0 || *positions_left == 0 => return false,
        Status::Turn(mover) => mover,
    };
    let mut wins = successors(game).map(|(_, child)| {
        *positions_left = positions_left.saturating_sub(1);
        wins_within(&child, side, plies - 1, positions_left)
    });
    if mover == side { wins.any(|won| won) } else { wins.all(|won| won) }
}
