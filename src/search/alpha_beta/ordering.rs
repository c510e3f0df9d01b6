//! The order in which moves are tried. The sooner a refutation comes, the less is searched.

/// The range of [`Adversarial::move_kind`](crate::Adversarial::move_kind).
const KINDS: usize = 1024;
/// The greatest merit, for or against. It is fine enough for the smallest step to count.
const MERIT: i32 = 8192;
/// A cutoff moves a merit one part in this many towards its limit, for each ply that was searched.
/// So a merit reflects the last few hundred tries near the leaves, and old results fade.
const FADING: i32 = 256;

/// The history heuristic: for each kind of move, how often it has lately caused a cutoff.
#[derive(Clone)]
pub(super) struct History([i16; KINDS]);

impl History {
    pub(super) const EMPTY: Self = Self([0; KINDS]);

    /// From -1024 to 1024, which leaves a [`Batch`] room for the index in sixteen bits.
    #[inline]
    pub(super) fn rank(&self, kind: u16) -> i16 {
        self.0[usize::from(kind) % KINDS] >> 3
    }

    /// Credits the move that caused a cutoff, and blames those that `failed` before it.
    #[inline]
    pub(super) fn learn<Move: Copy>(
        &mut self,
        batch: &Batch<Move>,
        depth: u8,
        cutoff: usize,
        failed: Offsets,
    ) {
        let mut approach = |offset: usize, limit: i32| {
            let merit = &mut self.0[usize::from(batch.kinds[offset % BATCH]) % KINDS];
            *merit += ((limit - i32::from(*merit)) * i32::from(depth) / FADING) as i16;
        };
        failed.iter().for_each(|offset| approach(offset, -MERIT));
        approach(cutoff, MERIT);
    }
}

/// Sixteen priorities fill two vector registers, and hold all the moves of most positions.
pub(super) const BATCH: usize = 16;
/// Above every rank that [`History`] gives.
pub(super) const FIRST: i16 = 2047;
/// Below every rank that [`History`] gives.
pub(super) const LAST: i16 = -2047;
const NO_MOVE: i16 = i16::MIN;

/// Consecutive moves of one position, handed out from the highest rank down. A position with more
/// moves than fit takes several batches.
pub(super) struct Batch<Move> {
    moves: [Move; BATCH],
    kinds: [u16; BATCH],
    /// A rank above a count-down, so that the greatest names the first of the best moves.
    priorities: [i16; BATCH],
    len: usize,
}

impl<Move: Copy> Batch<Move> {
    /// An empty batch. `filler` is never handed out.
    #[inline]
    pub(super) fn new(filler: Move) -> Self {
        Self { moves: [filler; BATCH], kinds: [0; BATCH], priorities: [NO_MOVE; BATCH], len: 0 }
    }

    #[inline]
    pub(super) fn add(&mut self, mv: Move, kind: u16, rank: i16) {
        let offset = self.len % BATCH;
        self.len += 1;
        (self.moves[offset], self.kinds[offset]) = (mv, kind);
        self.set_rank(offset, rank);
    }

    /// Every move added, in the game's own order. Other methods take an offset in this list.
    #[inline]
    pub(super) fn moves(&self) -> &[Move] {
        &self.moves[..self.len]
    }

    #[inline]
    pub(super) fn get(&self, offset: usize) -> Move {
        self.moves[offset % BATCH]
    }

    #[inline]
    pub(super) fn set_rank(&mut self, offset: usize, rank: i16) {
        self.priorities[offset] = rank * BATCH as i16 + (BATCH - 1 - offset) as i16;
    }

    /// Gives a move the rank [`LAST`], unless it has been put off before. Says whether it did.
    #[inline]
    pub(super) fn put_off(&mut self, offset: usize) -> bool {
        let is_first_time = self.priorities[offset] >= (LAST + 1) * BATCH as i16;
        self.set_rank(offset, LAST);
        is_first_time
    }

    #[inline]
    pub(super) fn remove(&mut self, offset: usize) {
        self.priorities[offset] = NO_MOVE;
    }

    /// The move with the highest rank.
    #[inline]
    pub(super) fn peek(&self) -> Option<usize> {
        let best = self.priorities.iter().fold(NO_MOVE, |best, &priority| best.max(priority));
        (best != NO_MOVE).then_some(!best as usize % BATCH)
    }
}

/// A set of offsets in a [`Batch`].
#[derive(Clone, Copy, Default)]
pub(super) struct Offsets(u16);

impl Offsets {
    #[inline]
    pub(super) fn insert(&mut self, offset: usize) {
        self.0 |= 1 << offset;
    }

    #[inline]
    pub(super) fn iter(mut self) -> impl Iterator<Item = usize> {
        core::iter::from_fn(move || {
            let offset = self.0.trailing_zeros() as usize;
            self.0 &= self.0.checked_sub(1)?;
            Some(offset)
        })
    }
}
