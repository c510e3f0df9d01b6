//! The random games along which laws are checked.

use alloc::vec::Vec;

use super::shrink::shrink;
use super::violation::{Verdict, require};
use super::{Conformance, Law, Violation};
use crate::{Game, Rng};

/// How many different moves from the playouts are tried in every position.
const PROBE_LIMIT: usize = 128;

/// A position to be checked, and how it was reached.
pub(super) struct Visit<'a, G: Game> {
    pub seed: u64,
    pub start: &'a G,
    pub moves: &'a [G::Move],
    pub position: &'a G,
    /// Moves to try, which need not be legal.
    pub probes: &'a [G::Move],
}

/// Checks some of the laws in one position.
pub(super) type Laws<'a, G> = dyn FnMut(&Visit<'_, G>) -> Verdict<G> + 'a;

/// The position after `moves`, unless one is refused.
pub(super) fn after<G: Game>(position: &G, moves: &[G::Move]) -> Option<G> {
    let mut position = position.clone();
    moves.iter().all(|&mv| position.play(mv).is_ok()).then_some(position)
}

impl<G: Game + PartialEq> Conformance<G> {
    pub(super) fn explore(&self, laws: &mut Laws<'_, G>) -> Result<(), Violation<G>> {
        let probes = &self.probes();
        for seed in self.seeds() {
            let (start, playout) = &self.playout(seed);
            let repeats = *start == G::start(&self.rules, &mut Rng::new(seed));
            require(repeats, Law::StartIsDeterministic, None).map_err(|breach| Violation {
                breach,
                seed,
                moves: Vec::new(),
            })?;
            let mut check = |position: &G, moves: &[G::Move]| {
                let visit = Visit { seed, start, moves, position, probes };
                laws(&visit).map_err(|breach| shrink(&visit, breach, laws))
            };
            let mut position = start.clone();
            for played in 0..=playout.len() {
                let moves = &playout[..played];
                check(&position, moves)?;
                // A random game may never end, so look at every end that is one probe away.
                for &mv in probes {
                    if let Some(end) = after(&position, &[mv]).filter(|g| g.status().is_over()) {
                        check(&end, &[moves, &[mv]].concat())?;
                    }
                }
                if let Some(&mv) = playout.get(played) {
                    require(position.play(mv).is_ok(), Law::PlayIsDeterministic, Some(mv))
                        .map_err(|breach| Violation { breach, seed, moves: moves.to_vec() })?;
                }
            }
            // The playout stopped early if its own draw failed, which other draws may not show.
            let is_cut_short = playout.len() < self.ply_limit as usize;
            require(!is_cut_short || position.status().is_over(), Law::RandomMoveIsLegal, None)
                .map_err(|breach| Violation { breach, seed, moves: playout.clone() })?;
        }
        Ok(())
    }

    fn seeds(&self) -> impl Iterator<Item = u64> {
        (0..self.playouts).map(|index| self.seed.wrapping_add(index.into()))
    }

    fn playout(&self, seed: u64) -> (G, Vec<G::Move>) {
        let mut rng = Rng::new(seed);
        let start = G::start(&self.rules, &mut rng);
        let mut position = start.clone();
        let moves = (0..self.ply_limit).map_while(|_| {
            let mv = G::random_move(&position.view(position.status().turn()?), &mut rng)?;
            position.play(mv).is_ok().then_some(mv)
        });
        let moves = moves.collect();
        (start, moves)
    }

    fn probes(&self) -> Vec<G::Move> {
        let mut probes = self.extra_moves.clone();
        for mv in self.seeds().flat_map(|seed| self.playout(seed).1) {
            if probes.len() == self.extra_moves.len() + PROBE_LIMIT {
                break;
            }
            if !probes.contains(&mv) {
                probes.push(mv);
            }
        }
        probes
    }
}
