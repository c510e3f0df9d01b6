//! The search's memory.

use core::ops::Range;

use super::reward::Reward;
use super::{MoveReport, Solved};
use crate::Side;
use crate::float::sqrt;

/// A piece of an [`Mcts`](super::Mcts)'s memory, which holds what is known of one move.
/// It is 44 bytes if the move is one byte.
#[derive(Clone, Copy, Debug)]
pub struct Node<Move> {
    pub(super) mv: Option<Move>,
    pub(super) visits: u32,
    /// The mean reward to the player who makes the move.
    pub(super) mean: Reward,
    /// The standard error of that mean, in standard deviations: one over the square root of the
    /// visits. It is kept because selection reads it so often, and is zero once the move is solved.
    pub(super) error: f32,
    /// What speaks for the move apart from its own simulations.
    pub(super) prior: f32,

    /// In a table, the part of the key that the node's place does not give.
    pub(super) check: u16,

    // The rest is used only in a tree.
    pub(super) first_child: u32,
    pub(super) children: u32,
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
        mean: Reward { payoff: 0.0, tie_break: 0.0 },
        error: 0.0,
        prior: 0.0,
        check: 0,
        first_child: 0,
        children: 0,
        mover: Side::X,
        proof: Proof::Open,
        plies: 0,
        kind: 0,
        amaf_total: 0.0,
        amaf_visits: 0,
        is_marked: false,
    };

    /// So great an error that every move is tried once before any is tried twice.
    const UNTRIED: f32 = 1e6;

    #[inline]
    pub(super) fn untried(mv: Move) -> Self {
        Self { mv: Some(mv), error: Self::UNTRIED, ..Self::EMPTY }
    }

    /// Counts a simulation.
    #[inline]
    pub(super) fn record(&mut self, reward: Reward) {
        self.visits = self.visits.saturating_add(1);
        let share = 1.0 / self.visits as f32;
        self.mean.tie_break += (reward.tie_break - self.mean.tie_break) * share;
        if self.proof == Proof::Open {
            self.mean.payoff += (reward.payoff - self.mean.payoff) * share;
            self.error = sqrt(share);
        }
    }

    #[inline]
    pub(super) fn prove_won(&mut self, winner: Side, plies: u8) {
        (self.proof, self.plies) = (Proof::Won(winner), plies);
        (self.mean.payoff, self.error) = (f32::from(winner == self.mover), 0.0);
        (self.amaf_total, self.amaf_visits) = (0.0, 0);
    }

    #[inline]
    pub(super) fn prove_exact(&mut self, reward: Reward) {
        (self.proof, self.mean, self.error) = (Proof::Exact, reward, 0.0);
        (self.amaf_total, self.amaf_visits) = (0.0, 0);
    }

    /// Where the children are in a tree.
    #[inline]
    pub(super) fn block(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + self.children as usize
    }

    pub(super) fn report(&self) -> Option<MoveReport<Move>> {
        let plies = u16::from(self.plies) + 1;
        let solved = match self.proof {
            Proof::Open => None,
            Proof::Won(winner) if winner == self.mover => Some(Solved::Win(plies)),
            Proof::Won(_) => Some(Solved::Loss(plies)),
            Proof::Exact => Some(Solved::Exact),
        };
        let (visits, value) = (self.visits.into(), self.mean.payoff);
        Some(MoveReport { mv: self.mv?, visits, value, solved })
    }
}
