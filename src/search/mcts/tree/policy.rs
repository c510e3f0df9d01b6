//! What the search has learnt about each kind of move, wherever it is played
//! (MAST; Finnsson and Björnsson, 2008).

use crate::search::mcts::hashing::{number_of, place};
use crate::{Adversarial, Side};

/// The kinds of each side. Moves that share one cost only strength.
const KINDS: usize = 1024;
/// A merit is an average over about 500 simulations. Fewer are too noisy, and more go stale.
const LEARNING_RATE: f32 = 0.002;

/// A move's kind: X's come first, and then O's.
#[inline(always)]
pub(super) fn kind_of<G: Adversarial>(game: &G, mv: G::Move, mover: Side) -> u16 {
    let hashed = || place(number_of(&mv), KINDS);
    (game.move_kind(mv).map_or_else(hashed, usize::from) % KINDS + mover as usize * KINDS) as u16
}

#[derive(Clone)]
pub(super) struct Policy {
    /// How much better than usual recent simulations paid when each kind was played.
    merits: [f32; 2 * KINDS],
    /// A bit for each kind that the present simulation has played.
    played: [u64; 2 * KINDS / 64],
}

impl Policy {
    pub(super) fn new() -> Self {
        Self { merits: [0.0; 2 * KINDS], played: Default::default() }
    }

    #[inline]
    pub(super) fn merit(&self, kind: u16) -> f32 {
        self.merits[usize::from(kind) % (2 * KINDS)]
    }

    #[inline]
    pub(super) fn mark_played(&mut self, kind: u16) {
        self.played[usize::from(kind) % (2 * KINDS) / 64] |= 1 << (kind % 64);
    }

    #[inline]
    pub(super) fn was_played(&self, kind: u16) -> bool {
        self.played[usize::from(kind) % (2 * KINDS) / 64] >> (kind % 64) & 1 == 1
    }

    /// Forgets a simulation that was stopped.
    pub(super) fn abandon(&mut self) {
        self.played = Default::default();
    }

    /// Ends a simulation. Moves the merit of every kind that was played toward its player's gain:
    /// how much more than usual the simulation paid.
    #[inline]
    pub(super) fn learn(&mut self, gains: [f32; 2]) {
        for (word, mut bits) in core::mem::take(&mut self.played).into_iter().enumerate() {
            let gain = gains[word * 64 / KINDS];
            while bits != 0 {
                let merit = &mut self.merits[word * 64 + bits.trailing_zeros() as usize];
                *merit += (gain - *merit) * LEARNING_RATE;
                bits &= bits - 1;
            }
        }
    }
}
