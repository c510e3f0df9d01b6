//! Newton: five in a line on five columns, where a move drops a piece or rotates a column.
//!
//! ```
//! use threeply::newton::{Column, Move, Rules};
//! use threeply::{Game, Newton, Outcome, Side, Status};
//!
//! let mut game = Newton::from_moves(Rules::default(), "5 3 1 1 3 1 2 3 4")?;
//! game.play(Move::Rotate(Column::Three))?; // O's own move completes X's line.
//! assert_eq!(game.status(), Status::Over(Outcome::Win(Side::X)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod cells;
mod game;
mod grid;
mod line;
mod moves;
mod picture;
mod players;
#[cfg(feature = "alloc")]
mod record;
mod rules;
mod symmetry;
mod tactics;
mod tie_break;

pub use cells::Cells;
pub use game::{MoveError, Newton};
pub use grid::{Cell, Column, Row};
pub use line::{Direction, Line};
pub use moves::{Move, MoveListError, ParseMoveError};
pub use picture::ParsePositionError;
#[cfg(feature = "_regenerate")]
#[doc(hidden)]
pub use players::tuning;
pub use players::{Guide, Heuristic};
#[cfg(feature = "alloc")]
pub use players::{Opponent, OpponentError, Skill};
#[cfg(feature = "newton-book")]
pub use players::{Perfect, PerfectError};
pub use rules::{Rules, RulesError};
pub use tie_break::TieBreak;
