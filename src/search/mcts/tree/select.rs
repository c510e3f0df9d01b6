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
    if child.proof != Proof::Open {
        return if matches!(child.proof, Proof::Won(_)) { f32::MIN } else { child.mean };
    }
    if child.amaf_visits == 0 {
        return f32::MAX;
    }
    let (own, borrowed) = (child.visits as f32, f32::from(child.amaf_visits));
    // The borrowed mean counts for 1 / (1 / borrowed + 1 / handover) visits.
    let (own, borrowed) = (own * (borrowed + handover), borrowed * handover);
    (own * child.mean + borrowed * child.amaf_mean) / (own + borrowed)
        + reach * child.doubt.min(MOST_DOUBT)
}

/// The place of the first of the nodes with the highest score.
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
