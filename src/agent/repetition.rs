//! Noticing that a game goes round in circles.

use crate::game::Route;
use crate::{Adversarial, Game, Key, Simulate};

/// The positions that are remembered: one for each bit of a word.
const RECENT: usize = u64::BITS as usize;
/// Play is circling if this many of them had been seen shortly before. A player who repeats a few
/// moves to gain time comes nowhere near it.
const REPEATS: u32 = 16;

/// Names positions, in a game where one that comes back is the same in every way.
pub(crate) type KeyOf<G> = Option<fn(&G) -> Key>;

/// [`Adversarial::key`], if the game has that trait.
pub(crate) fn key_of<G: Simulate>() -> KeyOf<G> {
    struct Which;

    impl<G: Game> Route<G> for Which {
        type Output = KeyOf<G>;

        fn adversarial(self) -> KeyOf<G>
        where
            G: Adversarial,
        {
            Some(G::key)
        }

        fn other(self) -> KeyOf<G> {
            None
        }
    }

    G::route(Which)
}

/// The last positions of a game.
pub(super) struct Recent {
    keys: [u64; RECENT],
    count: usize,
    /// Whether each was a repeat, with the latest in the lowest bit.
    repeats: u64,
}

impl Recent {
    pub(super) const NONE: Self = Self { keys: [0; RECENT], count: 0, repeats: 0 };

    pub(super) fn add(&mut self, key: Key) {
        let is_repeat = self.keys[..self.count.min(RECENT)].contains(&key.bits());
        self.keys[self.count % RECENT] = key.bits();
        (self.count, self.repeats) = (self.count + 1, self.repeats << 1 | u64::from(is_repeat));
    }

    pub(super) fn is_circling(&self) -> bool {
        self.repeats.count_ones() >= REPEATS
    }
}
