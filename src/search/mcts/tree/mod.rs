//! The search of an [`Adversarial`] game: a tree of moves from the present position.
//!
//! A simulation descends by upper confidence bounds (UCT; Kocsis and Szepesvári, 2006), adds the
//! moves of the leaf that it reaches, plays the game out and backs the rewards up. Proved wins and
//! losses are backed up too (MCTS-Solver; Winands, Björnsson and Saito, 2008).
//!
//! Node 0 is the root. A node's children are one block, which always lies after the node.

mod backup;
mod compact;
mod decide;
mod expand;
mod playout;
mod points;
mod policy;
mod reuse;
mod rewards;
mod select;
mod style;
mod tactics;

use super::Playout;
use super::horizon::Horizon;
use super::node::{Node, Proof};
use super::playout::Method;
use super::statistics::Moments;
use crate::limits::{Budget, MAX_DEPTH, Stopped};
use crate::{Adversarial, Aim, Game, Payoff, Rng, Status};
use points::PointsWorth;
use policy::Policy;
use rewards::Rewards;
use style::{Shape, Style};

/// Once a game with points is proved won or lost, the search for the best margin takes as many
/// simulations again, and at least this many.
const LEAST_REFINEMENTS: u32 = 2000;

/// What is kept of the tree between searches, beside its nodes.
#[derive(Clone)]
pub(super) struct Tree<G: Game> {
    root: Option<G>,
    /// How many nodes are in use.
    used: usize,
    /// How many simulations must still run before the tree may be pruned again.
    until_pruning: usize,
    /// The simulations of this root, and those of them that came after its proof.
    simulations: u32,
    refinements: u32,
    shape: Shape,
    horizon: Horizon,
    policy: Policy,
    /// Of X's payoffs, and of O's.
    payoffs: [Moments; 2],
    /// Of X's final lead, if the game has been seen to count points.
    margins: Moments,
    worth: PointsWorth,
    /// The least that a finished game has paid X and O.
    worst: Option<[f32; 2]>,
    /// Whether the payoff is the result, so that wins and losses can be proved.
    for_result: bool,
}

impl<G: Game> Tree<G> {
    pub(super) fn new() -> Self {
        Self {
            root: None,
            used: 0,
            until_pruning: 0,
            simulations: 0,
            refinements: 0,
            shape: Shape::default(),
            horizon: Horizon::default(),
            policy: Policy::new(),
            payoffs: Default::default(),
            margins: Moments::default(),
            worth: PointsWorth::new(),
            worst: None,
            for_result: true,
        }
    }

    /// The spread of one simulation's payoff.
    #[inline]
    fn deviation(&self) -> f32 {
        // Payoffs that have all been equal so far may yet differ.
        let seen = || self.payoffs[0].deviation().max(self.payoffs[1].deviation());
        if self.for_result { 0.5 } else { Some(seen()).filter(|&seen| seen > 0.0).unwrap_or(1.0) }
    }

    #[inline]
    fn has_margins(&self) -> bool {
        self.margins.count > 0.0
    }
}

/// One call's work on a tree.
pub(super) struct Search<'a, 'b, G: Game, P, L> {
    tree: &'a mut Tree<G>,
    nodes: &'a mut [Node<G::Move>],
    payoff: &'a P,
    playout: &'a L,
    rng: &'a mut Rng,
    budget: &'a mut Budget<'b>,
    style: Style,
    /// The root is proved, so only the margin is left to find.
    is_refining: bool,
}

impl<'a, 'b, G: Adversarial, P: Payoff<G>, L: Playout<G>> Search<'a, 'b, G, P, L> {
    const LEARNS: bool = matches!(L::METHOD, Method::LearntPolicy);
    const EVALUATES: bool = matches!(L::METHOD, Method::Evaluator);

    pub(super) fn new(
        tree: &'a mut Tree<G>,
        nodes: &'a mut [Node<G::Move>],
        payoff: &'a P,
        playout: &'a L,
        rng: &'a mut Rng,
        budget: &'a mut Budget<'b>,
    ) -> Self {
        let style = Style::fit(L::METHOD, &tree.shape);
        Self { tree, nodes, payoff, playout, rng, budget, style, is_refining: false }
    }

    /// Simulates until a limit is reached or the position is solved.
    pub(super) fn run(mut self, root: &G, seed: u64) {
        self.tree.for_result = self.payoff.aim(root) == Some(Aim::Result);
        self.move_root_to(root, seed);
        let mut path = [0; MAX_DEPTH as usize + 1];
        let path = &mut path[..=self.budget.max_depth().max(1).into()];
        while self.has_work() && self.budget.spend_node().is_ok() {
            if self.simulate(root, path).is_err() {
                self.tree.policy.abandon();
                self.tree.horizon.record(0, false);
            }
        }
    }

    #[inline]
    fn has_work(&mut self) -> bool {
        let Tree { used, simulations, refinements, .. } = *self.tree;
        let Some(root) = self.nodes[..used].first().filter(|root| root.children > 1) else {
            return false;
        };
        self.is_refining = matches!(root.proof, Proof::Won(_))
            && self.tree.has_margins()
            && refinements < LEAST_REFINEMENTS.max(simulations / 2);
        root.proof == Proof::Open || self.is_refining
    }

    /// `path` has room for the index of every node that the simulation may pass.
    #[inline]
    fn simulate(&mut self, root: &G, path: &mut [u32]) -> Result<(), Stopped> {
        self.make_room();
        self.style = Style::fit(L::METHOD, &self.tree.shape);
        let (mut game, mut depth) = (root.clone(), 0);
        let rewards = loop {
            let at = path[depth] as usize;
            let Status::Turn(mover) = game.status() else { break self.finish(at, &game) };
            if self.nodes[at].proof != Proof::Open && !self.is_refining {
                break self.proved_rewards(at);
            }
            let is_deepest = depth + 1 == path.len();
            if is_deepest || self.nodes[at].children == 0 {
                let is_ripe = !is_deepest && self.nodes[at].visits >= self.style.expansion_visits;
                let is_new = Self::LEARNS && self.nodes[at].visits == 0 && !self.style.is_tactical;
                if (is_ripe || is_new) && self.find_win(root, &path[..=depth], &game, mover)? {
                    continue;
                }
                if !is_ripe || !self.expand(at, &game, mover)? {
                    break self.play_out(game)?;
                }
                if self.nodes[at].proof != Proof::Open && !self.is_refining {
                    continue;
                }
                if Self::EVALUATES {
                    break self.best_estimate(at, mover);
                }
            }
            let child = self.select(at);
            if self.nodes[child].mv.is_none_or(|mv| game.play(mv).is_err()) {
                // The game listed a move and then refused it.
                break self.cut_off_rewards(&game);
            }
            depth += 1;
            path[depth] = child as u32;
        };
        self.back_up(&path[..=depth], rewards);
        self.tree.simulations = self.tree.simulations.saturating_add(1);
        self.tree.refinements += u32::from(self.is_refining);
        self.budget.work(depth as u64)
    }

    /// Solves the node of a finished game.
    fn finish(&mut self, at: usize, end: &G) -> Rewards {
        let rewards = self.final_rewards(end);
        let node = &mut self.nodes[at];
        match end.status().outcome().and_then(|outcome| outcome.winner()) {
            Some(winner) if self.tree.for_result => node.prove_won(winner, 0),
            _ => node.prove_exact(rewards[node.mover as usize]),
        }
        rewards
    }
}
