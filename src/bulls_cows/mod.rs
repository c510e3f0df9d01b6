//! Bulls and Cows, and Mastermind: guess a secret code from the scores of earlier guesses.
//!
//! ```
//! use threeply::bulls_cows::{BullsCows, Feedback, Rules, Score};
//! use threeply::{Game, Outcome, Solo, Status};
//!
//! let mut game = BullsCows::new(Rules::default(), "3145".parse()?)?;
//! assert_eq!(game.play("3 2 5 4".parse()?)?, Feedback::Scored(Score::new(1, 2)));
//! game.play("3 1 4 5".parse()?)?;
//! assert_eq!(game.status(), Status::Over(Outcome::Win(Solo)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod breakdown;
mod code;
mod game;
mod moves;
mod notation;
#[cfg(feature = "alloc")]
mod record;
mod rules;
mod score;

pub use breakdown::Breakdown;
pub use code::{Code, CodeError};
pub use game::{BullsCows, MoveError, View};
pub use moves::{Feedback, Move};
pub use notation::ParseError;
pub use rules::{Digits, Rules, RulesError};
pub use score::Score;
