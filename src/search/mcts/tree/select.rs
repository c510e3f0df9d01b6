//! Which move a simulation follows.

use super::Search;
use crate::search::mcts::Playout;
use crate::search::mcts::node::{Node, Proof};
use crate::search::mcts::statistics::curiosity;
use crate::{Adversarial, Payoff};

/// Where a solved move looks best, one simulation in this many goes to an unsolved one anyway.
/// Those can still teach something, and the position is solved once they all are.
const SOLVING_SHARE: u32 = 4;
/// An untried move has borrowed results, so it is doubted only a little more than one tried once.
const MOST_DOUBT: f32 = 1.5;

impl<G: Adversarial, P: Payoff<G>, L: Playout<G>> Search<'_, G, P, L> {
    /// The child with the highest upper confidence bound.
    #[inline]
    pub(super) fn select(&self, at: usize) -> usize {
        let parent = &self.nodes[at];
        let children = &self.nodes[parent.block()];
        // Only a new root has open children with no results, and those are tried first.
        let is_blank = |child: &Node<_>| child.amaf_visits == 0 && child.proof == Proof::Open;
        if let Some(blank) =
            (L::IS_BUILT_IN && at == 0).then(|| children.iter().position(is_blank)).flatten()
        {
            return parent.link as usize + blank;
        }
        let deviation = self.tree.deviation::<P>();
        let reach = self.style.exploration * deviation * curiosity(parent.visits);
        let bound = |child: &Node<G::Move>| match L::IS_BUILT_IN {
            true => blended_bound(child, reach, self.style.handover),
            false => child.mean + reach * child.doubt,
        };
        let mut best = argmax(children, bound);
        if children[best].proof == Proof::Exact && parent.visits % SOLVING_SHARE == 0 {
            let is_open = |child: &Node<_>| child.proof == Proof::Open;
            let open =
                argmax(children, |child| if is_open(child) { bound(child) } else { f32::MIN });
            best = if is_open(&children[open]) { open } else { best };
        }
        parent.link as usize + best
    }
}

/// Leans on what the move earned anywhere below this position until it has about `handover`
/// visits of its own (RAVE; Gelly and Silver, 2007).
#[inline]
fn blended_bound<Move>(child: &Node<Move>, reach: f32, handover: f32) -> f32 {
    // The borrowed mean counts for 1 / (1 / amaf_visits + 1 / handover) visits. Multiplied out,
    // that takes one division and no branch. A move with no results of any kind comes out as NaN.
    let borrowed = f32::from(child.amaf_visits);
    let own = child.visits as f32 * (borrowed + handover);
    let doubt = if child.doubt < MOST_DOUBT { child.doubt } else { MOST_DOUBT };
    (own * child.mean + handover * child.amaf_total) / (own + handover * borrowed) + reach * doubt
}

/// The place of the first of the nodes with the highest score. NaN is never the highest.
#[inline]
fn argmax<Move>(nodes: &[Node<Move>], score: impl Fn(&Node<Move>) -> f32) -> usize {
    let (mut best, mut highest) = (0, f32::NEG_INFINITY);
    for (index, node) in nodes.iter().enumerate() {
        let score = score(node);
        best = if score > highest { index } else { best };
        highest = if score > highest { score } else { highest };
    }
    best
}
