//! Reading a winning strategy out of the table.

use core::fmt::{self, Display};

use super::lookahead::{immediate, is_narrow, short_win, trapping_move};
use super::table::{Table, key_of};
use super::value::Value;
use super::{Flaw, Proof, Prover};
use crate::game::successors;
use crate::limits::{Budget, Stopped};
use crate::{Adversarial, Limits, Side, Status, Stop};

/// The most consecutive plies of a proof that are worked out again when the table has lost them.
/// The work grows exponentially with this, and a table that has lost more is better enlarged.
const MAX_GAP: u32 = 8;

impl<G: Adversarial, E> Prover<G, E> {
    /// The proof of a win or loss that the prover has just found. It is checked as it is made,
    /// which takes memory beyond the prover's own, in proportion to the proof.
    ///
    /// # Errors
    ///
    /// The position has not been proved a win or a loss, or its proof did not fit in memory.
    pub fn export(&self, game: &G) -> Result<Proof<G>, ExportError> {
        self.export_within(game, Limits::new())
    }

    /// As [`export`](Self::export), within limits. A node is a position that is looked at, and the
    /// depth is not limited.
    ///
    /// # Errors
    ///
    /// Those of `export`, or a limit is reached.
    pub fn export_within(
        &self,
        game: &G,
        mut limits: Limits<impl Stop>,
    ) -> Result<Proof<G>, ExportError> {
        let wins = [Side::X, Side::O].map(|winner| Wins { table: &self.table, winner });
        let wins = wins.into_iter().find(|wins| matches!(wins.value(game), Some(Value::Proved(_))));
        let wins = wins.ok_or(ExportError::NotProved)?;
        // Each move must win sooner than the last one promised, which rules out cycles.
        let strategy = |game: &G, promised: &mut u32, budget: &mut Budget<'_>| {
            let within = promised.checked_sub(1).ok_or(Flaw::Unanswered)?;
            let (mv, plies) = wins.quickest_move(game, within, budget)?.ok_or(Flaw::Unanswered)?;
            *promised = plies + 1;
            Ok(mv)
        };
        Proof::of(game, wins.winner, &mut limits.start(), strategy).map_err(ExportError::of)
    }
}

/// One side's wins, as far as the table still has them.
struct Wins<'a> {
    table: &'a Table,
    winner: Side,
}

impl Wins<'_> {
    fn value<G: Adversarial>(&self, game: &G) -> Option<Value> {
        let seen = immediate(game, self.winner).or_else(|| short_win(game, self.winner));
        seen.into_iter().chain(self.stored(game)).min_by_key(|value| value.order())
    }

    fn stored<G: Adversarial>(&self, game: &G) -> Option<Value> {
        self.table.get(key_of(game, self.winner))
    }

    /// The winner's move to the nearest win that is at most `within` plies further on, and those
    /// plies. Always taking the nearest makes lines converge, and so keeps the proof small.
    fn quickest_move<G: Adversarial>(
        &self,
        game: &G,
        within: u32,
        budget: &mut Budget<'_>,
    ) -> Result<Option<(G::Move, u32)>, Stopped> {
        if let Some(mv) = trapping_move(game, self.winner).filter(|_| within >= 2) {
            return Ok(Some((mv, 2)));
        }
        for (_, next) in successors(game) {
            budget.spend_node()?;
            self.table.prefetch(key_of(&next, self.winner));
        }
        let (mut quickest, none_traps) = (None, is_narrow(game));
        for (mv, next) in successors(game) {
            budget.spend_node()?;
            let loser_moves = next.status() == Status::Turn(self.winner.opponent());
            let value =
                if loser_moves && none_traps { self.stored(&next) } else { self.value(&next) };
            let Some(Value::Proved(plies)) = value else { continue };
            if plies <= within && quickest.is_none_or(|(_, least)| plies < least) {
                quickest = Some((mv, plies));
            }
        }
        if quickest.is_some() {
            return Ok(quickest);
        }
        for gap in 1..=MAX_GAP {
            for (mv, next) in successors(game) {
                if let Some(plies) = self.distance(&next, within, gap, budget)? {
                    return Ok(Some((mv, plies)));
                }
            }
        }
        Ok(None)
    }

    /// The plies, at most `within`, in which the winner is known to win, looking `gap` plies ahead
    /// for what the table has lost.
    fn distance<G: Adversarial>(
        &self,
        game: &G,
        within: u32,
        gap: u32,
        budget: &mut Budget<'_>,
    ) -> Result<Option<u32>, Stopped> {
        budget.spend_node()?;
        match self.value(game) {
            Some(Value::Proved(plies)) if plies <= within => return Ok(Some(plies)),
            Some(Value::Disproved) => return Ok(None),
            _ if within == 0 || gap == 0 => return Ok(None),
            _ => {}
        }
        let winner_moves = game.status() == Status::Turn(self.winner);
        let mut longest = None;
        for (_, next) in successors(game) {
            match (self.distance(&next, within - 1, gap - 1, budget)?, winner_moves) {
                (Some(plies), true) => return Ok(Some(plies + 1)),
                (Some(plies), false) => longest = longest.max(Some(plies + 1)),
                (None, true) => {}
                (None, false) => return Ok(None),
            }
        }
        Ok(longest)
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
    /// A limit was reached first.
    Stopped,
}

impl ExportError {
    /// The cause of a flaw in a strategy that was read from a table.
    pub(super) fn of(flaw: Flaw) -> Self {
        if flaw == Flaw::Unchecked { Self::Stopped } else { Self::Forgotten }
    }
}

impl Display for ExportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotProved => "neither side has been proved to win",
            Self::Forgotten => "the prover had too little memory to keep the whole proof",
            Self::Stopped => "the export was stopped before its end",
        })
    }
}

impl core::error::Error for ExportError {}
