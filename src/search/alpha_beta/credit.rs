//! Whether [transposition cutoffs](super::transpositions) pay in this game.

/// Decides whether to look the moves up. That saves a third of the nodes in a game with many
/// transpositions, but elsewhere costs more than it saves. So each try spends credit, and each
/// cutoff that it finds earns some.
#[derive(Clone, Copy, Default)]
pub(super) struct Credit(i32);

impl Credit {
    /// The price of one try. Going without earns 1, so a try is still made at one position in 17.
    const PRICE: i32 = 16;
    /// A cutoff pays for seven tries for each ply that it saves, which is about the ratio of
    /// their times.
    const REWARD: i32 = 7 * Self::PRICE;
    /// Savings are capped, so that a change in the game's character is soon noticed.
    const MOST: i32 = 1000 * Self::PRICE;

    #[inline]
    pub(super) fn spend(&mut self) -> bool {
        let affordable = self.0 >= 0;
        self.0 += if affordable { -Self::PRICE } else { 1 };
        affordable
    }

    #[inline]
    pub(super) fn earn(&mut self, plies_saved: u8) {
        self.0 = (self.0 + Self::REWARD * i32::from(plies_saved)).min(Self::MOST);
    }
}
