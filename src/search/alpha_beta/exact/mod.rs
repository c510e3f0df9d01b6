//! Exact solving: narrowing a position's value down with questions that have a yes or no answer.
//!
//! "Is it worth at least this much?" is far cheaper to answer than "what is it worth?", and the
//! table carries most of the work from one question to the next.

mod children;
mod frame;
mod null_window;
mod range;
mod search;
mod solution;

pub(super) use null_window::{Test, slowest_loss};
pub(super) use range::Range;
pub(super) use search::Answer;
pub use solution::{Solution, SolveError};
