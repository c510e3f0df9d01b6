//! Proofs of who wins any two-player game.
//!
//! A [`Prover`] decides a position: a win, a loss or a draw, or unknown when its budget runs out.
//! It is sound where play can repeat, where the mover can lose and where turns do not alternate.
//! With `std` it exports a win or a loss as a [`Proof`], which a separate checker replays.
//!
//! A [`Tablebase`] solves every position of a game that is small enough to list, with the distance
//! to the end, and plays either side perfectly.
#![cfg(feature = "alloc")]

mod bucket;
#[cfg(feature = "std")]
mod checker;
mod checkpoint;
#[cfg(feature = "std")]
mod export;
mod leaves;
mod lookahead;
mod path;
#[cfg(feature = "std")]
mod proof;
mod proof_number;
mod prover;
mod safe_set;
mod schedule;
mod table;
mod tablebase;
#[cfg(feature = "std")]
mod threads;
mod value;
mod verdict;
mod worker;

#[cfg(feature = "std")]
pub use checker::Flaw;
pub use checkpoint::RestoreError;
#[cfg(feature = "std")]
pub use export::ExportError;
#[cfg(feature = "std")]
pub use proof::{ParseProofError, Proof};
pub use prover::{MemoryError, Prover};
pub use tablebase::{Tablebase, TablebaseError};
pub use verdict::{Progress, Report, Verdict};

/// Handling this many moves without expanding a position counts as a node too, so that limits bound
/// the time in a game of any width. It is more than a node takes in any common board game.
const MOVES_PER_NODE: usize = 1024;
