//! A position's pieces as bitboards, for evaluators that must be as fast as the library's own.

use threeply::{Game, Newton, Side};

/// The mover's pieces and the opponent's. In a finished game, X's and O's.
#[inline]
pub fn bitboards(game: &Newton) -> [u64; 2] {
    let mover = game.status().turn().unwrap_or(Side::X);
    [mover, mover.opponent()].map(|side| game.pieces(side).bits())
}
