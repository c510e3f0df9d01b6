//! Which boards are alike.

use super::Newton;

/// A board this low has no room for an upright or a diagonal line.
pub(super) const MAX_FLAT_ROWS: u8 = 4;

impl Newton {
    /// One position that stands for all those like this one.
    ///
    /// On a low board only rows can win, so the order of the columns makes no difference. On a
    /// higher one not even the mirror image is alike, because lines are scanned in a fixed order.
    #[inline]
    pub(super) fn canonical(mut self) -> Self {
        if self.rules().rows() > MAX_FLAT_ROWS {
            return self;
        }
        let (own, other) = (self.own.to_le_bytes(), self.other.to_le_bytes());
        let mut stacks =
            [0, 1, 2, 3, 4].map(|column| u16::from_le_bytes([own[column], other[column]]));
        // A sorting network has no branches to mispredict.
        for (low, high) in [(0, 3), (1, 4), (0, 2), (1, 3), (0, 1), (2, 4), (1, 2), (3, 4), (2, 3)]
        {
            (stacks[low], stacks[high]) =
                (stacks[low].min(stacks[high]), stacks[low].max(stacks[high]));
        }
        let join = |byte: usize| {
            stacks.iter().fold(0, |all, stack| all << 8 | u64::from(stack.to_le_bytes()[byte]))
        };
        (self.own, self.other) = (join(0), join(1));
        self
    }
}
