//! The tie-break of a game for points: how soon they come.
//!
//! What a playout scores in its first plies owes much to the move that began it, and what it scores
//! later is mostly the luck of random moves.

/// Points count this much less for each ply that they are away, and so half as much after 15.
const DISCOUNT: f32 = 0.955;
/// Points that are this many plies away count for a twentieth.
const LONG_GAME: u32 = 64;

/// The viewer's points in one simulation, discounted.
#[derive(Clone, Copy)]
pub(super) struct Earnings {
    pub(super) total: f32,
    banked: f32,
    weight: f32,
}

impl Earnings {
    /// A short game for one is often about saving up, and its playouts have little luck to leave out.
    #[inline]
    pub(super) fn suit(is_alone: bool, longest_game: u32) -> bool {
        !is_alone || longest_game >= LONG_GAME
    }

    pub(super) fn new(banked: f32) -> Self {
        Self { total: 0.0, banked, weight: 1.0 }
    }

    #[inline]
    pub(super) fn add_ply(&mut self, banked: f32) {
        self.total += self.weight * (banked - self.banked);
        // The weight stops short of the tiny floats that are slow to multiply.
        (self.banked, self.weight) = (banked, (self.weight * DISCOUNT).max(1e-20));
    }
}
