//! Enhanced transposition cutoffs: looking every move up in the table before any is searched.

use super::ordering::{BATCH, Batch};
use super::path::Node;
use super::table::Entry;
use super::tree::{Frame, Tree};
use crate::Adversarial;
use crate::game::after;
use crate::search::score::Value;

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
    fn spend(&mut self) -> bool {
        let affordable = self.0 >= 0;
        self.0 += if affordable { -Self::PRICE } else { 1 };
        affordable
    }

    #[inline]
    fn earn(&mut self, plies_saved: u8) {
        self.0 = (self.0 + Self::REWARD * i32::from(plies_saved)).min(Self::MOST);
    }
}

impl<E> Tree<'_, '_, E> {
    /// Removes the moves that the table already shows to fall short of `beta`, and says whether it
    /// shows one to reach it. Their values go into `node`.
    #[inline(always)]
    pub(super) fn settle_from_table<G: Adversarial>(
        &mut self,
        game: &G,
        batch: &mut Batch<G::Move>,
        frame: Frame,
        beta: Value,
        node: &mut Node,
    ) -> bool {
        frame.depth > 1 && self.credit.spend() && self.look_up_moves(game, batch, frame, beta, node)
    }

    #[inline(never)]
    fn look_up_moves<G: Adversarial>(
        &mut self,
        game: &G,
        batch: &mut Batch<G::Move>,
        frame: Frame,
        beta: Value,
        node: &mut Node,
    ) -> bool {
        // All the entries are read before any is used, so that the waits for memory overlap.
        let mut children = [(Entry::EMPTY, false); BATCH];
        for (&mv, child) in batch.moves().iter().zip(&mut children) {
            let Some(next) = after(game, mv) else { continue };
            let Some(mover) = next.status().turn() else { continue };
            *child = (self.worker.table.get(self.goal.key(&next)), mover == frame.mover);
        }

        let favourite = batch.peek();
        for (offset, &(known, moves_again)) in children[..batch.moves().len()].iter().enumerate() {
            let window = if moves_again { (beta - 1, beta) } else { (-beta, 1 - beta) };
            let Some(bound) = known.outside(window, frame.depth - 1, frame.ply + 1) else {
                continue;
            };
            let bound = if moves_again { bound } else { -bound };
            if bound.value >= beta {
                // The favourite would have been tried first anyway.
                if Some(offset) != favourite {
                    self.credit.earn(frame.depth - 1);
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
