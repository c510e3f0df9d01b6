//! Why a model cannot be read or trained.

use core::fmt::{self, Display};

/// Why bytes are not a [`Model`](super::Model) of this game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ModelError {
    /// They do not begin as a model does.
    NotAModel,
    /// They are in this version of the format, which this release does not know.
    Version(u16),
    /// Some are missing, added or changed.
    Damaged,
    /// The model was trained for a game of another [`NAME`](super::Describe::NAME).
    OtherGame,
    /// The model was trained under other rules.
    OtherRules,
    /// The game's [`Layout`](super::Layout) has changed since the model was trained.
    OtherLayout,
}

impl Display for ModelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAModel => f.write_str("this is not a model"),
            Self::Version(version) => {
                write!(f, "the model is in format {version}, which this release cannot read")
            }
            Self::Damaged => f.write_str("the model is damaged or incomplete"),
            Self::OtherGame => f.write_str("the model was trained for another game"),
            Self::OtherRules => f.write_str("the model was trained under other rules"),
            Self::OtherLayout => {
                f.write_str("the model was trained with other cells, numbers or sets")
            }
        }
    }
}

impl core::error::Error for ModelError {}

/// Why a game cannot be learnt as it is described.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TrainError {
    /// The size asked for is less than that of the smallest model, which takes this many bytes.
    TooSmall(usize),
    /// The layout has no cells, numbers or sets.
    EmptyLayout,
    /// The layout has more cells, numbers and sets than a model can read.
    LayoutTooLarge,
    /// A description sets a cell, content, number or member that the layout does not have.
    OutsideLayout,
    /// A description sets this number, counted from 0, to more than both 255 and its greatest.
    NumberTooLarge(usize),
    /// This symmetry, counted from 0, does not send each cell to a different cell.
    Symmetry(usize),
    /// The game does not implement [`describe_view`](super::Describe::describe_view), and must.
    NeedsViews,
    /// A team came up in training that random games never met, and that
    /// [`players`](crate::Game::players) does not list.
    LatePlayer,
    /// Points came up in training that random games never met. Give the trainer its
    /// [`goal`](super::Trainer::goal).
    LatePoints,
    /// A description shows something that is not in the view of the player to move.
    Hidden,
    /// The game is over before anybody moves, or does not [list](crate::Simulate::list_moves) its moves.
    NoMoves,
    /// The model to continue from does not suit the trainer's rules.
    Model(ModelError),
}

impl Display for TrainError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooSmall(bytes) => {
                write!(f, "a model of this game needs at least {} KiB", bytes.div_ceil(1024))
            }
            Self::EmptyLayout => f.write_str("the layout has no cells, numbers or sets"),
            Self::LayoutTooLarge => f.write_str("the layout has too many cells, numbers and sets"),
            Self::OutsideLayout => f.write_str(
                "a description sets a cell, content, number or member outside the layout",
            ),
            Self::NumberTooLarge(index) => {
                write!(f, "a description sets number {index} above its greatest in the layout")
            }
            Self::Symmetry(index) => {
                write!(f, "symmetry {index} does not send each cell to a different cell")
            }
            Self::NeedsViews => f.write_str(
                "the game must implement `describe_view`, as each player needs a value of its own",
            ),
            Self::LatePlayer => f.write_str("a player came up that `players` does not list"),
            Self::LatePoints => {
                f.write_str("points came up that random games never met; set the trainer's goal")
            }
            Self::Hidden => f.write_str("a description shows what the player to move cannot see"),
            Self::NoMoves => f.write_str("the game lists no moves"),
            Self::Model(cause) => cause.fmt(f),
        }
    }
}

impl core::error::Error for TrainError {}
