//! Newton's rules and notation.

mod against_grid;
mod known_games;
mod notation;

use threeply::Newton;
use threeply::newton::Rules;

fn game(moves: &str) -> Newton {
    Newton::from_moves(Rules::default(), moves).unwrap()
}
