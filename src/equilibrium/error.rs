//! Why a strategy cannot be read.

use core::fmt::{self, Display};

/// Why bytes are not a [`Strategy`](super::Strategy) for this game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StrategyError {
    /// They do not begin as a strategy does.
    NotAStrategy,
    /// They are in this version of the format, which this release does not know.
    Version(u16),
    /// Some are missing, added or changed.
    Damaged,
    /// The strategy is for another game or other rules, or the game's views, deals or order of
    /// moves have changed.
    OtherGame,
    /// The strategy has a [`CoarseView`](super::CoarseView) and none was given, or the reverse.
    OtherView,
    /// This compiler's `Hash` gives other numbers than that of the compiler which made the
    /// strategy, so its views cannot be recognised.
    OtherCompiler,
    /// A solver cannot go on from the strategy, which was not made as a checkpoint.
    NotACheckpoint,
}

impl Display for StrategyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotAStrategy => "this is not a strategy",
            Self::Version(version) => {
                return write!(
                    f,
                    "the strategy is in format {version}, which this release cannot read"
                );
            }
            Self::Damaged => "the strategy is damaged or incomplete",
            Self::OtherGame => {
                "the strategy is for another game or other rules, or the game's views, deals or \
                 order of moves have changed"
            }
            Self::OtherView => {
                "the strategy was made with a coarse view and opened without one, or the reverse"
            }
            Self::OtherCompiler => {
                "the strategy was made with a version of Rust that hashes views differently"
            }
            Self::NotACheckpoint => {
                "the strategy can be played, but is not a checkpoint to go on from"
            }
        })
    }
}

impl core::error::Error for StrategyError {}
