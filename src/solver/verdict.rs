//! What the prover reports.

use core::fmt::{self, Display};

/// The result of perfect play for the side to move, with the move to play.
/// Displays as `win`, `loss`, `draw` or `unknown`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict<Move> {
    /// This move wins against every defence, though perhaps not soonest.
    Win(Move),
    /// Every move loses. This one lasts longest against the proof that was found.
    Loss(Move),
    /// Neither side can force a win, and this move does not lose. Endless play is a draw.
    Draw(Move),
    /// The prover stopped before it knew.
    Unknown,
}

impl<Move> Verdict<Move> {
    /// The move to play, unless the result is unknown.
    pub fn best_move(self) -> Option<Move> {
        match self {
            Self::Win(mv) | Self::Loss(mv) | Self::Draw(mv) => Some(mv),
            Self::Unknown => None,
        }
    }
}

impl<Move> Display for Verdict<Move> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win(_) => "win",
            Self::Loss(_) => "loss",
            Self::Draw(_) => "draw",
            Self::Unknown => "unknown",
        })
    }
}

/// How far a call to [`Prover::prove_within`](super::Prover::prove_within) has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// Positions expanded so far, by all threads.
    pub nodes: u64,
    /// How many of those expansions proved a win for one side or the other.
    pub proved: u64,
}

/// What one call to [`Prover::prove_within`](super::Prover::prove_within) found, and what it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report<Move> {
    pub(super) verdict: Verdict<Move>,
    pub(super) nodes: u64,
}

impl<Move: Copy> Report<Move> {
    /// The result for the side to move.
    pub fn verdict(&self) -> Verdict<Move> {
        self.verdict
    }

    /// The positions expanded, counting each time that one was.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}
