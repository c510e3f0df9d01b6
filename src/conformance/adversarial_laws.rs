//! The laws of `Adversarial`.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::Law;
use super::explore::{Visit, after};
use super::violation::{Verdict, require};
use crate::game::teams;
use crate::{Adversarial, Outcome, Side, Standing};

/// How far back two moves are swapped, to reach a position by another route.
const SWAP_REACH: usize = 6;

pub(super) fn check<G: Adversarial>(visit: &Visit<'_, G>) -> Verdict<G> {
    let position = visit.position;
    let is_open = [Side::X, Side::O].into_iter().all(|side| position.view(side) == *position);
    require(is_open, Law::ViewIsPosition, None)?;
    require(has_opposed_sides(position), Law::SidesAreOpposed, None)?;

    let legal: Vec<G::Move> = position.legal_moves().collect();
    let is_over = position.status().is_over();
    require(!is_over || legal.is_empty(), Law::NoMoveAfterEnd, legal.first().copied())?;
    require(is_over || !legal.is_empty(), Law::LegalMovesAreComplete, None)?;
    require(position.legal_moves().eq(legal.iter().copied()), Law::LegalMovesKeepOrder, None)?;
    let mut children = Vec::new();
    for (index, &mv) in legal.iter().enumerate() {
        require(!legal[..index].contains(&mv), Law::LegalMovesAreDistinct, Some(mv))?;
        let child = after(position, &[mv]);
        require(child.is_some(), Law::LegalMovesAreAccepted, Some(mv))?;
        children.extend(child.map(|child| (mv, child)));
    }
    for &mv in visit.probes.iter().filter(|mv| !legal.contains(mv)) {
        require(after(position, &[mv]).is_none(), Law::LegalMovesAreComplete, Some(mv))?;
    }
    check_distinct_moves(position, &children)?;
    check_winning_move(position, &children)
}

fn has_opposed_sides<G: Adversarial>(position: &G) -> bool {
    let by_outcome = |side| {
        position.status().outcome().map(|outcome| match outcome.winner() {
            Some(winner) if winner == side => Standing::Won,
            Some(_) => Standing::Lost,
            None => Standing::Tied,
        })
    };
    teams(position).count() == 2
        && Side::ALL.into_iter().all(|side| position.standing(side) == by_outcome(side))
}

fn check_distinct_moves<G: Adversarial>(position: &G, children: &[(G::Move, G)]) -> Verdict<G> {
    let mut kept: Vec<&(G::Move, G)> = Vec::new();
    for mv in position.distinct_moves() {
        let child = children.iter().find(|(legal, _)| *legal == mv);
        let is_new = child.is_some_and(|child| !kept.contains(&child));
        require(is_new, Law::DistinctMovesSuffice, Some(mv))?;
        kept.extend(child);
    }
    children.iter().try_for_each(|(mv, child)| {
        let is_reached = kept.iter().any(|(_, reached)| reached == child);
        require(is_reached, Law::DistinctMovesSuffice, Some(*mv))
    })
}

fn check_winning_move<G: Adversarial>(position: &G, children: &[(G::Move, G)]) -> Verdict<G> {
    let mover = position.status().turn();
    let is_won = |child: &G| child.status().outcome().and_then(Outcome::winner) == mover;
    let mut wins = children.iter().filter(|(_, child)| is_won(child)).map(|&(mv, _)| mv);
    let (is_exact, culprit) = match position.winning_move() {
        Some(claimed) => (wins.any(|mv| mv == claimed), Some(claimed)),
        None => wins.next().map_or((true, None), |missed| (false, Some(missed))),
    };
    require(is_exact, Law::WinningMoveIsExact, culprit)
}

/// The first position met with each key.
pub(super) struct Keys<G>(BTreeMap<u64, G>);

impl<G: Adversarial> Keys<G> {
    pub(super) fn new() -> Self {
        Self(BTreeMap::new())
    }

    pub(super) fn check(&mut self, visit: &Visit<'_, G>) -> Verdict<G> {
        let (position, key) = (visit.position, visit.position.key());
        for other in neighbours(visit) {
            match other == *position {
                true => require(other.key() == key, Law::EqualPositionsShareKey, None)?,
                false => require(other.key() != key, Law::KeysTellPositionsApart, None)?,
            }
        }
        let first = self.0.entry(key.bits()).or_insert_with(|| position.clone());
        require(first == position, Law::KeysTellPositionsApart, None)
    }
}

/// Positions that may well equal the one visited: those on the way to it, and those reached by
/// swapping two recent moves. Hashing could not find them, as the hash may be what is broken.
fn neighbours<G: Adversarial>(visit: &Visit<'_, G>) -> Vec<G> {
    let mut found = alloc::vec![visit.start.clone()];
    for &mv in visit.moves {
        found.extend(found.last().and_then(|last| after(last, &[mv])));
    }
    let settled = visit.moves.len().saturating_sub(SWAP_REACH);
    let Some(fork) = found.get(settled).cloned() else { return found };
    let recent = &visit.moves[settled..];
    for later in 1..recent.len() {
        for earlier in 0..later {
            let mut swapped = recent.to_vec();
            swapped.swap(earlier, later);
            found.extend(after(&fork, &swapped));
        }
    }
    found
}
