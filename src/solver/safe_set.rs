//! The search for a safe set: positions that the attacker can neither leave nor win in. That is what
//! shows a draw where play can repeat.
//!
//! A pass follows every attacking move and one defence to each, and assumes that a position it has
//! already visited is safe. If it meets no new win, the visited positions are a safe set. If it
//! does, an assumption may have been wrong, so the pass counts for nothing but the wins that it
//! found, and another begins.

use super::value::Value;
use super::worker::{NotExpanded, Worker};
use crate::search::Evaluator;
use crate::{Adversarial, Side};

/// A visit is stored under the position's key with these bits flipped, so that it never overwrites
/// the position's value. Any well-mixed number would do.
const VISIT: u64 = 0x5851_f42d_4c95_7f2d;

impl<G: Adversarial, E: Evaluator<G>> Worker<'_, '_, G, E> {
    /// Makes passes until one proves or disproves `root`, or the count of nodes reaches `pause_at`.
    /// `passes` counts them, so that each can tell its own visits in the table from older ones.
    pub fn seek_safe_set(
        &mut self,
        root: &G,
        attacker: Side,
        passes: &mut u32,
        pause_at: u64,
    ) -> Result<Value, NotExpanded> {
        while *passes < Value::MAX_COUNT {
            *passes += 1;
            if let Some(value) = self.pass(root, attacker, Value::Visited(*passes), pause_at)? {
                return Ok(value);
            }
        }
        Err(NotExpanded::OutOfMemory)
    }

    /// The root's value, or `None` if wins below it have spoilt this pass.
    fn pass(
        &mut self,
        root: &G,
        attacker: Side,
        visited: Value,
        pause_at: u64,
    ) -> Result<Option<Value>, NotExpanded> {
        let mut spoilt = false;
        self.path.restart(root, attacker);
        self.enter(0, attacker, visited, pause_at)?;
        while let Some(&frame) = self.path.frames.last() {
            match self.path.back_up(&frame) {
                won @ Value::Proved(_) => {
                    spoilt = true;
                    self.store_and_pop(&frame, won);
                }
                Value::Disproved | Value::Visited(_) => self.path.pop(visited),
                Value::Open(_) => {
                    self.meter.moves(self.path.children(&frame).len())?;
                    let best = self.path.best_child(&frame);
                    let child = &mut self.path.nodes[best];
                    match (self.table.get(child.key), self.table.get(child.key ^ VISIT)) {
                        (Some(won @ Value::Proved(_)), _) => child.value = won,
                        (_, visit) if visit == Some(visited) => child.value = visited,
                        _ => self.enter(best, attacker, visited, pause_at)?,
                    }
                }
            }
        }
        Ok(match self.path.nodes[0].value {
            won @ Value::Proved(_) => Some(won),
            _ => (!spoilt).then_some(Value::Disproved),
        })
    }

    /// Expands a node, and notes which of its children this pass has already visited.
    fn enter(
        &mut self,
        node: usize,
        attacker: Side,
        visited: Value,
        pause_at: u64,
    ) -> Result<(), NotExpanded> {
        if self.meter.budget.nodes() >= pause_at {
            return Err(NotExpanded::Stopped);
        }
        self.table.put(self.path.nodes[node].key ^ VISIT, visited, 0);
        let children = self.path.nodes.len();
        self.expand(node, attacker, f32::INFINITY)?;
        for child in &mut self.path.nodes[children..] {
            let is_open = matches!(child.value, Value::Open(_));
            if is_open && self.table.get(child.key ^ VISIT) == Some(visited) {
                child.value = visited;
            }
        }
        Ok(())
    }
}
