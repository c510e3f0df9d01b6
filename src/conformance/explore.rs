//! The random games along which laws are checked.

use alloc::vec::Vec;

use super::shrink::shrink;
use super::violation::{Verdict, require};
use super::{Conformance, Law, Violation};
use crate::agent::RANDOM_PLIES;
use crate::{Game, Rng};

/// How many different moves from the playouts are tried in every position.
const PROBE_LIMIT: usize = 128;
/// After this many games that would not end, the rest stop at the ply limit.
const PATIENCE: u32 = 3;

/// A position to be checked, and how it was reached.
pub(super) struct Visit<'a, G: Game> {
    pub kit: &'a Conformance<G>,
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

impl<G: Game> Conformance<G> {
    pub(super) fn explore(&self, laws: &mut Laws<'_, G>) -> Result<(), Violation<G>> {
        let (probes, mut unfinished) = (self.probes(), 0);
        for seed in self.seeds() {
            let plays_on = !self.is_endless && unfinished < PATIENCE;
            let most_plies = self.ply_limit.max(if plays_on { RANDOM_PLIES } else { 0 });
            unfinished += u32::from(!self.follow(seed, most_plies, &probes, laws)?);
        }
        let some_ended = self.is_endless || unfinished < self.playouts;
        require(some_ended, Law::SomeGameEnds, None).map_err(|breach| Violation {
            breach,
            seed: self.seed,
            moves: Vec::new(),
        })
    }

    /// Checks the laws along one random game, and says whether it ended.
    fn follow(
        &self,
        seed: u64,
        most_plies: u32,
        probes: &[G::Move],
        laws: &mut Laws<'_, G>,
    ) -> Result<bool, Violation<G>> {
        let (start, playout) = &self.playout(seed, most_plies);
        let insist = |holds, law, culprit, moves: &[G::Move]| {
            require(holds, law, culprit).map_err(|breach| Violation {
                breach,
                seed,
                moves: moves.to_vec(),
            })
        };
        let repeats = (self.is_same)(start, &G::start(&self.rules, &mut Rng::new(seed)));
        insist(repeats, Law::StartIsDeterministic, None, &[])?;

        // A long game may end by a move that no early position has.
        let last = playout.last().filter(|mv| !probes.contains(mv));
        let probes = &probes.iter().chain(last).copied().collect::<Vec<_>>();
        let mut check = |position: &G, moves: &[G::Move]| {
            let visit = Visit { kit: self, seed, start, moves, position, probes };
            laws(&visit).map_err(|breach| shrink(&visit, breach, laws))
        };
        let mut position = start.clone();
        for played in 0..=playout.len() {
            let moves = &playout[..played];
            if self.is_checked(played, playout.len()) {
                check(&position, moves)?;
                // A random game may never end, so look at every end that is one probe away.
                for &mv in probes {
                    if let Some(end) = after(&position, &[mv]).filter(|g| g.status().is_over()) {
                        check(&end, &[moves, &[mv]].concat())?;
                    }
                }
            }
            if let Some(&mv) = playout.get(played) {
                insist(position.play(mv).is_ok(), Law::PlayIsDeterministic, Some(mv), moves)?;
            }
        }
        // The playout stopped early if its own draw failed, which other draws may not show.
        let (is_over, is_whole) =
            (position.status().is_over(), playout.len() == most_plies as usize);
        insist(is_over || is_whole, Law::RandomMoveIsLegal, None, playout).map(|()| is_over)
    }

    /// Past the ply limit, four positions are checked each time that the length doubles, and the
    /// last two. Some laws replay the game, so checking them all would take quadratic time.
    fn is_checked(&self, played: usize, length: usize) -> bool {
        let gap = (played / 4).next_power_of_two();
        played <= self.ply_limit as usize || played % gap == 0 || played + 1 >= length
    }

    fn seeds(&self) -> impl Iterator<Item = u64> {
        (0..self.playouts).map(|index| self.seed.wrapping_add(index.into()))
    }

    fn playout(&self, seed: u64, most_plies: u32) -> (G, Vec<G::Move>) {
        let mut rng = Rng::new(seed);
        let start = G::start(&self.rules, &mut rng);
        let mut position = start.clone();
        let moves = (0..most_plies).map_while(|_| {
            let mv = G::random_move(&position.view(position.status().turn()?), &mut rng)?;
            position.play(mv).is_ok().then_some(mv)
        });
        let moves = moves.collect();
        (start, moves)
    }

    fn probes(&self) -> Vec<G::Move> {
        let mut probes = self.extra_moves.clone();
        for mv in self.seeds().flat_map(|seed| self.playout(seed, self.ply_limit).1) {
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
