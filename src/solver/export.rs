//! Reading a winning strategy out of the table.

use core::fmt::{self, Display};

use super::path::{key_of, obvious};
use super::standing::Standing;
use super::{Proof, Prover};
use crate::game::successors;
use crate::{Adversarial, Side};

/// The most consecutive plies of a proof that are worked out again when the table has lost them.
const MAX_GAP: u32 = 8;

impl<G: Adversarial, E> Prover<G, E> {
    /// The proof of a win or loss that [`prove`](Self::prove) has just found. It is checked as it
    /// is made, which takes memory beyond the prover's own, in proportion to the proof.
    ///
    /// # Errors
    ///
    /// The position has not been proved a win or a loss, or its proof did not fit in memory.
    pub fn export(&self, game: &G) -> Result<Proof<G>, ExportError> {
        let wins = |&side: &Side| self.plies_to_win(game, side).is_some();
        let winner = [Side::X, Side::O].into_iter().find(wins).ok_or(ExportError::NotProved)?;
        // Each move must win sooner than the last one promised, which rules out cycles.
        let strategy = |game: &G, promised: &mut u32| {
            let (mv, plies) = self.quickest(game, winner, promised.checked_sub(1)?)?;
            *promised = plies + 1;
            game.legal_moves().position(|legal| legal == mv)
        };
        Proof::of(game, winner, strategy).map_err(|_| ExportError::Forgotten)
    }

    /// The mover's move in the proof of its win.
    #[cfg(all(test, feature = "newton-book"))]
    pub(crate) fn proved_move(&self, game: &G) -> Option<G::Move> {
        let mover = game.status().turn()?;
        let within = self.plies_to_win(game, mover).unwrap_or(Standing::MAX_COUNT) - 1;
        self.quickest(game, mover, within).map(|(mv, _)| mv)
    }

    /// The logarithm of the most nodes that one visit to X's attack on this position took.
    #[cfg(all(test, feature = "newton-book"))]
    pub(crate) fn effort(&self, game: &G) -> u32 {
        self.table.entry(key_of(game, Side::X)).effort()
    }

    fn plies_to_win(&self, game: &G, winner: Side) -> Option<u32> {
        self.recall(game, winner, Standing::MAX_COUNT, 0)
    }

    /// The winner's move to the nearest win that is at most `within` plies further on.
    fn quickest(&self, game: &G, winner: Side, within: u32) -> Option<(G::Move, u32)> {
        let soon_enough = |mv, standing| match standing {
            Some(Standing::Won(plies)) if plies <= within => Some((mv, plies)),
            _ => None,
        };
        let mut touched = 0;
        for (mv, next) in successors(game) {
            match obvious(&next, winner) {
                None => touched ^= self.table.touch(key_of(&next, winner)),
                standing if soon_enough(mv, standing).is_some() => {
                    return soon_enough(mv, standing);
                }
                Some(_) => {}
            }
        }
        core::hint::black_box(touched);
        let stored = successors(game)
            .filter_map(|(mv, next)| soon_enough(mv, self.table.get(key_of(&next, winner))));
        stored.min_by_key(|&(_, plies)| plies).or_else(|| {
            (1..=MAX_GAP).find_map(|gap| {
                successors(game)
                    .find_map(|(mv, next)| Some((mv, self.recall(&next, winner, within, gap)?)))
            })
        })
    }

    /// The plies, at most `within`, in which `winner` is known to win, looking `gap` plies ahead
    /// for what the table has lost.
    fn recall(&self, game: &G, winner: Side, within: u32, gap: u32) -> Option<u32> {
        match obvious(game, winner).or_else(|| self.table.get(key_of(game, winner))) {
            Some(Standing::Won(plies)) if plies <= within => return Some(plies),
            Some(Standing::Failed) => return None,
            _ => {}
        }
        let (within, gap) = (within.checked_sub(1)?, gap.checked_sub(1)?);
        let mut wins = successors(game).map(|(_, next)| self.recall(&next, winner, within, gap));
        let plies = if game.status().turn()? == winner {
            wins.flatten().next()
        } else {
            wins.try_fold(0, |longest, plies| Some(plies?.max(longest)))
        };
        Some(plies? + 1)
    }
}

/// Why there is no proof to export.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExportError {
    /// The prover knows of no win for either side.
    NotProved,
    /// The prover had too little memory to keep the whole proof.
    Forgotten,
}

impl Display for ExportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotProved => "neither side has been proved to win",
            Self::Forgotten => "the prover had too little memory to keep the whole proof",
        })
    }
}

impl core::error::Error for ExportError {}
