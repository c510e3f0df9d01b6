//! What a Monte Carlo search found.

use crate::float::sqrt;

/// What an [`Mcts`](super::Mcts) would play. [`Mcts::moves`](super::Mcts::moves) has the rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Report<Move> {
    pub(super) best: MoveReport<Move>,
    pub(super) simulations: u64,
}

impl<Move: Copy> Report<Move> {
    /// The move to play.
    pub fn best_move(&self) -> Move {
        self.best.mv
    }

    /// What is known of that move.
    pub fn best(&self) -> MoveReport<Move> {
        self.best
    }

    /// How many simulations this call ran.
    pub fn simulations(&self) -> u64 {
        self.simulations
    }
}

/// What is known of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveReport<Move> {
    /// The move.
    pub mv: Move,
    /// How many simulations began with it, counting those that were kept from earlier searches.
    pub visits: u64,
    /// The payoff that its player can expect. When playing for wins, that is from 0 for a certain
    /// loss to 1 for a certain win, though with dice or secrets a distant end counts as nearer one
    /// half. It means nothing if the move is neither visited nor solved.
    pub value: f32,
    /// What is proved about it. Only an [`Adversarial`](crate::Adversarial) game has proofs.
    pub solved: Option<Solved>,
}

/// The proved result of a move. Distances count the move itself, and need not be the shortest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solved {
    /// Its player can force a win within this many plies.
    Win(u16),
    /// The opponent can force a win within this many plies.
    Loss(u16),
    /// Best play gives exactly the move's value. When playing for wins, that is a draw.
    Exact,
}

impl<Move> MoveReport<Move> {
    pub(super) fn untried(mv: Move) -> Self {
        Self { mv, visits: 0, value: 0.0, solved: None }
    }

    /// Orders moves from worst to best. An estimate is lowered by `caution` over the square root
    /// of its visits, so that a few lucky simulations do not decide.
    pub(super) fn rank(&self, caution: f32) -> (Class, f32) {
        match self.solved {
            Some(Solved::Win(plies)) => (Class::Won, -f32::from(plies)),
            Some(Solved::Loss(plies)) => (Class::Lost, f32::from(plies)),
            Some(Solved::Exact) => (Class::Judged, self.value),
            None if self.visits == 0 => (Class::Untried, 0.0),
            None => (Class::Judged, self.value - caution / sqrt(self.visits as f32)),
        }
    }
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Class {
    Lost,
    Untried,
    Judged,
    Won,
}
