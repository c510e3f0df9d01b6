//! Adding a leaf's moves to the tree.

use super::{Payoffs, Search, shared};
use crate::game::{after, loses_by};
use crate::search::mcts::Playout;
use crate::search::mcts::node::{Node, Proof};
use crate::{Adversarial, Payoff, Side};

/// A new child starts with its kind's merit, which counts for this many borrowed results: enough
/// to order the first visits, and soon outweighed.
const PRIOR_VISITS: u16 = 10;

impl<G: Adversarial, P: Payoff<G>, L: Playout<G>> Search<'_, G, P, L> {
    /// Whether a leaf has been visited often enough to be worth its children.
    #[inline]
    pub(super) fn is_ripe(&self, at: usize) -> bool {
        self.nodes[at].visits >= self.style.ripeness
    }

    /// Gives a leaf its children, or proves it won. Returns false if they do not fit.
    // Inlined, its work is hoisted into every step of the descent, which costs a fifth of the speed.
    #[inline(never)]
    pub(super) fn expand(&mut self, at: usize, game: &G, mover: Side) -> bool {
        if P::IS_RESULT && game.winning_move().is_some() {
            self.nodes[at].prove_won(mover, 1);
            return true;
        }
        if !self.add_children(at, game, mover) {
            return false;
        }
        if self.style.is_tactical || L::ESTIMATES {
            self.look_at_children(at, game, mover);
        }
        true
    }

    pub(super) fn add_children(&mut self, at: usize, game: &G, mover: Side) -> bool {
        let first = self.tree.used;
        let room = &mut self.nodes[first..];
        let mut count = 0;
        for mv in game.distinct_moves() {
            let Some(node) = room.get_mut(count).filter(|_| count < u16::MAX.into()) else {
                return false;
            };
            *node = Node { mover, ..Node::untried(mv) };
            if L::IS_BUILT_IN {
                node.kind = self.tree.kinds.of(game, mv, mover);
                let prior =
                    self.tree.payoffs[mover as usize].mean + self.tree.kinds.merit(node.kind);
                // A new root has no payoffs to go by.
                node.amaf_visits = if at == 0 { 0 } else { PRIOR_VISITS };
                node.amaf_total = prior * f32::from(node.amaf_visits);
            }
            count += 1;
        }
        self.tree.used += count;
        (self.nodes[at].link, self.nodes[at].children) = (first as u32, count as u16);
        count > 0
    }

    /// Spares simulations by finding the children that lose at once, and evaluating the rest.
    pub(super) fn look_at_children(&mut self, at: usize, game: &G, mover: Side) {
        let block = self.nodes[at].block();
        for child in &mut self.nodes[block.clone()] {
            let Some(next) = child.mv.and_then(|mv| after(game, mv)) else { continue };
            if let Some(plies) = P::IS_RESULT.then(|| loses_by(&next, mover)).flatten() {
                child.prove_won(mover.opponent(), plies);
            } else if let Some(side) = next.status().turn().filter(|_| L::ESTIMATES) {
                child.record(shared(side, self.playout.estimate(&next))[mover as usize]);
            }
        }
        self.prove_if_all_lost(at);
    }

    /// The payoffs of the child that the evaluator likes best.
    pub(super) fn best_estimate(&self, at: usize, mover: Side) -> Payoffs {
        // Only a move that draws at once is left without an estimate.
        let is_draw = |child: &Node<_>| child.visits == 0 && child.proof == Proof::Open;
        let children = self.nodes[self.nodes[at].block()].iter();
        let means = children.map(|child| if is_draw(child) { 0.5 } else { child.mean });
        shared(mover, means.fold(0.0, f32::max))
    }
}
