//! The book as bytes.
//!
//! An entry is one number: the board, then the move as its last decimal digit. The file holds the
//! gaps between the sorted entries, seven bits to a byte.

use crate::newton::{Column, Move, Newton};
use crate::varint;

/// The mover's board as a number, different for every board of one height.
pub(super) fn number(game: &Newton) -> u64 {
    let stacks = (2 << game.rules().rows()) - 1;
    let (own, occupied) = (game.own.to_le_bytes(), game.occupied().to_le_bytes());
    let stack =
        |column: Column| u64::from(own[column as usize]) + u64::from(occupied[column as usize]);
    Column::ALL.into_iter().fold(0, |number, column| number * stacks + stack(column))
}

/// Each board's number and its move, in order.
pub(super) fn entries(mut book: &[u8]) -> impl Iterator<Item = (u64, Move)> {
    core::iter::from_fn(move || varint::read(&mut book)).scan(0, |entry, gap| {
        *entry += gap;
        Some((*entry / 10, Move::ALL[(*entry % 10) as usize]))
    })
}

pub(super) fn look_up(book: &[u8], game: &Newton) -> Option<Move> {
    let wanted = number(game);
    let (found, mv) = entries(book).find(|&(board, _)| board >= wanted)?;
    (found == wanted).then_some(mv)
}

#[cfg(all(test, feature = "std"))]
pub(super) fn write(moves: &[(Newton, Move)]) -> std::vec::Vec<u8> {
    let digit = |mv| Move::ALL.iter().position(|&listed| listed == mv).unwrap() as u64;
    let mut entries: std::vec::Vec<_> =
        moves.iter().map(|(game, mv)| 10 * number(game) + digit(*mv)).collect();
    entries.sort_unstable();
    let (mut book, mut previous) = (std::vec::Vec::new(), 0);
    for entry in entries {
        varint::write(&mut book, entry - core::mem::replace(&mut previous, entry));
    }
    book
}
