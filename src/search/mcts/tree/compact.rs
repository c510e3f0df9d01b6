//! Freeing nodes, in place.

use super::Search;
use crate::search::mcts::Playout;
use crate::search::mcts::node::Proof;
use crate::{Adversarial, Payoff};

impl<G: Adversarial, P: Payoff<G>, L: Playout<G>> Search<'_, G, P, L> {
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
            children_by_magnitude[node.visits.max(1).ilog2() as usize] +=
                usize::from(node.children);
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
    /// Blocks are met in order, and so after their parents. The first node of a block to be kept is
    /// marked and links to its parent, while the parent holds that node's own link.
    pub(super) fn compact(&mut self, root: usize, least_visits: u32) {
        let (mut from, mut to) = (root + 1, 1);
        self.nodes[0] = self.nodes[root];
        self.mark_children(0);
        while from < self.tree.used {
            if !self.nodes[from].is_marked {
                from += 1;
                continue;
            }
            let parent = self.nodes[from].link as usize;
            let count = usize::from(self.nodes[parent].children);
            (self.nodes[from].link, self.nodes[from].is_marked) = (self.nodes[parent].link, false);
            self.nodes[parent].link = to as u32;
            self.nodes.copy_within(from..from + count, to);
            for at in to..to + count {
                let node = &mut self.nodes[at];
                if node.children > 0 && node.visits < least_visits {
                    node.children = 0;
                    // An exact value is read from the children, so it must be found again.
                    node.proof = if node.proof == Proof::Exact { Proof::Open } else { node.proof };
                }
                self.mark_children(at);
            }
            (from, to) = (from + count, to + count);
        }
        self.tree.used = to;
    }

    fn mark_children(&mut self, parent: usize) {
        if self.nodes[parent].children == 0 {
            self.nodes[parent].link = 0;
            return;
        }
        let first = self.nodes[parent].link as usize;
        self.nodes[parent].link = self.nodes[first].link;
        (self.nodes[first].link, self.nodes[first].is_marked) = (parent as u32, true);
    }
}
