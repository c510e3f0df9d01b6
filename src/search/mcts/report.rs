//! What a Monte Carlo search found.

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
    /// The payoff that its player can expect. By default that is points in a game that is played
    /// for them, and otherwise the chance of winning, from 0 to 1, with a tie as half a win.
    /// It means nothing if the move is neither visited nor solved.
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
}
