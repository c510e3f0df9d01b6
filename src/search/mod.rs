//! Choosing a move in any two-player game.

mod evaluator;

pub use evaluator::{Estimate, Evaluator};
