//! Searching the moves of one position that a first look did not settle.

use super::super::ordering::{BATCH, Batch};
use super::frame::Frame;
use super::search::{Answer, Search};
use super::solution::SolveError;
use crate::game::after;
use crate::limits::Claims;
use crate::search::Evaluator;
use crate::search::score::{Value, WIN};
use crate::{Adversarial, Key, Side};

/// A batch of moves, and what is known of the positions that they lead to.
pub(super) struct Children<Move> {
    batch: Batch<Move>,
    /// Each move's index among all those of its position.
    indices: [usize; BATCH],
    keys: [Key; BATCH],
    movers: [Side; BATCH],
}

impl<Move: Copy> Children<Move> {
    /// No children. The arguments only fill the empty places.
    #[inline(always)]
    pub(super) fn new(mv: Move, mover: Side) -> Self {
        let (indices, keys, movers) = ([0; BATCH], [Key::new(0); BATCH], [mover; BATCH]);
        Self { batch: Batch::new(mv), indices, keys, movers }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, mv: Move, index: usize, key: Key, mover: Side, rank: i16) {
        let offset = self.batch.moves().len() % BATCH;
        (self.indices[offset], self.keys[offset], self.movers[offset]) = (index, key, mover);
        self.batch.add(mv, 0, rank);
    }
}

impl<E, const POINTS: bool> Search<'_, '_, E, POINTS> {
    /// Looks every child up in the table, and then searches the rest from the highest rank down,
    /// until one reaches beta.
    #[inline(always)]
    pub(super) fn try_children<G: Adversarial>(
        &mut self,
        game: &G,
        Children { batch, indices, keys, movers }: &mut Children<G::Move>,
        key: Key,
        frame: Frame,
    ) -> Result<Answer, SolveError>
    where
        E: Evaluator<G>,
    {
        let cutoff = |value, offset: usize| Ok(Answer { value, best_move: Some(indices[offset]) });
        let (count, mut best) = (batch.moves().len(), -WIN);
        let entries = self.worker.table.get_all(self.region(frame.ply + 1), &keys[..count]);
        for (offset, &entry) in entries[..count].iter().enumerate() {
            let child = frame.next(movers[offset]);
            let Some(value) = child.settled_by(entry) else { continue };
            best = best.max(child.for_side(frame.mover, value));
            if best >= frame.beta {
                return cutoff(best, offset);
            }
            batch.remove(offset);
        }

        let claims = self.worker.claims.filter(|_| self.is_far(frame.ply + 1));
        while let Some(offset) = batch.peek() {
            // Threads search the first move together, as it is likely to be the only one needed.
            let claims = claims.filter(|_| best != -WIN);
            if let Some(claims) = claims {
                // Only the root's move is read, so any will do for another thread's cutoff.
                let known = self.look_up(key, frame).filter(|_| frame.ply > 0);
                if let Some(value) = known.filter(|&value| value >= frame.beta) {
                    return cutoff(value, offset);
                } else if claims.is_taken(keys[offset].bits()) && batch.put_off(offset) {
                    continue;
                }
            }
            batch.remove(offset);
            let Some(next) = after(game, batch.get(offset)) else { continue };
            let child = frame.next(movers[offset]);
            let value = match claims {
                Some(claims) => self.claim_and_search(claims, &next, keys[offset], child)?,
                None => self.answer(&next, keys[offset], child)?.value,
            };
            best = best.max(child.for_side(frame.mover, value));
            if best >= frame.beta {
                return cutoff(best, offset);
            }
        }
        Ok(Answer { value: best, best_move: None })
    }

    /// Searches a position that another thread has not settled meanwhile.
    fn claim_and_search<G: Adversarial>(
        &mut self,
        claims: Claims<'_>,
        game: &G,
        key: Key,
        frame: Frame,
    ) -> Result<Value, SolveError>
    where
        E: Evaluator<G>,
    {
        if let Some(value) = self.look_up(key, frame) {
            return Ok(value);
        }
        claims.claim(key.bits());
        let answer = self.answer(game, key, frame);
        claims.release(key.bits());
        Ok(answer?.value)
    }

    fn look_up(&self, key: Key, frame: Frame) -> Option<Value> {
        frame.settled_by(self.worker.table.get(self.region(frame.ply), key))
    }
}
