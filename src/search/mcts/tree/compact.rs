//! Freeing nodes, in place.

use super::Search;
use crate::search::mcts::Playout;
use crate::{Adversarial, Payoff};

impl<G: Adversarial, P: Payoff<G>, L: Playout<G>> Search<'_, '_, G, P, L> {
    /// When memory is nearly full, frees half of it by taking the least visited nodes' children.
    #[inline]
    pub(super) fn make_room(&mut self) {
        self.tree.until_pruning = self.tree.until_pruning.saturating_sub(1);
        let capacity = self.nodes.len();
        if self.tree.used >= capacity - capacity / 16 && self.tree.until_pruning == 0 {
            self.prune();
        }
    }

    #[cold]
    fn prune(&mut self) {
        let mut children_by_magnitude = [0; u32::BITS as usize];
        for node in &self.nodes[1..self.tree.used] {
            children_by_magnitude[node.visits.max(1).ilog2() as usize] += node.children as usize;
        }
        let mut kept = 0;
        let too_many = children_by_magnitude.iter().rposition(|children| {
            kept += children;
            kept > self.nodes.len() / 2
        });
        self.compact(0, 2u32.saturating_pow(too_many.map_or(0, |magnitude| magnitude as u32 + 1)));
        // If little was freed, pruning again at once would take all the time.
        self.tree.until_pruning = self.nodes.len() / 64;
    }

    /// Makes `root` the root, drops the children of nodes with fewer than `least_visits`, and
    /// slides what is left to the front.
    ///
    /// Blocks are met in order, and so after their parents. A block that moves must tell its parent,
    /// and there is no spare memory to say where that is. So until a block is met, its first node
    /// is marked and points back, while the parent holds that node's own link:
    ///
    /// ```text
    /// before and after:   parent --> first child --> grandchildren
    /// while marked:       parent <-- first child
    ///                       '----------------------> grandchildren
    /// ```
    pub(super) fn compact(&mut self, root: usize, least_visits: u32) {
        let (mut from, mut to) = (root + 1, 1);
        self.nodes[0] = self.nodes[root];
        self.mark_children(0);
        while from < self.tree.used {
            if !self.nodes[from].is_marked {
                from += 1;
                continue;
            }
            let parent = self.nodes[from].first_child as usize;
            let count = self.nodes[parent].children as usize;
            (self.nodes[from].first_child, self.nodes[from].is_marked) =
                (self.nodes[parent].first_child, false);
            self.nodes[parent].first_child = to as u32;
            self.nodes.copy_within(from..from + count, to);
            for at in to..to + count {
                let node = &mut self.nodes[at];
                if node.children > 0 && node.visits < least_visits {
                    node.children = 0;
                }
                self.mark_children(at);
            }
            (from, to) = (from + count, to + count);
        }
        self.tree.used = to;
    }

    fn mark_children(&mut self, parent: usize) {
        if self.nodes[parent].children == 0 {
            self.nodes[parent].first_child = 0;
            return;
        }
        let first = self.nodes[parent].first_child as usize;
        self.nodes[parent].first_child = self.nodes[first].first_child;
        (self.nodes[first].first_child, self.nodes[first].is_marked) = (parent as u32, true);
    }
}
