//! The search's memory.

use super::{MoveReport, Solved};
use crate::Side;
use crate::float::sqrt;

/// A piece of an [`Mcts`](super::Mcts)'s memory, which holds what is known of one move.
/// It is 32 bytes if the move is one byte.
#[derive(Clone, Copy, Debug)]
pub struct Node<Move> {
    pub(super) mv: Option<Move>,
    pub(super) visits: u32,
    /// The mean payoff to the player who makes the move.
    pub(super) mean: f32,
    /// One over the square root of the visits, kept because selection reads it so often.
    /// It is zero once the move is solved.
    pub(super) doubt: f32,
    /// In a tree, the index of the first child. In a table, part of the view's key.
    pub(super) link: u32,

    // The rest is used only in a tree.
    pub(super) children: u16,
    pub(super) mover: Side,
    pub(super) proof: Proof,
    /// The plies from this node to the end of a game that is [`Proof::Won`].
    pub(super) plies: u8,
    pub(super) kind: u16,
    /// The total payoff of the simulations in which the mover made this move now or later
    /// ("all moves as first"), and their number. A solved move has none.
    pub(super) amaf_total: f32,
    pub(super) amaf_visits: u16,
    /// Set only while the tree is compacted.
    pub(super) is_marked: bool,
}

/// What is certain about the position after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Proof {
    Open,
    Won(Side),
    /// Every line is played out, and best play gives the node's mean: a draw, or some points.
    Exact,
}

impl<Move: Copy> Node<Move> {
    /// A node that holds nothing.
    pub const EMPTY: Self = Self {
        mv: None,
        visits: 0,
        mean: 0.0,
        doubt: 0.0,
        link: 0,
        children: 0,
        mover: Side::X,
        proof: Proof::Open,
        plies: 0,
        kind: 0,
        amaf_total: 0.0,
        amaf_visits: 0,
        is_marked: false,
    };

    /// So much doubt that every move is tried once before any is tried twice.
    const UNTRIED: f32 = 1e6;

    #[inline]
    pub(super) fn untried(mv: Move) -> Self {
        Self { mv: Some(mv), doubt: Self::UNTRIED, ..Self::EMPTY }
    }

    /// Counts a simulation.
    #[inline]
    pub(super) fn record(&mut self, payoff: f32) {
        self.visits = self.visits.saturating_add(1);
        if self.proof == Proof::Open {
            let share = 1.0 / self.visits as f32;
            self.mean += (payoff - self.mean) * share;
            self.doubt = sqrt(share);
        }
    }

    #[inline]
    pub(super) fn prove_won(&mut self, winner: Side, plies: u8) {
        (self.proof, self.plies) = (Proof::Won(winner), plies);
        (self.mean, self.doubt) = (f32::from(winner == self.mover), 0.0);
        (self.amaf_total, self.amaf_visits) = (0.0, 0);
    }

    #[inline]
    pub(super) fn prove_exact(&mut self, payoff: f32) {
        (self.proof, self.mean, self.doubt) = (Proof::Exact, payoff, 0.0);
        (self.amaf_total, self.amaf_visits) = (0.0, 0);
    }

    /// Where the children are in a tree.
    #[inline]
    pub(super) fn block(&self) -> core::ops::Range<usize> {
        self.link as usize..self.link as usize + usize::from(self.children)
    }

    pub(super) fn report(&self) -> Option<MoveReport<Move>> {
        let plies = u16::from(self.plies) + 1;
        let solved = match self.proof {
            Proof::Open => None,
            Proof::Won(winner) if winner == self.mover => Some(Solved::Win(plies)),
            Proof::Won(_) => Some(Solved::Loss(plies)),
            Proof::Exact => Some(Solved::Exact),
        };
        Some(MoveReport { mv: self.mv?, visits: self.visits.into(), value: self.mean, solved })
    }
}
