//! The search for a way to hold out for ever, which is what shows a draw where play can repeat.
//!
//! A pass follows every attacking move and one defence to each, and assumes that a position it
//! has already visited is safe. If it meets no new win, the visited positions form a set that
//! the attacker can neither leave nor win in. If it does, an assumption may have been wrong, so
//! the pass counts for nothing but the wins that it found.

use super::budget::Budget;
use super::path::{Attack, Path};
use super::standing::Standing;
use crate::Adversarial;
use crate::search::Evaluator;

/// Marks have keys of their own, so that they never overwrite a position's standing.
const MARK: u64 = 0x5851_f42d_4c95_7f2d;

/// How a pass ended.
pub(super) enum Pass {
    /// The root is won, or the attacker can never win it.
    Decided(Standing),
    /// The pass found wins below the root; another may decide it.
    Unsettled,
    /// Nodes or memory ran out.
    Abandoned,
}

impl<E> Attack<'_, E> {
    /// Makes one pass. `number` must differ from that of every pass with marks in the table.
    pub fn survive<G: Adversarial>(
        &mut self,
        root: &G,
        number: u32,
        path: &mut Path<G>,
        budget: &mut Budget<'_>,
    ) -> Pass
    where
        E: Evaluator<G>,
    {
        let visited = Standing::Visited(number);
        let mut found_a_win = false;
        path.restart(root, self.attacker);
        let mut entering = Some(0);
        loop {
            if let Some(node) = entering.take() {
                if budget.is_paused() || path.is_full() {
                    return Pass::Abandoned;
                }
                self.table.put(path.nodes[node].key ^ MARK, visited, 0);
                let children = path.nodes.len();
                path.push(node, self, f32::INFINITY, budget.spend());
                for child in &mut path.nodes[children..] {
                    let open = matches!(child.standing, Standing::Open(_));
                    if open && self.table.get(child.key ^ MARK) == Some(visited) {
                        child.standing = visited;
                    }
                }
            }
            let Some(&frame) = path.frames.last() else { break };
            match path.back_up(&frame) {
                won @ Standing::Won(_) => {
                    found_a_win = true;
                    self.table.put(frame.key, won, budget.nodes() - frame.entered_at);
                    budget.note(won);
                    path.pop(won);
                }
                Standing::Open(_) => {
                    let best = path.best_child(&frame);
                    let child = &mut path.nodes[best];
                    match (self.table.get(child.key), self.table.get(child.key ^ MARK)) {
                        (Some(won @ Standing::Won(_)), _) => child.standing = won,
                        (_, mark) if mark == Some(visited) => child.standing = visited,
                        _ => entering = Some(best),
                    }
                }
                Standing::Failed | Standing::Visited(_) => path.pop(visited),
            }
        }
        match path.nodes[0].standing {
            won @ Standing::Won(_) => Pass::Decided(won),
            _ if found_a_win => Pass::Unsettled,
            _ => Pass::Decided(Standing::Failed),
        }
    }
}
