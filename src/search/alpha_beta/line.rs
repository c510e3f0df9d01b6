//! The principal variation: the line of play that a search expects.
//!
//! Moves are kept as their indices among the distinct moves, which any thread can hold.

/// The plies of a line that are kept. Few lines are longer, and their far end is of little use.
pub(super) const PLIES: usize = 32;
/// Follows the last move of a line. A line also ends early at a move whose index does not fit.
const END: u16 = u16::MAX;

/// A move from the root, and the play that follows it.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub(super) first: usize,
    rest: [u16; PLIES - 1],
}

impl Line {
    pub(super) fn of(first: usize) -> Self {
        Self { first, rest: [END; PLIES - 1] }
    }

    pub(super) fn rest(&self) -> impl Iterator<Item = usize> {
        self.rest.iter().take_while(|&&index| index != END).map(|&index| index.into())
    }
}

/// The best line so far from each position between the root and the one being searched.
///
/// The row for a ply is one shorter than the row before, so together they make a triangle.
#[derive(Clone)]
pub(super) struct Lines([u16; PLIES * (PLIES - 1) / 2]);

impl Lines {
    pub(super) const EMPTY: Self = Self([END; PLIES * (PLIES - 1) / 2]);

    /// Where the row for `ply` begins. The root has none, and rows from [`PLIES`] on are empty.
    fn start(ply: u8) -> usize {
        let len = PLIES.saturating_sub(ply.into());
        (PLIES * (PLIES - 1) - len * (len + 1)) / 2
    }

    /// Makes the line from `ply` the move at `index`, and then the line from the next ply.
    pub(super) fn extend(&mut self, ply: u8, index: usize) {
        let (row, next_row) = (Self::start(ply), Self::start(ply + 1));
        if row < next_row {
            self.0[row] = index.try_into().unwrap_or(END);
            self.0.copy_within(next_row..Self::start(ply + 2), row + 1);
        }
    }

    /// The root's move at `first`, and then the line from ply 1.
    pub(super) fn after_root(&self, first: usize) -> Line {
        Line { first, rest: core::array::from_fn(|ply| self.0[ply]) }
    }

    #[inline]
    pub(super) fn clear(&mut self, ply: u8) {
        if let Some(first) = self.0.get_mut(Self::start(ply)) {
            *first = END;
        }
    }
}
