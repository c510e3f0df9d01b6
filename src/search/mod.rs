//! Choosing a move.
//!
//! [`Mcts`] plays any game from its rules alone. In a two-player game with nothing hidden,
//! [`ThreePly`] looks at every sequence of three moves and needs no memory, and [`Engine`] looks as
//! deep as its [`Limits`] allow; both judge the positions where they stop with an [`Evaluator`].
//! Generic code takes any of the three as a [`Search`].
//!
//! ```
//! use threeply::newton::{Heuristic, Rules};
//! use threeply::search::{Engine, Limits, Score, Slot};
//! use threeply::{Newton, Rng};
//!
//! let game = Newton::from_moves(Rules::default(), "1 3 1 4 1 4 1 2")?;
//! let mut engine = Engine::with_table(Heuristic, [Slot::EMPTY; 1024]);
//! let report = engine.choose(&game, Limits::new().depth(8), &mut Rng::new(1)).unwrap();
//! assert_eq!((report.best_move(), report.score()), ("1".parse()?, Score::Win(1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alpha_beta;
mod decide;
mod evaluator;
mod level;
pub mod mcts;
mod score;
mod strength;
mod three_ply;

pub use crate::Limits;
pub use alpha_beta::{Engine, Report, Slot, Solution, SolveError, Thinking};
pub use decide::{Decision, Search};
pub(crate) use evaluator::evaluator_methods;
pub use evaluator::{Estimate, Evaluator};
pub use level::{Level, ParseLevelError};
pub use mcts::Mcts;
pub use score::Score;
pub use strength::{Strength, StrengthError};
pub use three_ply::{Choice, ThreePly};
