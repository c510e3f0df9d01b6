//! The books: X's moves, on a board that X wins, in the positions that take longest to prove.
//!
//! An entry is one number: the board, then the move as its last decimal digit. The file holds the
//! gaps between the sorted entries, seven bits to a byte.

use crate::newton::{Column, Move, Newton, Rules};
use crate::varint;

pub(super) fn shipped(rules: Rules) -> &'static [u8] {
    match rules.rows() {
        5 => include_bytes!("rows5.bin"),
        6 => include_bytes!("rows6.bin"),
        7 => include_bytes!("rows7.bin"),
        8 => include_bytes!("rows8.bin"),
        _ => &[],
    }
}

/// The mover's board as a number, different for every board of one height.
pub(super) fn number(game: &Newton) -> u64 {
    let stacks = (2 << game.rules().rows()) - 1;
    let (own, occupied) = (game.own.to_le_bytes(), game.occupied().to_le_bytes());
    let stack =
        |column: Column| u64::from(own[column as usize]) + u64::from(occupied[column as usize]);
    Column::ALL.into_iter().fold(0, |number, column| number * stacks + stack(column))
}

/// A board and its move. Entries sort by their boards.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry(u64);

impl Entry {
    #[cfg(feature = "_regenerate")]
    pub fn new(game: &Newton, mv: Move) -> Self {
        let digit = Move::ALL.iter().take_while(|&&listed| listed != mv).count();
        Self(10 * number(game) + digit as u64)
    }

    pub fn board(self) -> u64 {
        self.0 / 10
    }

    pub fn mv(self) -> Move {
        Move::ALL[(self.0 % 10) as usize]
    }
}

pub(super) fn entries(mut book: &[u8]) -> impl Iterator<Item = Entry> {
    core::iter::from_fn(move || varint::read(&mut book)).scan(0, |entry, gap| {
        *entry += gap;
        Some(Entry(*entry))
    })
}

/// Reading the whole of the largest book takes a few milliseconds, so it needs no index.
pub(super) fn look_up(book: &[u8], game: &Newton) -> Option<Move> {
    let wanted = number(game);
    let entry = entries(book).find(|entry| entry.board() >= wanted)?;
    (entry.board() == wanted).then(|| entry.mv())
}

#[cfg(feature = "_regenerate")]
pub(super) fn write(mut entries: alloc::vec::Vec<Entry>) -> alloc::vec::Vec<u8> {
    entries.sort_unstable();
    let (mut book, mut previous) = (alloc::vec::Vec::new(), 0);
    for Entry(entry) in entries {
        varint::write(&mut book, entry - core::mem::replace(&mut previous, entry));
    }
    book
}
