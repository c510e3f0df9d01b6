//! Passing a simulation's rewards, and any proof, up the tree.

use super::select::contenders;
use super::{Rewards, Search};
use crate::search::mcts::Playout;
use crate::search::mcts::node::Proof;
use crate::{Adversarial, Payoff};

impl<G: Adversarial, P: Payoff<G>, L: Playout<G>> Search<'_, '_, G, P, L> {
    #[inline]
    pub(super) fn back_up(&mut self, path: &[u32], rewards: Rewards) {
        let mut solved_child = None;
        for at in path.iter().rev().map(|&at| at as usize) {
            if let Some(child) = solved_child.filter(|_| self.nodes[at].proof == Proof::Open) {
                self.prove_from(at, child);
            }
            if Self::LEARNS {
                self.credit_played_kinds(at, rewards);
                self.back_up_lead(at);
            }
            let node = &mut self.nodes[at];
            match node.proof {
                Proof::Exact => node.record(node.mean),
                _ => node.record(rewards[node.mover as usize]),
            }
            solved_child = (node.proof != Proof::Open).then_some(at);
        }
        if Self::LEARNS || !self.tree.for_result {
            let gains = [0, 1].map(|side| {
                self.tree.payoffs[side].add(rewards[side].payoff);
                rewards[side].payoff - self.tree.payoffs[side].mean
            });
            self.tree.policy.learn(gains);
        }
    }

    /// Credits each child whose move was made later in this simulation.
    #[inline]
    fn credit_played_kinds(&mut self, at: usize, rewards: Rewards) {
        let (block, kind) = (contenders(&self.nodes[at]), self.nodes[at].kind);
        for child in &mut self.nodes[block] {
            // Most unpredictable, so it is a factor and not a branch.
            let counts = self.tree.policy.was_played(child.kind)
                & (child.proof == Proof::Open)
                & (child.amaf_visits < u16::MAX);
            child.amaf_visits += u16::from(counts);
            child.amaf_total += f32::from(counts) * rewards[child.mover as usize].payoff;
        }
        if at != 0 {
            self.tree.policy.mark_played(kind);
        }
    }

    /// Makes a node's prior the lead in points that best play reaches at the edge of the tree
    /// (implicit minimax; Lanctot, Winands, Pepels and Sturtevant, 2014).
    #[inline]
    fn back_up_lead(&mut self, at: usize) {
        if !self.tree.has_margins() {
            return;
        }
        let children = &self.nodes[contenders(&self.nodes[at])];
        let Some(mover) = children.first().map(|child| child.mover) else { return };
        let best = children.iter().map(|child| child.prior).fold(f32::MIN, f32::max);
        let node = &mut self.nodes[at];
        node.prior = if node.mover == mover { best } else { -best };
    }

    /// Solves a node if that follows from one of its children having been solved.
    fn prove_from(&mut self, at: usize, child: usize) {
        let child = self.nodes[child];
        if child.proof == Proof::Won(child.mover) {
            self.nodes[at].prove_won(child.mover, child.plies.saturating_add(1));
        } else {
            self.prove_if_all_solved(at);
        }
    }

    /// For a node none of whose children is a win for its mover.
    pub(super) fn prove_if_all_solved(&mut self, at: usize) {
        let block = self.nodes[at].block();
        if block.is_empty() || self.nodes[block.clone()].iter().any(|it| it.proof == Proof::Open) {
            return;
        }
        let rank = |child: usize| (self.nodes[child].mean.payoff, self.nodes[child].plies);
        let better = |best, child| if rank(child) > rank(best) { child } else { best };
        let best = block.clone().fold(block.start, better);
        let (rewards, child) = (self.proved_rewards(best), self.nodes[best]);
        let node = &mut self.nodes[at];
        match child.proof {
            Proof::Won(winner) => node.prove_won(winner, child.plies.saturating_add(1)),
            _ => node.prove_exact(rewards[node.mover as usize]),
        }
    }
}
