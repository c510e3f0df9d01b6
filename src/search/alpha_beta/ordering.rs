//! The order in which moves are tried: those like the ones that have refuted other lines first.

const KINDS: usize = 1024;
/// The greatest merit, for or against.
const MERIT: i32 = 8192;

/// For each kind of move, how often it has lately caused a cutoff when tried.
#[derive(Clone)]
pub(super) struct History([i16; KINDS]);

impl History {
    pub(super) const EMPTY: Self = Self([0; KINDS]);
    /// Above every [`rank`](Self::rank).
    pub(super) const TOP_RANK: i16 = 2047;

    /// From -1024 to 1024.
    #[inline]
    pub(super) fn rank(&self, kind: u16) -> i16 {
        self.0[usize::from(kind) % KINDS] >> 3
    }

    /// Credits the move at `cutoff`, and blames the others that were tried.
    #[inline]
    pub(super) fn learn(
        &mut self,
        depth: u8,
        cutoff: usize,
        tried: impl Iterator<Item = (usize, u16)>,
    ) {
        for (place, kind) in tried {
            // Moving part of the way to the limit lets old results fade.
            let limit = if place == cutoff { MERIT } else { -MERIT };
            let merit = &mut self.0[usize::from(kind) % KINDS];
            *merit += ((limit - i32::from(*merit)) * i32::from(depth) / 256) as i16;
        }
    }
}

pub(super) const BATCH: usize = 16;
const NO_MOVE: i16 = i16::MIN;

/// Consecutive moves of one position, handed out from the highest rank down, with their places in
/// the game's own order. A position with more moves than fit takes several batches.
pub(super) struct Batch<Move> {
    moves: [Move; BATCH],
    kinds: [u16; BATCH],
    /// A rank above a count-down, so that the greatest names the first of the best moves.
    priorities: [i16; BATCH],
    /// A bit for each move that has been handed out.
    tried: u16,
    len: usize,
    first_place: usize,
}

impl<Move: Copy> Batch<Move> {
    /// An empty batch for the moves from `first_place` on. `filler` is never handed out.
    #[inline]
    pub(super) fn new(first_place: usize, filler: Move) -> Self {
        let (moves, kinds, priorities) = ([filler; BATCH], [0; BATCH], [NO_MOVE; BATCH]);
        Self { moves, kinds, priorities, tried: 0, len: 0, first_place }
    }

    #[inline]
    pub(super) fn add(&mut self, mv: Move, kind: u16, rank: i16) {
        let index = self.len % BATCH;
        self.len += 1;
        (self.moves[index], self.kinds[index]) = (mv, kind);
        self.priorities[index] = rank * BATCH as i16 + (BATCH - 1 - index) as i16;
    }

    /// Every move added, in the game's own order.
    #[inline]
    pub(super) fn moves(&self) -> &[Move] {
        &self.moves[..self.len]
    }

    /// Withholds one of [`moves`](Self::moves), and returns its place.
    #[inline]
    pub(super) fn remove(&mut self, index: usize) -> usize {
        self.priorities[index] = NO_MOVE;
        self.first_place + index
    }

    /// Which of [`moves`](Self::moves) comes next.
    #[inline]
    pub(super) fn peek(&self) -> Option<usize> {
        let best = self.priorities.iter().fold(NO_MOVE, |best, &priority| best.max(priority));
        (best != NO_MOVE).then_some(!best as usize % BATCH)
    }

    #[inline]
    pub(super) fn next(&mut self) -> Option<(usize, Move)> {
        let index = self.peek()?;
        self.tried |= 1 << index;
        Some((self.remove(index), self.moves[index]))
    }

    /// The place and kind of each move handed out.
    #[inline]
    pub(super) fn tried(&self) -> impl Iterator<Item = (usize, u16)> {
        let mut tried = self.tried;
        core::iter::from_fn(move || {
            let index = tried.trailing_zeros() as usize;
            tried &= tried.checked_sub(1)?;
            Some((self.first_place + index, self.kinds[index]))
        })
    }
}
