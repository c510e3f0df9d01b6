//! The answer of an exact search.

use core::fmt::{self, Display};

use crate::limits::Stopped;
use crate::{Points, Side};

/// How a game ends when both sides play perfectly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution<Move> {
    pub(in crate::search) best_move: Move,
    pub(in crate::search) winner: Option<Side>,
    pub(in crate::search) plies: Option<u16>,
    pub(in crate::search) lead: Option<Points>,
    pub(in crate::search) nodes: u64,
}

impl<Move: Copy> Solution<Move> {
    /// A move that achieves all that the other methods say.
    pub fn best_move(&self) -> Move {
        self.best_move
    }

    /// The side that wins, or `None` for a draw.
    pub fn winner(&self) -> Option<Side> {
        self.winner
    }

    /// The moves until the end, counting both sides', if the winner hurries and the loser delays.
    /// It is `None` for a draw, and for a game that is played for points.
    pub fn plies(&self) -> Option<u16> {
        self.plies
    }

    /// The mover's [`final_points`](crate::Game::final_points) less the opponent's, in a game that
    /// has them.
    pub fn lead(&self) -> Option<Points> {
        self.lead
    }

    /// How many positions were searched.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// Why a position was not solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// The game has already ended.
    GameOver,
    /// A node or time limit was reached, or a check said to stop.
    Stopped,
    /// The answer depends on play beyond the depth limit, which is at most 127 plies.
    TooDeep,
    /// The answer lies deeper than [`Limits::stack`](crate::Limits::stack) allows.
    OutOfStack,
    /// The lead is 9,999 points or more, which the table cannot hold.
    TooManyPoints,
}

impl From<Stopped> for SolveError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GameOver => "the game is over",
            Self::Stopped => "the search reached a limit before it had an answer",
            Self::TooDeep => "the answer depends on play beyond the depth limit",
            Self::OutOfStack => "the answer lies deeper than the limit on the stack allows",
            Self::TooManyPoints => "the lead is 9,999 points or more",
        })
    }
}

impl core::error::Error for SolveError {}
