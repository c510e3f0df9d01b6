//! The search for a win: depth-first proof-number search on one number, the expected cost.

use super::budget::Budget;
use super::path::{Attack, Path};
use super::standing::Standing;
use crate::Adversarial;
use crate::search::Evaluator;

/// The attacker stays with a move until it looks this much dearer than the next best. Any slack
/// compounds at every ply: in Newton, 2 makes proofs several times larger.
pub(super) const PATIENCE: f32 = 1.1;

impl<E> Attack<'_, E> {
    /// Works on `root` until it is decided, its cost reaches `threshold`, or the budget pauses.
    pub fn search<G: Adversarial>(
        &mut self,
        root: &G,
        threshold: f32,
        path: &mut Path<G>,
        budget: &mut Budget<'_>,
    ) -> Standing
    where
        E: Evaluator<G>,
    {
        path.restart(root, self.attacker);
        path.push(0, self, threshold, budget.spend());
        while let Some(&frame) = path.frames.last() {
            let standing = path.back_up(&frame);
            let promising = matches!(standing, Standing::Open(cost) if cost < frame.threshold);
            if !promising || budget.is_paused() {
                self.table.put(frame.key, standing, budget.nodes() - frame.entered_at);
                budget.note(standing);
                path.pop(standing);
                continue;
            }

            let best = path.best_child(&frame);
            let others = (frame.children..path.nodes.len()).filter(|&index| index != best);
            let others = others.map(|index| path.nodes[index].standing.cost());
            let threshold = if frame.attacker_moves {
                frame.threshold.min(others.fold(f32::INFINITY, f32::min) * PATIENCE)
            } else {
                frame.threshold - others.sum::<f32>()
            };
            let (key, cost) = (path.nodes[best].key, path.nodes[best].standing.cost());
            // Rounding must not leave the child with no room.
            let threshold = threshold.max(cost * 1.01);

            path.nodes[best].standing = match self.table.get(key) {
                Some(stored) if stored.cost() == 0.0 || stored.cost() >= threshold => stored,
                // A repetition is no win along this path, but may be one along another. So it
                // is only made dear enough to turn the search away.
                _ if path.is_full() || path.frames.iter().any(|frame| frame.key == key) => {
                    Standing::Open(threshold)
                }
                _ => {
                    path.push(best, self, threshold, budget.spend());
                    continue;
                }
            };
        }
        path.nodes[0].standing
    }
}
