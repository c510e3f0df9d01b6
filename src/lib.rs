//! A game engine for Bulls and Cows, Newton and your own game.
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod adversarial;
pub mod agent;
pub mod bulls_cows;
pub mod codebreaker;
pub mod conformance;
mod game;
pub mod newton;
pub mod record;
mod rng;
pub mod search;
#[cfg(feature = "serde")]
mod serde_text;
pub mod solver;
mod vector;

pub use adversarial::{Adversarial, Key};
pub use bulls_cows::BullsCows;
pub use game::{Game, Outcome, Side, Solo, Status};
pub use newton::Newton;
pub use rng::Rng;
