//! The search of an [`Adversarial`] game: a tree of moves from the present position.
//!
//! A simulation descends by upper confidence bounds (UCT; Kocsis and Szepesvári, 2006), adds the
//! moves of the leaf that it reaches, plays the game out and backs the payoffs up. Proved wins and
//! losses are backed up too (MCTS-Solver; Winands, Björnsson and Saito, 2008).
//!
//! Node 0 is the root. A node's children are one block, which always lies after the node.

mod backup;
mod compact;
mod expand;
mod kinds;
mod playout;
mod reuse;
mod select;
mod style;
pub(super) mod tactics;

use super::Playout;
use super::node::{Node, Proof};
use super::statistics::Moments;
use crate::limits::{Budget, MAX_DEPTH};
use crate::{Adversarial, Game, Payoff, Rng, Side, Status};
use kinds::Kinds;
use style::Style;

/// What a simulation paid X and O.
type Payoffs = [f32; 2];

/// What is kept of the tree between searches, beside its nodes.
#[derive(Clone)]
pub(super) struct Tree<G: Game> {
    root: Option<G>,
    /// How many nodes are in use.
    used: usize,
    /// How many simulations must still run before the tree may be pruned again.
    until_pruning: usize,
    /// Found by the first simulation of each position.
    style: Option<Style>,
    kinds: Kinds<G::Move>,
    /// Of X's payoffs, and of O's.
    payoffs: [Moments; 2],
}

impl<G: Game> Tree<G> {
    pub(super) fn new() -> Self {
        let (kinds, payoffs) = (Kinds::new(), Default::default());
        Self { root: None, used: 0, until_pruning: 0, style: None, kinds, payoffs }
    }

    /// The position that was last searched.
    #[cfg(feature = "std")]
    pub(super) fn root(&self) -> Option<&G> {
        self.root.as_ref()
    }

    /// The root's children. There are none if they do not fit.
    pub(super) fn moves<'a>(&self, nodes: &'a [Node<G::Move>]) -> &'a [Node<G::Move>] {
        if self.used == 0 { &[] } else { &nodes[nodes[0].block()] }
    }

    /// The spread of one simulation's payoff.
    pub(super) fn deviation<P: Payoff<G>>(&self) -> f32 {
        // Payoffs that have all been equal so far may yet differ.
        let seen = || self.payoffs[0].deviation().max(self.payoffs[1].deviation());
        if P::IS_RESULT { 0.5 } else { Some(seen()).filter(|&seen| seen > 0.0).unwrap_or(1.0) }
    }
}

/// One call's work on a tree.
pub(super) struct Search<'a, G: Game, P, L> {
    tree: &'a mut Tree<G>,
    nodes: &'a mut [Node<G::Move>],
    payoff: &'a P,
    playout: &'a L,
    rng: &'a mut Rng,
    style: Style,
}

impl<'a, G: Adversarial, P: Payoff<G>, L: Playout<G>> Search<'a, G, P, L> {
    pub(super) fn new(
        tree: &'a mut Tree<G>,
        nodes: &'a mut [Node<G::Move>],
        payoff: &'a P,
        playout: &'a L,
        rng: &'a mut Rng,
    ) -> Self {
        Self { tree, nodes, payoff, playout, rng, style: Style::PLAIN }
    }

    /// Simulates until a limit is reached or the position is solved.
    pub(super) fn run(mut self, root: &G, seed: u64, budget: &mut Budget<'_>) {
        self.move_root_to(root, seed);
        let mut path = [0; MAX_DEPTH as usize + 1];
        let path = &mut path[..=budget.max_depth().max(1).into()];
        while self.is_undecided() && budget.spend_node().is_ok() {
            let fit = || Style::fit::<G, P, L>(root, self.rng);
            self.style = *self.tree.style.get_or_insert_with(fit);
            self.simulate(root.clone(), path);
        }
    }

    fn is_undecided(&self) -> bool {
        self.tree.used > 0 && self.nodes[0].proof == Proof::Open
    }

    /// `path` has room for the index of every node that the simulation may pass.
    #[inline]
    fn simulate(&mut self, mut game: G, path: &mut [u32]) {
        self.make_room();
        let mut depth = 0;
        let payoffs = loop {
            let at = path[depth] as usize;
            if let Proof::Won(winner) = self.nodes[at].proof {
                break won_by(winner);
            }
            let Status::Turn(mover) = game.status() else { break self.finish(at, &game) };
            let is_deepest = depth + 1 == path.len();
            if is_deepest || self.nodes[at].children == 0 {
                if is_deepest || !self.is_ripe(at) || !self.expand(at, &game, mover) {
                    break self.play_out(game);
                }
                if self.nodes[at].proof != Proof::Open {
                    continue;
                }
                if L::ESTIMATES {
                    break self.best_estimate(at, mover);
                }
            }
            let child = self.select(at);
            if self.nodes[child].mv.is_none_or(|mv| game.play(mv).is_err()) {
                // The game listed a move and then refused it.
                break self.payoffs(&game);
            }
            depth += 1;
            path[depth] = child as u32;
        };
        self.back_up(&path[..=depth], payoffs);
    }

    /// Solves the node of a finished game.
    fn finish(&mut self, at: usize, end: &G) -> Payoffs {
        let (payoffs, node) = (self.payoffs(end), &mut self.nodes[at]);
        match end.status().outcome().and_then(|outcome| outcome.winner()) {
            Some(winner) if P::IS_RESULT => node.prove_won(winner, 0),
            _ => node.prove_exact(payoffs[node.mover as usize]),
        }
        payoffs
    }

    #[inline]
    fn payoffs(&self, end: &G) -> Payoffs {
        [self.payoff.payoff(end, Side::X), self.payoff.payoff(end, Side::O)]
    }
}

#[inline]
fn won_by(winner: Side) -> Payoffs {
    shared(winner, 1.0)
}

/// The payoffs when `side` has this chance of winning.
#[inline]
fn shared(side: Side, chance: f32) -> Payoffs {
    if side == Side::X { [chance, 1.0 - chance] } else { [1.0 - chance, chance] }
}
