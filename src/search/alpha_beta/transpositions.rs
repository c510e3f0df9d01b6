//! Enhanced transposition cutoffs: looking every move up in the table before any is searched.

use super::ordering::{BATCH, Batch, Offsets};
use super::path::Node;
use super::tree::{Frame, Tree};
use crate::game::after;
use crate::search::score::Value;
use crate::{Adversarial, Key};

impl<G: Adversarial> Tree<'_, '_, G> {
    /// Removes the moves that the table already shows to fall short of `beta`, and says whether it
    /// shows one to reach it. Their values go into `node`.
    #[inline(always)]
    pub(super) fn settle_from_table(
        &mut self,
        game: &G,
        batch: &mut Batch<G::Move>,
        frame: Frame,
        beta: Value,
        node: &mut Node,
    ) -> bool {
        // The table holds few positions with one ply left.
        frame.depth > 2
            && self.path.credit.spend()
            && self.look_up_moves(game, batch, frame, beta, node)
    }

    #[inline(never)]
    fn look_up_moves(
        &mut self,
        game: &G,
        batch: &mut Batch<G::Move>,
        frame: Frame,
        beta: Value,
        node: &mut Node,
    ) -> bool {
        let (mut keys, mut moves_again) = ([Key::new(0); BATCH], [false; BATCH]);
        let (count, mut ongoing) = (batch.moves().len(), Offsets::default());
        for (offset, &mv) in batch.moves().iter().enumerate() {
            let Some(next) = after(game, mv) else { continue };
            let Some(mover) = next.status().turn() else { continue };
            (keys[offset], moves_again[offset]) = (self.goal.key(&next), mover == frame.mover);
            ongoing.insert(offset);
        }
        let entries = self.worker.table.get_all(self.region, &keys[..count]);

        let favourite = batch.peek();
        for offset in ongoing.iter() {
            let (known, moves_again) = (entries[offset], moves_again[offset]);
            let window = if moves_again { (beta - 1, beta) } else { (-beta, 1 - beta) };
            let Some(bound) = known.outside(window, frame.depth - 1, frame.ply + 1) else {
                continue;
            };
            let bound = if moves_again { bound } else { -bound };
            if bound.value >= beta {
                // The favourite would have been tried first anyway.
                if Some(offset) != favourite {
                    self.path.credit.earn(frame.depth - 1);
                }
                (node.best, node.best_move) = (bound, Some(node.batch_start + offset));
                return true;
            }
            node.best = node.best.max(bound);
            batch.remove(offset);
        }
        false
    }
}
