//! The moves of playouts, learnt from the playouts themselves.
//!
//! A move's *preference* is the sum of two weights: one for the move, and one for how far its
//! number lies from an *anchor*, which is usually the move before it. So a policy can learn to
//! play a card just above the last, whichever cards those are. Preferences are the logarithms of
//! how likely moves are. They follow the policy gradient (Williams, 1992), which compares a move
//! only with those that could have been made instead, and so gives no credit for the position.

use core::hash::Hash;

use crate::float::sqrt;
use crate::search::mcts::hashing::{combine, number_of, place};

/// The weights for moves, which all teams share out. Moves that collide cost only strength.
const MOVES: usize = 1024;
/// Moves that are further than this from the anchor count as this far: a little more than a suit.
const REACH: i64 = 16;
const WEIGHTS: usize = MOVES + 2 * REACH as usize + 1;
/// At twice this rate, weights wander so far that playouts mislead more than uniform ones.
const LEARNING_RATE: f32 = 0.015;
/// A sum of gradients within this many standard deviations of zero is put down to chance.
const CHANCE: f32 = 1.0;
/// A gradient lasts for about 4,000 more, or a few short searches, as the position moves on.
const FORGETTING: f32 = 0.000_25;

/// What a move's preference depends on, beside the move.
#[derive(Clone, Copy, Default)]
pub(super) struct Situation {
    /// Partners share what they learn.
    pub(super) team: u64,
    pub(super) anchor: u64,
}

/// The places of a move's two weights.
#[derive(Clone, Copy, Default)]
pub(super) struct Traits([u16; 2]);

impl Situation {
    #[inline(always)]
    pub(super) fn traits(self, mv: u64) -> Traits {
        let offset = (mv.wrapping_sub(self.anchor) as i64).clamp(-REACH, REACH) + REACH;
        let own = place(mv.wrapping_add(combine(0, self.team)), MOVES);
        Traits([own as u16, MOVES as u16 + offset as u16])
    }
}

/// A move that the policy made, and the one that it would have made otherwise.
#[derive(Clone, Copy, Default)]
pub(super) struct Choice {
    made: Traits,
    rival: Traits,
}

/// About what share of these choices are of different moves, if there are any.
pub(super) fn variety(choices: impl ExactSizeIterator<Item = Choice>) -> Option<f32> {
    let count = choices.len();
    let seen = choices.fold(0u128, |seen, choice| seen | 1 << (choice.made.0[0] % 128));
    (count > 0).then(|| seen.count_ones() as f32 / count as f32)
}

#[derive(Clone)]
pub(super) struct Policy {
    weights: [f32; WEIGHTS],
    /// For each weight, the sum of its gradients and the sum of their squares.
    evidence: [[f32; 2]; WEIGHTS],
}

impl Policy {
    pub(super) fn new() -> Self {
        Self { weights: [0.0; WEIGHTS], evidence: [[0.0; 2]; WEIGHTS] }
    }

    #[inline(always)]
    pub(super) fn preference(&self, Traits([own, offset]): Traits) -> f32 {
        self.weights[usize::from(own)] + self.weights[usize::from(offset)]
    }

    /// The move with the most preference and [`luck`]. There is no choice if it is the only one.
    #[inline(always)]
    pub(super) fn draw<Move: Copy + Hash>(
        &self,
        situation: Situation,
        mut moves: impl Iterator<Item = Move>,
        seed: u64,
    ) -> Option<(Move, Option<Choice>)> {
        let scored = |mv: Move| {
            let number = number_of(&mv);
            (self.preference(situation.traits(number)) + luck(seed, number), mv)
        };
        let first = scored(moves.next()?);
        let (best, second) =
            moves.map(scored).fold((first, (f32::MIN, first.1)), |(best, second), next| {
                let (winner, loser) = if next.0 > best.0 { (next, best) } else { (best, next) };
                (winner, if loser.0 > second.0 { loser } else { second })
            });
        let [made, rival] = [best, second].map(|(_, mv)| situation.traits(number_of(&mv)));
        Some((best.1, (second.0 > f32::MIN).then_some(Choice { made, rival })))
    }

    /// `gain` is how much more than usual the playout paid, in standard deviations.
    #[inline]
    pub(super) fn learn(&mut self, Choice { made, rival }: Choice, gain: f32) {
        let lead = self.preference(made) - self.preference(rival);
        // About the chance that the rival had of being made instead.
        let surprise = 0.5 - 0.5 * lead / (1.0 + lead.abs());
        for (&made, &rival) in made.0.iter().zip(&rival.0).filter(|(made, rival)| made != rival) {
            self.add_gradient(made.into(), gain * surprise);
            self.add_gradient(rival.into(), -gain * surprise);
        }
    }

    /// A weight is the part of its gradients' sum that is too large to be chance (regularised dual
    /// averaging; Xiao, 2010). So where no kind of move is better, playouts stay uniform.
    #[inline]
    fn add_gradient(&mut self, at: usize, gradient: f32) {
        let [sum, squares] = &mut self.evidence[at];
        *sum += gradient - FORGETTING * *sum;
        *squares += gradient * gradient - 2.0 * FORGETTING * *squares;
        let chance = CHANCE * sqrt(*squares);
        self.weights[at] = LEARNING_RATE * (*sum - sum.min(chance).max(-chance));
    }
}

/// About an exponential random number, which `seed` fixes for each move. So two simulations of one
/// deal tend to make the same moves wherever they can.
#[inline(always)]
pub(super) fn luck(seed: u64, mv: u64) -> f32 {
    const LARGEST: f32 = (1 << 24) as f32;
    const PER_BIT: f32 = core::f32::consts::LN_2 / (1 << 23) as f32;
    let uniform = ((combine(seed, mv) >> 40) as u32 + 1) as f32;
    // A float's bits are nearly its logarithm.
    (LARGEST.to_bits() - uniform.to_bits()) as f32 * PER_BIT
}
