//! Settling moves from the table before any is searched (enhanced transposition cutoffs).

use super::ordering::{BATCH, Batch};
use super::tree::{Frame, Tree};
use crate::game::after;
use crate::limits::Stopped;
use crate::search::score::{Value, WIN};
use crate::{Adversarial, Key};

/// Decides whether to look every move up in the table before searching any. That saves a third of
/// the nodes in Newton but costs more than it saves in Connect Four, so it has to pay its way.
#[derive(Default)]
pub(super) struct Credit(i32);

impl Credit {
    /// The price of one try. Going without earns 1, so a try is still made now and then.
    const PRICE: i32 = 16;

    #[inline]
    pub(super) fn spend(&mut self) -> bool {
        let affordable = self.0 >= 0;
        self.0 += if affordable { -Self::PRICE } else { 1 };
        affordable
    }

    /// A cutoff is worth seven tries for each ply of search that it saves.
    #[inline]
    fn earn(&mut self, depth: u8) {
        self.0 = (self.0 + 7 * Self::PRICE * i32::from(depth - 1)).min(1000 * Self::PRICE);
    }
}

impl<E> Tree<'_, E> {
    /// Removes the moves that the table already shows to fall short of `beta`, and stops at one
    /// that it shows to reach it. Returns the best of their values, and the place of the last.
    #[inline(never)]
    pub(super) fn recall<G: Adversarial>(
        &mut self,
        game: &G,
        batch: &mut Batch<G::Move>,
        frame: Frame,
        beta: Value,
    ) -> Result<(Value, usize), Stopped> {
        let (mut keys, mut movers) = ([Key::new(0); BATCH], [None; BATCH]);
        let count = batch.moves().len();
        for ((&mv, key), mover) in batch.moves().iter().zip(&mut keys).zip(&mut movers) {
            if let Some(next) = after(game, mv) {
                (*key, *mover) = (next.key(), next.status().turn());
            }
        }
        self.table.preload(&keys[..count]);

        let (mut best, mut place, favourite) = (-WIN, 0, batch.peek());
        for (index, (&key, &mover)) in keys[..count].iter().zip(&movers).enumerate() {
            let Some(mover) = mover else { continue };
            let (sign, goal) = if mover == frame.mover { (1, beta) } else { (-1, 1 - beta) };
            let known = self.table.get(key);
            if let Some(bound) = known.outside((goal - 1, goal), frame.depth - 1, frame.ply + 1) {
                self.budget.spend_node()?;
                self.guesses += u64::from(!bound.certain);
                (best, place) = (best.max(sign * bound.value), batch.remove(index));
                if best >= beta {
                    // The favourite would have been tried first anyway.
                    if Some(index) != favourite {
                        self.recall_credit.earn(frame.depth);
                    }
                    break;
                }
            }
        }
        Ok((best, place))
    }
}
