//! Questions about a game, its players and its moves. Needs the `alloc` feature.
//!
//! | To learn | Use |
//! |---|---|
//! | How strong some players are | [`Tournament`] |
//! | Whether a game is fair, and how much skill matters | [`Balance`] |
//! | Where a game was thrown away | [`Review`] |
//! | Whether the rules end, and what would make them faster | [`CheckUp`] |
//!
//! Each has a `run` that takes [`Limits`](crate::Limits) and a closure that hears of its
//! [`Progress`]. If it is stopped, it gives what it has. A seed gives the same result on any number
//! of threads, unless a clock decides something. Every [`Figure`] has a 95% confidence interval.
//!
//! ```
//! use threeply::analysis::Balance;
//! use threeply::{Limits, Newton};
//!
//! let balance = Balance::<Newton>::new(Default::default()).rounds(10).simulations(50);
//! let report = balance.run(Limits::new(), |_| {})?;
//! println!("X wins {:#}", report.seats[0].wins);
//! assert!(report.skill.against_random.unwrap().low > 0.5);
//! # Ok::<(), threeply::agent::PlayError<Newton>>(())
//! ```
#![cfg(feature = "alloc")]

mod balance;
mod check_up;
mod review;
mod seats;
mod tournament;
mod watch;

pub use balance::{Balance, BalanceReport, MoveUse, Opening, SeatResult, Skill};
pub use check_up::{Advice, CheckUp, CheckUpReport, Hint, Method, Timing};
pub use review::{Judgement, Mistake, Review, ReviewReport};
pub(crate) use seats::seats;
pub use tournament::{Rated, Ratings, Tournament, Verdict};

use crate::Game;
pub use crate::agent::Figure;

/// A game that threads can share. Every game that holds plain data has this trait already.
pub trait ThreadSafe:
    Game<Rules: Sync, Player: Send + Sync, Move: Send + Sync, Error: Send> + Send + Sync
{
}

impl<G> ThreadSafe for G where
    G: Game<Rules: Sync, Player: Send + Sync, Move: Send + Sync, Error: Send> + Send + Sync
{
}

/// How far an analysis has got, in what it counts as nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The nodes so far.
    pub done: u64,
    /// The nodes in all, if nothing stops it sooner.
    pub total: u64,
}

/// What a value is counted in. It follows from the game's [`aim`](Game::aim).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// The share of a win, from 0 to 1, with a tie as half.
    Wins,
    /// The game's points.
    Points,
}
