//! Strategies that bluff, for two-player zero-sum games with secrets or moves made at once.
//!
//! In such a game, good play picks moves at random with the right probabilities. A [`Solver`] finds
//! those by counterfactual regret minimisation, from the [`Simulate`](crate::Simulate) trait alone.
//! It gives a [`Strategy`], which is an agent and can be saved, and [`Bounds`] that say how far from
//! perfect that is.
//!
//! ```standalone_crate
//! # mod kuhn { include!("../../examples/equilibrium/games/kuhn.rs"); }
//! # use kuhn::Kuhn;
//! use threeply::equilibrium::{Solver, Strategy};
//! use threeply::{Game, Limits, Rng, Side, agent::Agent};
//!
//! let solved = Solver::<Kuhn>::new(()).target(0.0001).solve(Limits::new(), |_| {})?;
//! assert!(solved.bounds().unwrap().range().contains(&(-1.0 / 18.0)));
//!
//! let mut strategy = Strategy::<Kuhn, _>::new(solved.as_bytes(), &())?;
//! let mut rng = Rng::new(1);
//! let mut game = Kuhn::start(&(), &mut rng);
//! game.play(strategy.choose(&game.view(Side::X), &mut rng).unwrap())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Solving needs `std`. A strategy needs no allocator, so it can be played from `include_bytes!`.

mod bounds;
mod error;
mod fingerprint;
mod format;
mod improvise;
mod name;
#[cfg(feature = "std")]
mod solver;
mod strategy;

pub use bounds::Bounds;
pub use error::StrategyError;
#[cfg(feature = "workbench")]
pub(crate) use format::MAGIC;
pub use name::CoarseView;
#[cfg(feature = "std")]
pub use solver::{Measurement, Progress, SolveError, Solver};
pub use strategy::Strategy;
