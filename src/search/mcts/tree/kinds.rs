//! What the search has learnt about each kind of move, wherever it is played
//! (MAST; Finnsson and Björnsson, 2008).

use super::Payoffs;
use crate::{Adversarial, Side};

/// The kinds of each side. Higher kinds share places with lower ones, which costs only strength.
const KINDS: usize = 512;
/// How many different moves are told apart in a game that names no kinds. Each is found by a scan.
const NAMED: usize = 128;
/// A merit is an average over about 500 simulations. Fewer are too noisy, and more go stale.
const LEARNING_RATE: f32 = 0.002;

#[derive(Clone)]
pub(super) struct Kinds<Move> {
    /// How much better than usual recent simulations paid when each kind was played: X's, then O's.
    merits: [f32; 2 * KINDS],
    /// A bit for each kind that the present simulation has played.
    played: [u64; 2 * KINDS / 64],
    /// The moves met so far, in a game that names no kinds. A move's place is its kind.
    named: [Option<Move>; NAMED],
}

impl<Move: Copy + Eq> Kinds<Move> {
    pub(super) fn new() -> Self {
        Self { merits: [0.0; 2 * KINDS], played: Default::default(), named: [None; NAMED] }
    }

    #[inline]
    pub(super) fn of<G: Adversarial<Move = Move>>(
        &mut self,
        game: &G,
        mv: Move,
        mover: Side,
    ) -> u16 {
        let kind = game.move_kind(mv).map_or_else(|| self.name(mv), usize::from);
        (kind % KINDS + mover as usize * KINDS) as u16
    }

    fn name(&mut self, mv: Move) -> usize {
        self.named.iter_mut().position(|named| *named.get_or_insert(mv) == mv).unwrap_or(NAMED)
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

    /// Ends a simulation. Moves the merit of every kind that was played toward its player's gain:
    /// how much more than usual the simulation paid.
    #[inline]
    pub(super) fn learn(&mut self, gains: Payoffs) {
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
