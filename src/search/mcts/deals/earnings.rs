//! The tie-break of a game for points: how soon they come.
//!
//! What a playout scores in its first plies owes much to the move that began it, and what it scores
//! later is mostly the luck of random moves.

/// Points count this much less for each ply that they are away, and so half as much after 15.
const DISCOUNT: f32 = 0.955;

/// The viewer's points in one simulation, discounted.
#[derive(Clone, Copy)]
pub(super) struct Earnings {
    pub(super) total: f32,
    banked: f32,
    weight: f32,
}

impl Earnings {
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
