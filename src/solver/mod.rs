//! Proofs of who wins any two-player game.
//!
//! A [`Prover`] decides a position: a win, a loss or a draw, or unknown when its budget runs out.
//! It is sound where play can repeat, where the mover can lose and where turns do not alternate.
//! With `std` it exports a win or a loss as a [`Proof`], which a separate checker replays.
#![cfg(feature = "alloc")]

mod budget;
mod cheapest;
#[cfg(feature = "std")]
mod checker;
mod checkpoint;
#[cfg(feature = "std")]
mod export;
mod path;
#[cfg(feature = "std")]
mod proof;
mod prover;
mod standing;
mod survival;
mod table;
mod verdict;

pub use budget::Progress;
#[cfg(feature = "std")]
pub use checker::Flaw;
pub use checkpoint::RestoreError;
#[cfg(feature = "std")]
pub use export::ExportError;
#[cfg(feature = "std")]
pub use proof::{ParseProofError, Proof};
pub use prover::{MemoryError, Prover};
pub use verdict::{Report, Verdict};
