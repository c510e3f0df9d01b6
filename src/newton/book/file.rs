//! The book as bytes.
//!
//! An entry is one number: the board, then the move as its last decimal digit. The file holds the
//! gaps between the sorted entries, seven bits to a byte.

use crate::newton::{Column, Move, Newton};

/// The mover's board as a number, different for every board of one height.
fn number(game: &Newton) -> u64 {
    let stacks = (2 << game.rules().rows()) - 1;
    let (own, occupied) = (game.own.to_le_bytes(), game.occupied().to_le_bytes());
    let stack =
        |column: Column| u64::from(own[column as usize]) + u64::from(occupied[column as usize]);
    Column::ALL.into_iter().fold(0, |number, column| number * stacks + stack(column))
}

pub(super) fn look_up(book: &[u8], game: &Newton) -> Option<Move> {
    let first = 10 * number(game);
    let (mut entry, mut shift) = (0, 0);
    for &byte in book {
        entry += u64::from(byte & 0x7f) << shift;
        shift = if byte < 0x80 { 0 } else { shift + 7 };
        if shift == 0 && entry >= first {
            return Move::ALL.get(usize::try_from(entry - first).ok()?).copied();
        }
    }
    None
}

#[cfg(all(test, feature = "std"))]
pub(super) fn write(moves: &[(Newton, Move)]) -> std::vec::Vec<u8> {
    let digit = |mv| Move::ALL.iter().position(|&listed| listed == mv).unwrap() as u64;
    let mut entries: std::vec::Vec<_> =
        moves.iter().map(|(game, mv)| 10 * number(game) + digit(*mv)).collect();
    entries.sort_unstable();
    let (mut book, mut previous) = (std::vec::Vec::new(), 0);
    for entry in entries {
        let mut gap = entry - core::mem::replace(&mut previous, entry);
        while gap >= 0x80 {
            book.push(gap as u8 | 0x80);
            gap >>= 7;
        }
        book.push(gap as u8);
    }
    book
}
