//! Newton's computer players and their data. The rules import nothing from here.

mod description;
mod guide;
mod heuristic;
#[cfg(feature = "alloc")]
mod opponent;
#[cfg(feature = "newton-book")]
mod perfect;
#[cfg(feature = "_regenerate")]
pub mod tuning;

pub use guide::Guide;
pub use heuristic::Heuristic;
#[cfg(feature = "alloc")]
pub use opponent::{Opponent, OpponentError, Skill};
#[cfg(feature = "newton-book")]
pub use perfect::{Perfect, PerfectError};
