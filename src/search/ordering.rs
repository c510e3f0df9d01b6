//! The order in which moves are tried.

/// How many moves are ranked against each other. Any more are ranked in further batches.
const BATCH: usize = 16;

/// Moves with their places in the game's own order, handed out from the highest rank down.
pub(super) struct Batch<Move> {
    moves: [Move; BATCH],
    /// Each is a rank above a count-down, so that the greatest is the first of the best.
    ranks: [i32; BATCH],
    len: usize,
    first_place: usize,
}

impl<Move: Copy> Batch<Move> {
    /// Takes the next moves, if any are left. A move without a rank is dropped.
    #[inline]
    pub(super) fn take(
        moves: &mut impl Iterator<Item = (usize, Move)>,
        mut rank: impl FnMut(usize, Move) -> Option<i32>,
    ) -> Option<Self> {
        let first = moves.next()?;
        let mut batch =
            Self { moves: [first.1; BATCH], ranks: [0; BATCH], len: 0, first_place: first.0 };
        for (offset, (place, mv)) in (0..BATCH).zip(core::iter::once(first).chain(moves)) {
            batch.moves[offset] = mv;
            if let Some(rank) = rank(place, mv) {
                batch.ranks[batch.len] = rank * BATCH as i32 + (BATCH - 1 - offset) as i32;
                batch.len += 1;
            }
        }
        Some(batch)
    }
}

impl<Move: Copy> Iterator for Batch<Move> {
    type Item = (usize, Move);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let (at, &best) =
            self.ranks[..self.len].iter().enumerate().max_by_key(|(_, rank)| **rank)?;
        self.len -= 1;
        self.ranks[at] = self.ranks[self.len];
        let offset = BATCH - 1 - best as usize % BATCH;
        Some((self.first_place + offset, self.moves[offset]))
    }
}
