//! Keeping the tree from one move to the next.

use super::Search;
use crate::game::after;
use crate::search::mcts::Playout;
use crate::search::mcts::node::{Node, Proof};
use crate::search::mcts::statistics::Moments;
use crate::{Adversarial, Payoff, Rng};

/// How many moves are replayed in looking for the new position, so that a miss costs little.
const MOST_REPLAYS: u32 = 20_000;
/// Two plies is the usual distance to the next search; more allow for sides that move again.
const MOST_PLIES: u8 = 8;

impl<G: Adversarial, P: Payoff<G>, L: Playout<G>> Search<'_, '_, G, P, L> {
    /// Makes `game` the root, with the part of the tree that lies below it.
    pub(super) fn move_root_to(&mut self, game: &G, seed: u64) {
        let is_same = self.tree.root.as_ref() == Some(game);
        // A proof may pass through its own root. Going on from there is what makes progress.
        let is_won = self.tree.used > 0 && matches!(self.nodes[0].proof, Proof::Won(_));
        if is_same && !is_won {
            return;
        }
        let found = self.find(game);
        if !is_same {
            (self.tree.root, self.tree.simulations, self.tree.refinements) =
                (Some(game.clone()), 0, 0);
            *self.rng = Rng::quick(seed);
            self.tree.payoffs.iter_mut().for_each(Moments::fade);
            self.tree.margins.fade();
            self.tree.shape.fade();
            self.tree.worth.new_root();
        }
        match found {
            Some(at) if !is_same || rank(&self.nodes[at]) > rank(&self.nodes[0]) => {
                self.compact(at, 0)
            }
            _ if is_same => {}
            _ => self.plant(game),
        }
    }

    /// Starts a new tree.
    fn plant(&mut self, game: &G) {
        self.tree.used = 0;
        let (Some(mover), Some(root)) = (game.status().turn(), self.nodes.first_mut()) else {
            return;
        };
        (*root, self.tree.used) = (Node::EMPTY, 1);
        if !self.add_children(0, game, mover) {
            self.tree.used = 0;
            return;
        }
        // Untried moves are taken in order, and a short search should not always try the same ones.
        self.rng.shuffle(&mut self.nodes[1..self.tree.used]);
        let Some(win) = self.tree.for_result.then(|| game.winning_move()).flatten() else { return };
        // The win may be listed under another move that reaches the same position.
        let end = after(game, win);
        let rewards = end.as_ref().map(|end| self.final_rewards(end)).unwrap_or_default();
        let children = &mut self.nodes[1..self.tree.used];
        if let Some(child) =
            children.iter_mut().find(|child| child.mv.and_then(|mv| after(game, mv)) == end)
        {
            child.mean = rewards[mover as usize];
            child.prove_won(mover, 0);
            self.nodes[0].prove_won(mover, 1);
        }
    }

    /// The best node with children that stands for `game`, among the nearest that do.
    fn find(&mut self, game: &G) -> Option<usize> {
        let root = self.tree.root.as_ref().filter(|_| self.tree.used > 0)?;
        let (nodes, budget) = (&*self.nodes, &mut *self.budget);
        let (mut found, mut replays) = (None, 0..MOST_REPLAYS);
        let mut may_replay = || replays.next().is_some() && budget.work(1).is_ok();
        for plies in (2..=MOST_PLIES).step_by(2) {
            walk(nodes, 0, root, plies, &mut may_replay, &mut |at, position| {
                if position == game
                    && found.is_none_or(|best| rank(&nodes[at]) > rank(&nodes[best]))
                {
                    found = Some(at);
                }
            });
            // A proof of the old root may hold a proof of this position a little further down.
            if found
                .is_some_and(|at| nodes[at].proof != Proof::Open || nodes[0].proof == Proof::Open)
            {
                break;
            }
        }
        found
    }
}

/// Prefers a short proof to a long one, and any to many visits.
fn rank<Move>(node: &Node<Move>) -> (Option<u8>, u32) {
    ((node.proof != Proof::Open).then_some(u8::MAX - node.plies), node.visits)
}

/// Visits every node with children within `plies` below `at`.
fn walk<G: Adversarial>(
    nodes: &[Node<G::Move>],
    at: usize,
    game: &G,
    plies: u8,
    may_replay: &mut impl FnMut() -> bool,
    visit: &mut impl FnMut(usize, &G),
) {
    for index in nodes[at].block().filter(|&index| nodes[index].children > 0) {
        if !may_replay() {
            return;
        }
        let Some(next) = nodes[index].mv.and_then(|mv| after(game, mv)) else { continue };
        visit(index, &next);
        if plies > 1 {
            walk(nodes, index, &next, plies - 1, may_replay, visit);
        }
    }
}
