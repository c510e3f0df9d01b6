//! How far the attacker is from winning a position.

use crate::search::Estimate;

/// Costs stop growing here, so that their sums stay finite.
pub(super) const MAX_COST: f32 = 1e30;

/// What is known of the attacker's chances.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Standing {
    /// The attacker wins within this many plies.
    Won(u32),
    /// Undecided. The cost is proportional to the expected size of the rest of the proof.
    Open(f32),
    /// The attacker cannot win. Repetition is never the reason.
    Failed,
    /// The survival pass with this number has been here.
    Visited(u32),
}

impl Standing {
    pub const BITS: u32 = 26;
    /// The largest number that `Won` and `Visited` can hold.
    pub const MAX_COUNT: u32 = (1 << 24) - 1;

    /// Every 250 points in the attacker's favour halve the cost.
    #[inline]
    pub fn estimated(estimate: Estimate, attacker_moves: bool) -> Self {
        let points = if attacker_moves { estimate.get() } else { -estimate.get() };
        let points = if points < 0 { points / 2 } else { points }.clamp(-3200, 6400);
        // Subtracting from a float's exponent is a close, monotone power of two.
        Self::Open(f32::from_bits(((127 << 23) - points * ((1 << 23) / 250)) as u32))
    }

    #[inline]
    pub fn cost(self) -> f32 {
        match self {
            Self::Won(_) => 0.0,
            Self::Open(cost) => cost,
            Self::Failed | Self::Visited(_) => f32::INFINITY,
        }
    }

    /// Sorts standings from the attacker's best to its worst.
    #[inline]
    pub fn order(self) -> u32 {
        match self {
            Self::Won(plies) => plies,
            // Positive floats sort as their bits do, and the least cost is far above any count.
            _ => self.cost().to_bits(),
        }
    }

    /// The low [`Self::BITS`] bits; never zero. Costs round up, so a failure to prove a position
    /// within a threshold is remembered as one.
    pub fn pack(self) -> u32 {
        match self {
            Self::Failed => 1,
            Self::Won(plies) => 1 << 24 | plies,
            Self::Open(cost) => 2 << 24 | cost.to_bits().div_ceil(1 << 7),
            Self::Visited(pass) => 3 << 24 | pass,
        }
    }

    #[inline]
    pub fn unpack(bits: u32) -> Option<Self> {
        let count = bits & Self::MAX_COUNT;
        match bits >> 24 & 3 {
            0 => (count != 0).then_some(Self::Failed),
            1 => Some(Self::Won(count)),
            2 => Some(Self::Open(f32::from_bits(count << 7))),
            _ => Some(Self::Visited(count)),
        }
    }
}
