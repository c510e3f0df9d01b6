//! What searches ask of a position, answered on bitboards.

use super::board::{
    UPRIGHT_STARTS, columns_with, completing_cells, fives, gather_top, landing_cells, rotated,
};
use super::{Move, Newton};
use crate::{Adversarial, Game, Key};

/// A set of moves, one bit for each of [`Move::ALL`].
struct Moves(u32);

impl Moves {
    #[inline]
    fn of(game: &Newton, drops: u32, rotations: u32) -> Self {
        Self(if game.over { 0 } else { drops | rotations << 5 })
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let mv = *Move::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(mv)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

/// Moves come in the order `1` to `5`, then `r1` to `r5`. No two positions share a key.
impl Adversarial for Newton {
    #[inline]
    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        Moves::of(self, columns_with(self.drop_cells()), 0b11111)
    }

    /// Rotating a column that is empty or all of one side is a pass; only the first is kept.
    #[inline]
    fn distinct_moves(&self) -> impl Iterator<Item = Move> {
        let mixed = columns_with(self.own) & columns_with(self.other);
        let first_pass = !mixed & (mixed + 1) & 0b11111;
        Moves::of(self, columns_with(self.drop_cells()), mixed | first_pass)
    }

    #[inline(always)]
    fn winning_move(&self) -> Option<Move> {
        let completing = completing_cells(self.own);
        let lines_in = |pieces| pieces & completing | fives(pieces, 1) & UPRIGHT_STARTS;
        let drops = lines_in(self.own | self.drop_cells());
        if drops != 0 {
            return Moves::of(self, columns_with(drops), 0).next();
        }
        match lines_in(rotated(self.own, self.occupied())) {
            0 => None,
            rotations => self.winning_rotation(columns_with(rotations)),
        }
    }

    /// On up to four rows, boards with the same columns in any order share it.
    #[inline]
    fn symmetric_key(&self) -> Key {
        self.canonical().key()
    }

    /// Whether it drops or rotates, and the contents of its column.
    #[inline]
    fn move_kind(&self, mv: Move) -> Option<u16> {
        let stack = |pieces: u64| u16::from((pieces >> (8 * mv.column() as u32)) as u8);
        let contents = stack(self.own) + stack(self.occupied());
        Some(2 * contents + u16::from(matches!(mv, Move::Rotate(_))))
    }

    #[inline]
    fn key(&self) -> Key {
        // A marker above each stack gives its height; a stack of eight has its marker apart.
        let occupied = self.occupied();
        let stacks = self.own | landing_cells(occupied) | u64::from(gather_top(occupied)) << 40;
        Key::new(stacks | (self.side as u64) << 45 | u64::from(self.rules().rows()) << 46)
    }
}

impl Newton {
    /// The first of these rotations, which each complete a line for the mover, that does not also
    /// complete one for the opponent that comes first in the scan.
    #[inline(never)]
    fn winning_rotation(&self, columns: u32) -> Option<Move> {
        let turned = rotated(self.other, self.occupied());
        let contested = turned & completing_cells(self.other) | fives(turned, 1) & UPRIGHT_STARTS;
        Moves::of(self, 0, columns).find(|&mv| {
            let mut next = *self;
            contested & mv.column().mask() == 0 || next.play(mv).is_ok() && next.side == self.side
        })
    }
}
