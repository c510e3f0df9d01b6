//! Why a game cannot be solved or measured.

use core::fmt::{self, Display};

use crate::game::script::Unlisted;
use crate::limits::Stopped;

/// Why a game cannot be solved, or a player of it cannot be measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// [`Game::players`](crate::Game::players) does not list two opponents who make all the moves.
    NotTwoPlayers,
    /// The two payoffs do not add up to the same finite number at the end of every game.
    NotZeroSum,
    /// An unfinished game does not [list](crate::Simulate::list_moves) its moves.
    NoMoves,
    /// The game refused a move that it listed.
    IllegalMove,
    /// Both players move in the same view, so an agent could not tell which of them it is.
    SharedView,
    /// The game's tree does not fit in the memory allowed. Sampling needs no tree.
    TooLarge,
    /// A game went on for more than this many plies.
    TooLong(u32),
    /// The game's chances cannot be listed, as it draws raw bits, repeats a draw from a copy of its
    /// dice, or has more than seven sets of them. Sampling needs no list.
    OpaqueChance,
    /// The coarse view merges views, which only sampling allows.
    CoarseView,
    /// A run that was begun by one method cannot go on by the other.
    OtherMethod,
    /// The target is not a number, or is below [`MIN_TARGET`](super::Solver::MIN_TARGET).
    Target,
    /// A limit was reached before the whole game had been walked.
    Stopped,
    /// The player being measured gave no legal move, or weights that are negative, not finite or
    /// all zero.
    BadPlayer,
}

impl SolveError {
    /// Whether it is only the exact method that the game does not suit.
    pub(crate) fn leaves_sampling(self) -> bool {
        matches!(self, Self::TooLarge | Self::TooLong(_) | Self::OpaqueChance | Self::CoarseView)
    }
}

impl Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotTwoPlayers => {
                "`Game::players` must list two opponents, who make all the moves"
            }
            Self::NotZeroSum => {
                "the game is not zero-sum: one player's gain is not the other's loss"
            }
            Self::NoMoves => "an unfinished game lists no moves",
            Self::IllegalMove => "the game refused a move that it listed",
            Self::SharedView => {
                "both players move in the same view; add whose turn it is to the view"
            }
            Self::TooLarge => "the game's tree does not fit in the memory allowed",
            Self::TooLong(plies) => return write!(f, "a game went on for more than {plies} plies"),
            Self::OpaqueChance => {
                "the game's chances cannot be listed; draw only with `Rng::pick`, `choose`, \
                 `shuffle` and up to seven `Dice`, and never from a copy"
            }
            Self::CoarseView => "the coarse view merges views, so the game can only be sampled",
            Self::OtherMethod => "a run cannot change between the exact method and sampling",
            Self::Target => "the target must be a number, and at least 0.00000001",
            Self::Stopped => "a limit was reached before the whole game had been walked",
            Self::BadPlayer => "the player being measured gave no legal move, or invalid weights",
        })
    }
}

impl core::error::Error for SolveError {}

impl From<Stopped> for SolveError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl From<Unlisted> for SolveError {
    fn from(cause: Unlisted) -> Self {
        match cause {
            Unlisted::Opaque => Self::OpaqueChance,
            Unlisted::TooMany => Self::TooLarge,
        }
    }
}
