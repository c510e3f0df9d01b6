//! The guesser's side of [Bulls and Cows](crate::bulls_cows), up to provably optimal play.
//!
//! - [`Codebreaker`] plays one game: it suggests and rates guesses, and explains contradictions.
//! - [`Guesser`] is the same as an [`Agent`](crate::agent::Agent).
//! - [`Tree`] is a whole [`Strategy`], with its total of guesses over all secrets.
//! - [`Adversary`] is a code-maker that dodges every guess for as long as it can.
//! - [`Batch`] scores one guess against many secrets.
//! - [`Candidates`] lists the secrets still possible. Unlike the others, it needs no allocator.

mod candidates;
mod clues;
mod strategy;

pub use candidates::{Candidates, Row};
pub use clues::Clues;
pub use strategy::{ParseStrategyError, Strategy};

#[cfg(feature = "alloc")]
mod adversary;
#[cfg(feature = "alloc")]
mod batch;
#[cfg(feature = "alloc")]
mod breaker;
#[cfg(feature = "alloc")]
mod classes;
#[cfg(feature = "alloc")]
mod comparison;
#[cfg(feature = "alloc")]
mod contradiction;
#[cfg(feature = "alloc")]
mod error;
#[cfg(feature = "alloc")]
mod export;
#[cfg(feature = "alloc")]
mod guesser;
#[cfg(feature = "alloc")]
mod heuristic;
#[cfg(feature = "alloc")]
mod optimal;
#[cfg(feature = "alloc")]
mod progress;
#[cfg(feature = "alloc")]
mod rating;
#[cfg(feature = "alloc")]
mod record;
#[cfg(feature = "alloc")]
mod replay;
#[cfg(feature = "alloc")]
mod steps;
#[cfg(feature = "alloc")]
mod suggest;
#[cfg(feature = "alloc")]
mod symmetry;
#[cfg(feature = "alloc")]
mod tree;

#[cfg(feature = "alloc")]
pub use self::{
    adversary::{Adversary, AdversaryRules},
    batch::Batch,
    breaker::{Codebreaker, Count},
    comparison::Comparison,
    error::Error,
    export::ParseTreeError,
    guesser::Guesser,
    progress::Progress,
    rating::Rating,
    replay::ReplayError,
    suggest::{Hint, Suggestion},
    tree::Tree,
};
