//! What is known of the attacker's chances in one position.

use crate::search::Estimate;

/// Costs stop growing here, so that their sums stay finite in an `f32`.
pub(super) const MAX_COST: f32 = 1e30;
/// The points of advantage that halve a cost. Transpositions make a real proof grow far more slowly
/// than its tree: an evaluator that gives 100 points for each doubling of the tree needs about half
/// as many nodes with this scale as with its own.
const POINTS_PER_HALVING: i32 = 250;
/// Advantage beyond this counts for no more, so that no single estimate swamps a sum of costs.
const MAX_POINTS: i32 = 6400;

/// The value of a position to the attacker, the side that the search is trying to prove wins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Value {
    /// The attacker wins within this many plies.
    Proved(u32),
    /// Undecided, at this cost. The cost is the position's proof number, in arbitrary units: the
    /// expected size of the rest of the proof.
    Open(f32),
    /// The attacker cannot win. Repetition is never the reason.
    Disproved,
    /// The safe-set pass with this number has been here.
    Visited(u32),
}

impl Value {
    /// A packed value has two bits for its kind, above 24 for its count or cost.
    pub const BITS: u32 = 26;
    /// The largest number that `Proved` and `Visited` can hold.
    pub const MAX_COUNT: u32 = (1 << 24) - 1;

    /// The cost of a position that has not been expanded. An even position costs 1.
    #[inline]
    pub fn estimated(estimate: Estimate, attacker_moves: bool) -> Self {
        const EXPONENT_UNIT: i32 = 1 << (f32::MANTISSA_DIGITS - 1);
        let points = if attacker_moves { estimate.get() } else { -estimate.get() };
        let points = points.clamp(-MAX_POINTS, MAX_POINTS);
        // A disadvantage says how soon the attacker may lose, which matters less to the cost.
        let points = if points < 0 { points / 2 } else { points };
        // Subtracting from a float's exponent is a close, monotone power of two.
        let bits = 1f32.to_bits() as i32 - points * (EXPONENT_UNIT / POINTS_PER_HALVING);
        Self::Open(f32::from_bits(bits as u32))
    }

    #[inline]
    pub fn cost(self) -> f32 {
        match self {
            Self::Proved(_) => 0.0,
            Self::Open(cost) => cost,
            Self::Disproved | Self::Visited(_) => f32::INFINITY,
        }
    }

    /// Whether a move to a position of this value settles the position that it is played from.
    #[inline]
    pub fn settles_parent(self, attacker_moves: bool) -> bool {
        match self {
            Self::Proved(_) => attacker_moves,
            Self::Disproved => !attacker_moves,
            Self::Open(_) | Self::Visited(_) => false,
        }
    }

    /// Sorts values from the attacker's best to its worst.
    #[inline]
    pub fn order(self) -> u32 {
        match self {
            Self::Proved(plies) => plies,
            // Positive floats sort as their bits do, and the least cost is far above any count.
            _ => self.cost().to_bits(),
        }
    }

    /// The low [`Self::BITS`] bits; never zero. Checkpoints store this form. Costs round up, so a
    /// failure to prove a position within a threshold is remembered as one.
    #[inline]
    pub fn pack(self) -> u32 {
        match self {
            Self::Disproved => 1,
            Self::Proved(plies) => 1 << 24 | plies,
            Self::Open(cost) => 2 << 24 | cost.to_bits().div_ceil(1 << 7),
            Self::Visited(pass) => 3 << 24 | pass,
        }
    }

    #[inline]
    pub fn unpack(bits: u32) -> Option<Self> {
        let count = bits & Self::MAX_COUNT;
        match bits >> 24 & 3 {
            0 => (count != 0).then_some(Self::Disproved),
            1 => Some(Self::Proved(count)),
            2 => Some(Self::Open(f32::from_bits(count << 7))),
            _ => Some(Self::Visited(count)),
        }
    }
}
