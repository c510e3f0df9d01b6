//! Choosing moves by a model, in training and afterwards.

pub(super) mod chooser;
mod deals;
pub(super) mod judge;
mod rollouts;
mod search;

pub use search::ModelSearch;
