//! Passing a simulation's payoffs, and any proof, up the tree.

use super::{Payoffs, Search};
use crate::search::mcts::Playout;
use crate::search::mcts::node::Proof;
use crate::{Adversarial, Payoff};

impl<G: Adversarial, P: Payoff<G>, L: Playout<G>> Search<'_, G, P, L> {
    #[inline]
    pub(super) fn back_up(&mut self, path: &[u32], payoffs: Payoffs) {
        let mut solved_child = None;
        for at in path.iter().rev().map(|&at| at as usize) {
            if let Some(child) = solved_child.filter(|_| self.nodes[at].proof == Proof::Open) {
                self.prove_from(at, child, payoffs);
            }
            if L::IS_BUILT_IN {
                self.credit_played_kinds(at, payoffs);
            }
            let node = &mut self.nodes[at];
            node.record(payoffs[node.mover as usize]);
            solved_child = (node.proof != Proof::Open).then_some(at);
        }
        if L::IS_BUILT_IN || !P::IS_RESULT {
            let [x, o] = &mut self.tree.payoffs;
            x.add(payoffs[0]);
            o.add(payoffs[1]);
            self.tree.kinds.learn([payoffs[0] - x.mean, payoffs[1] - o.mean]);
        }
    }

    /// Credits each child whose move was made later in this simulation.
    #[inline]
    fn credit_played_kinds(&mut self, at: usize, payoffs: Payoffs) {
        let (block, kind) = (self.nodes[at].block(), self.nodes[at].kind);
        for child in &mut self.nodes[block] {
            // Most unpredictable, so it is a factor and not a branch.
            let counts = self.tree.kinds.was_played(child.kind)
                & (child.proof == Proof::Open)
                & (child.amaf_visits < u16::MAX);
            child.amaf_visits += u16::from(counts);
            child.amaf_total += f32::from(counts) * payoffs[child.mover as usize];
        }
        if at != 0 {
            self.tree.kinds.mark_played(kind);
        }
    }

    /// Solves a node if it follows from the solved child that this simulation passed through.
    fn prove_from(&mut self, at: usize, child: usize, payoffs: Payoffs) {
        let child = self.nodes[child];
        match child.proof {
            Proof::Won(winner) if winner == child.mover => {
                self.nodes[at].prove_won(winner, child.plies.saturating_add(1));
            }
            Proof::Won(_) => self.prove_if_all_lost(at),
            // If another child is better, the next simulation takes it and brings its payoffs.
            _ => {
                let mut children = self.nodes[self.nodes[at].block()].iter();
                if children.all(|other| other.proof != Proof::Open && other.mean <= child.mean) {
                    let node = &mut self.nodes[at];
                    node.prove_exact(payoffs[node.mover as usize]);
                }
            }
        }
    }

    pub(super) fn prove_if_all_lost(&mut self, at: usize) {
        let children = &self.nodes[self.nodes[at].block()];
        let Some(winner) = children.first().map(|child| child.mover.opponent()) else { return };
        let longest = children.iter().try_fold(0, |longest, child| {
            (child.proof == Proof::Won(winner)).then_some(child.plies.max(longest))
        });
        if let Some(plies) = longest {
            self.nodes[at].prove_won(winner, plies.saturating_add(1));
        }
    }
}
