//! Finding a shortest way to a broken law.

use alloc::vec::Vec;

use super::Violation;
use super::explore::{Laws, Visit, after};
use super::violation::Breach;
use crate::Game;

/// How many positions the search for a shorter list may reach.
const SEARCH_LIMIT: u32 = 200_000;
/// How many moves may be replayed to leave runs out, which takes time that grows with the cube of
/// a game's length. It is enough for 300 plies.
const REPLAY_LIMIT: usize = 10_000_000;

pub(super) fn shrink<G: Game>(
    found: &Visit<'_, G>,
    breach: Breach<G::Move>,
    laws: &mut Laws<'_, G>,
) -> Violation<G> {
    let best = Violation { breach, seed: found.seed, moves: found.moves.to_vec() };
    let mut shrinker =
        Shrinker { found, laws, best, positions_left: SEARCH_LIMIT, replays_left: REPLAY_LIMIT };
    while shrinker.drop_a_run() {}
    for length in 0..shrinker.best.moves.len() {
        if shrinker.search(found.start, &mut Vec::new(), length) {
            break;
        }
    }
    shrinker.best
}

struct Shrinker<'a, 'b, G: Game> {
    found: &'a Visit<'a, G>,
    laws: &'a mut Laws<'b, G>,
    best: Violation<G>,
    positions_left: u32,
    replays_left: usize,
}

impl<G: Game> Shrinker<'_, '_, G> {
    /// Keeps `moves` if they break the same law.
    fn adopt(&mut self, position: &G, moves: &[G::Move]) -> bool {
        match (self.laws)(&Visit { position, moves, ..*self.found }) {
            Err(breach) if breach.law == self.best.law() => {
                (self.best.breach, self.best.moves) = (breach, moves.to_vec());
                true
            }
            _ => false,
        }
    }

    /// Leaves out one run of moves, the longest first, if the law stays broken.
    fn drop_a_run(&mut self) -> bool {
        let moves = self.best.moves.clone();
        for kept in 0..moves.len() {
            for first in 0..=kept {
                let Some(left) = self.replays_left.checked_sub(kept) else { return false };
                self.replays_left = left;
                let rest = [&moves[..first], &moves[moves.len() - (kept - first)..]].concat();
                if after(self.found.start, &rest).is_some_and(|end| self.adopt(&end, &rest)) {
                    return true;
                }
            }
        }
        false
    }

    /// Tries every way to extend `moves` to `length`.
    fn search(&mut self, position: &G, moves: &mut Vec<G::Move>, length: usize) -> bool {
        if moves.len() == length {
            return self.adopt(position, moves);
        }
        self.found.probes.iter().any(|&mv| {
            if self.positions_left == 0 || position.status().is_over() {
                return false;
            }
            let Some(next) = after(position, &[mv]) else { return false };
            self.positions_left -= 1;
            moves.push(mv);
            let is_found = self.search(&next, moves, length);
            moves.pop();
            is_found
        })
    }
}
