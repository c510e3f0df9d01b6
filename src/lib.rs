//! A game engine for Bulls and Cows, Newton and your own game. It is always `no_std`, does no I/O,
//! and answers bad input with a typed error.
//!
//! ```
//! use threeply::{Game, Newton, Rng, newton::Heuristic, search::ThreePly};
//!
//! let mut game = Newton::default();
//! game.play("3".parse()?)?;
//! let reply = ThreePly::new(Heuristic).choose(&game, &mut Rng::new(7)).ok_or("game over")?;
//! game.play(reply.best_move())?;
//! println!("{}", game.picture());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Where to start
//!
//! | To | Use |
//! |---|---|
//! | Embed a game | [`Newton`] or [`BullsCows`], through [`Game`] |
//! | Add your own game | Implement [`Game`], then [`Adversarial`], or [`Simulate`] if it has dice, secrets or more players; test it with [`conformance`] |
//! | Get an opponent from the rules alone | [`search::Mcts`] |
//! | Get one from an evaluator | [`search::Engine`], or the tiny [`search::ThreePly`] |
//! | Train an evaluator | [`learn`] |
//! | Bluff, in a game for two with secrets | [`equilibrium`] |
//! | Break a code | [`codebreaker`] |
//! | Play agents against each other | [`agent`] |
//! | Rate players, weigh a game's balance or review its moves | [`analysis`] |
//! | Undo, save and load | [`record`] |
//! | Find out who wins | [`search::Engine::solve`], or [`solver`] |
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `alloc` | [`record`], [`conformance`], [`analysis`], [`solver`], training and most of [`codebreaker`] |
//! | `std` (default) | `alloc`, the system clock, threads, proof files and run-time detection of AVX2 |
//! | `serde` | Validated serialisation of rules, moves, positions and records |
//! | `newton-book` | `newton::Perfect`, with its book |
//! | `workbench` | A command line for your game: play, check, match, balance, review, learn and solve. It is the only part that does I/O |
#![no_std]
// On docs.rs, each item shows the feature that it needs.
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

pub mod agent;
pub mod analysis;
pub mod bulls_cows;
pub mod codebreaker;
pub mod conformance;
pub mod equilibrium;
mod float;
mod game;
pub mod learn;
mod limits;
mod name;
pub mod newton;
pub mod record;
pub mod search;
#[cfg(feature = "serde")]
mod serde_text;
pub mod solver;
#[cfg(any(feature = "std", feature = "newton-book"))]
mod varint;
mod vector;
#[cfg(feature = "workbench")]
pub mod workbench;

pub use bulls_cows::BullsCows;
pub use game::{
    Adversarial, Aim, Dice, ForAim, ForPoints, ForWins, Game, IllegalMove, Key, Outcome,
    ParseDiceError, ParseSideError, Payoff, Points, Rng, Side, Simulate, Solo, Standing, Status,
};
pub use limits::{Limits, Stop};
pub use newton::Newton;

/// Compiles and runs the Rust blocks of these pages as tests.
macro_rules! test_pages {
    ($($(#[$condition:meta])* $name:ident: $path:literal,)*) => {$(
        #[cfg(doctest)]
        $(#[$condition])*
        #[doc = include_str!(concat!("../", $path))]
        mod $name {}
    )*};
}

test_pages! {
    readme: "README.md",
    agents_page: "docs/agents.md",
    analysis_page: "docs/analysis.md",
    arena_page: "docs/arena.md",
    monte_carlo_page: "docs/monte-carlo.md",
    your_own_game_page: "docs/your-own-game.md",
    architecture_page: "docs/architecture.md",
    codebreaker_page: "docs/codebreaker.md",
    console_page: "docs/console.md",
    embedded_page: "docs/embedded.md",
    equilibrium_page: "docs/equilibrium.md",
    induction_page: "docs/induction.md",
    exact_page: "docs/exact.md",
    learning_page: "docs/learning.md",
    measured_page: "docs/measured.md",
    records_page: "docs/records.md",
    rules_page: "docs/rules.md",
    search_page: "docs/search.md",
    solving_page: "docs/solving.md",
    web_page: "docs/web.md",
    workbench_page: "docs/workbench.md",
}
