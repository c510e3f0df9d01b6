//! A position's pieces as bitboards, for evaluators that must be as fast as the library's own.

use std::hash::{Hash, Hasher};

use threeply::Newton;

/// The mover's pieces and the opponent's: a byte for each column, its lowest bit at the bottom.
///
/// The library keeps these private, but they are the words that a position hashes.
/// A test compares them with [`Newton::piece`].
#[inline]
pub fn bitboards(game: &Newton) -> [u64; 2] {
    let mut words = Words([0; 2]);
    game.hash(&mut words);
    words.0
}

struct Words([u64; 2]);

impl Hasher for Words {
    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0 = [self.0[1], word];
    }

    #[inline]
    fn write(&mut self, _: &[u8]) {}

    fn finish(&self) -> u64 {
        0
    }
}
