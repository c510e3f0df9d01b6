//! What a deep search found.

use core::fmt::{self, Debug};

use super::line::PLIES;
use crate::search::{Decision, Score};

/// What an [`Engine`](crate::search::Engine) found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report<Move: Copy> {
    pub(super) variation: Variation<Move>,
    pub(super) score: Score,
    pub(super) depth: u8,
    pub(super) nodes: u64,
    pub(super) solved: bool,
}

impl<Move: Copy> Report<Move> {
    /// The move to play.
    pub fn best_move(&self) -> Move {
        self.variation.moves[0]
    }

    /// What the move is worth to its player.
    ///
    /// A forced result whose distance is not yet known to be the shortest is given as an estimate
    /// of ±30,000. The move still follows the winning line. In a game with
    /// [`final_points`](crate::Game::final_points), the move may take longer than the distance
    /// given, to finish with more points.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The play expected of both sides, beginning with the best move; at most 32 plies of it.
    pub fn principal_variation(&self) -> &[Move] {
        self.variation.as_slice()
    }

    /// The plies of the deepest search that was completed.
    pub fn depth(&self) -> u8 {
        self.depth
    }

    /// How many positions were visited, over all depths.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether no deeper search can change the score: it is a win, a loss, or the zero of a game
    /// that best play ends in a draw.
    pub fn is_solved(&self) -> bool {
        self.solved
    }

    pub(super) fn decision(&self) -> Decision<Move> {
        Decision::new(self.best_move(), self.score.share(), self.solved, self.nodes)
    }
}

/// The first moves of a line of play.
#[derive(Clone, Copy)]
pub(super) struct Variation<Move> {
    moves: [Move; PLIES],
    len: u8,
}

impl<Move: Copy> Variation<Move> {
    #[inline]
    pub(super) fn of(first: Move) -> Self {
        Self { moves: [first; PLIES], len: 1 }
    }

    pub(super) fn is_full(&self) -> bool {
        usize::from(self.len) == PLIES
    }

    pub(super) fn push(&mut self, mv: Move) {
        self.moves[usize::from(self.len)] = mv;
        self.len += 1;
    }

    pub(super) fn as_slice(&self) -> &[Move] {
        &self.moves[..self.len.into()]
    }
}

impl<Move: Copy + PartialEq> PartialEq for Variation<Move> {
    fn eq(&self, other: &Self) -> bool {
        self.as_slice() == other.as_slice()
    }
}

impl<Move: Copy + Eq> Eq for Variation<Move> {}

impl<Move: Copy + Debug> Debug for Variation<Move> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_slice().fmt(f)
    }
}
