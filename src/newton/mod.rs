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
#[cfg(feature = "newton-book")]
mod book;
mod evaluation;
mod game;
mod grid;
mod guide;
mod line;
mod moves;
mod picture;
#[cfg(feature = "alloc")]
mod record;
mod rules;
mod tactics;

#[cfg(feature = "newton-book")]
pub use book::{Perfect, PerfectError};
pub use evaluation::Heuristic;
pub use game::{MoveError, Newton};
pub use grid::{Cell, Column, Row};
pub use guide::Guide;
pub use line::{Direction, Line};
pub use moves::{Move, MoveListError, ParseMoveError};
pub use picture::ParsePositionError;
pub use rules::{Rules, RulesError};
