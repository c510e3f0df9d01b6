//! The search for a win: depth-first proof-number search (Nagai's df-pn), on proof numbers alone
//! and with an evaluator's estimates at the leaves.

use super::path::Frame;
use super::value::Value;
use super::worker::{NotExpanded, Worker};
use crate::search::Evaluator;
use crate::{Adversarial, Side};

/// The attacker stays with a move until it costs this many times the next best: the 1 + ε trick of
/// Pawlewicz and Lew. The slack compounds at every ply, so 2 makes proofs several times larger.
pub(super) const SWITCH_RATIO: f32 = 1.1;
/// A child may always grow by this much. Less could be lost when its cost is rounded for the table.
const LEAST_GROWTH: f32 = 1.01;
/// Nodes between looks at what other threads have found. A look costs about as much as one node.
const REVIEW_INTERVAL: u64 = 128;

impl<G: Adversarial, E: Evaluator<G>> Worker<'_, '_, G, E> {
    /// Works on `root` until it is decided, its cost reaches `threshold`, the count of nodes
    /// reaches `pause_at` or the budget is spent. Returns its value.
    pub fn seek_win(
        &mut self,
        root: &G,
        attacker: Side,
        threshold: f32,
        pause_at: u64,
    ) -> Result<Value, NotExpanded> {
        self.path.restart(root, attacker);
        self.expand(0, attacker, threshold)?;
        let mut next_review = self.meter.budget.nodes() + REVIEW_INTERVAL;
        while let Some(&frame) = self.path.frames.last() {
            let value = self.path.back_up(&frame);
            let goes_on = matches!(value, Value::Open(cost) if cost < frame.threshold)
                && self.meter.moves(self.path.children(&frame).len()).is_ok()
                && self.meter.budget.nodes() < pause_at
                && !self.meter.budget.is_stopped();
            if goes_on {
                let child = self.choose_child(&frame);
                self.visit(child, attacker, self.threshold_for(child, &frame));
            } else {
                self.store_and_pop(&frame, value);
            }
            if self.claims.is_some() && self.meter.budget.nodes() >= next_review {
                next_review += REVIEW_INTERVAL;
                self.leave_needless_line();
            }
        }
        Ok(self.path.nodes[0].value)
    }

    /// Goes back to before the first position on the path that another thread has finished with.
    /// Without this, two threads take half as many nodes again as one.
    fn leave_needless_line(&mut self) {
        let finished = self.path.frames.iter().skip(1).find_map(|frame| {
            let stored = self.table.get(frame.key)?;
            ends_search(stored, frame.threshold).then_some((frame.node, stored))
        });
        let Some((node, stored)) = finished else { return };
        while let Some(&frame) = self.path.frames.last() {
            if frame.node == node {
                return self.pop(&frame, stored);
            }
            self.store_and_pop(&frame, self.path.back_up(&frame));
        }
    }

    /// Every defence must be answered, so threads that meet at the defender's turn share them out.
    #[inline]
    fn choose_child(&self, frame: &Frame) -> usize {
        let (nodes, best) = (&self.path.nodes, self.path.best_child(frame));
        match self.claims {
            Some(claims) if !frame.attacker_moves && claims.is_taken(nodes[best].key) => {
                let is_free = |&child: &usize| {
                    matches!(nodes[child].value, Value::Open(_))
                        && !claims.is_taken(nodes[child].key)
                };
                let free = (frame.children..nodes.len()).filter(is_free);
                free.max_by_key(|&child| nodes[child].value.order()).unwrap_or(best)
            }
            _ => best,
        }
    }

    /// The cost at which a child stops being the right one to work on.
    #[inline]
    fn threshold_for(&self, child: usize, frame: &Frame) -> f32 {
        let cost = |index: usize| self.path.nodes[index].value.cost();
        let siblings = (frame.children..self.path.nodes.len()).filter(|&index| index != child);
        let threshold = if frame.attacker_moves {
            frame.threshold.min(siblings.map(cost).fold(f32::INFINITY, f32::min) * SWITCH_RATIO)
        } else {
            frame.threshold - siblings.map(cost).sum::<f32>()
        };
        threshold.max(cost(child) * LEAST_GROWTH)
    }

    /// Expands a child, unless the table has since learnt enough about it.
    #[inline]
    fn visit(&mut self, child: usize, attacker: Side, threshold: f32) {
        let key = self.path.nodes[child].key;
        self.path.nodes[child].value = match self.table.get(key) {
            Some(stored) if ends_search(stored, threshold) => stored,
            // A repetition is no win along this path, but may be one along another. So it is only
            // made dear enough to turn the search away.
            _ if self.path.contains(key) => Value::Open(threshold),
            _ => match self.expand(child, attacker, threshold) {
                Ok(()) => return self.claims.iter().for_each(|claims| claims.claim(key)),
                Err(NotExpanded::Stopped) => return,
                Err(NotExpanded::OutOfMemory) => Value::Open(threshold),
            },
        };
    }
}

/// Whether a position of this value needs no more work under this threshold.
#[inline]
fn ends_search(value: Value, threshold: f32) -> bool {
    matches!(value, Value::Proved(_)) || value.cost() >= threshold
}
