//! One thread's share of a search.

use super::candidate::{Candidate, best};
use super::deals::Deals;
use super::tree::{Search, Tree};
use super::{Node, Playout};
use crate::game::Route;
use crate::limits::Budget;
use crate::{Adversarial, Game, Payoff, Rng, Simulate};

/// What to search.
pub(super) struct Job<'a, G: Simulate, P, L> {
    pub(super) view: &'a G::View,
    pub(super) memory: &'a G::Memory,
    pub(super) payoff: &'a P,
    pub(super) playout: &'a L,
    /// Seeds the search of a new view: differently on each thread, and alike on all.
    pub(super) seed: u64,
    pub(super) shared_seed: u64,
}

/// What one thread keeps between searches, beside its nodes. A game uses `tree` or `deals`.
#[derive(Clone)]
pub(super) struct Worker<G: Game> {
    tree: Tree<G>,
    deals: Deals<G>,
    rng: Rng,
    /// Whether the nodes hold a race and its table, and not a tree.
    races: bool,
}

impl<G: Simulate> Worker<G> {
    /// A worker for nodes that are all empty.
    pub(super) fn new() -> Self {
        Self { tree: Tree::new(), deals: Deals::new(), rng: Rng::quick(0), races: false }
    }

    pub(super) fn clear(&mut self, nodes: &mut [Node<G::Move>]) {
        // A tree never reads a node that it has not written.
        if self.races {
            nodes.fill(Node::EMPTY);
        }
        *self = Self::new();
    }

    pub(super) fn run<P: Payoff<G>, L: Playout<G>>(
        &mut self,
        nodes: &mut [Node<G::Move>],
        job: &Job<'_, G, P, L>,
        budget: &mut Budget<'_>,
    ) {
        // Links between nodes are 32 bits.
        let len = nodes.len().min(u32::MAX as usize);
        G::route(Run { worker: self, nodes: &mut nodes[..len], job, budget });
    }

    pub(super) fn candidates<'a>(
        &'a self,
        nodes: &'a [Node<G::Move>],
    ) -> impl Iterator<Item = Candidate<G::Move>> + 'a {
        self.tree.candidates(nodes).chain(self.deals.candidates(nodes))
    }

    /// Whether values are compared on shared deals, so that only their differences are reliable.
    #[cfg(feature = "std")]
    pub(super) fn races(&self) -> bool {
        self.races
    }

    /// The best of the `candidates`, or a fair move for the job's view if there are none.
    pub(super) fn decide<P, L, Moves: Iterator<Item = Candidate<G::Move>>>(
        &self,
        candidates: impl Fn() -> Moves,
        job: &Job<'_, G, P, L>,
    ) -> Option<Candidate<G::Move>> {
        G::route(Decide { worker: self, candidates, job })
    }
}

struct Run<'a, 'b, G: Simulate, P, L> {
    worker: &'a mut Worker<G>,
    nodes: &'a mut [Node<G::Move>],
    job: &'a Job<'a, G, P, L>,
    budget: &'a mut Budget<'b>,
}

impl<G: Simulate, P: Payoff<G>, L: Playout<G>> Route<G> for Run<'_, '_, G, P, L> {
    type Output = ();

    fn adversarial(self)
    where
        G: Adversarial,
    {
        let Worker { tree, rng, .. } = self.worker;
        let Job { view, payoff, playout, seed, .. } = *self.job;
        Search::new(tree, self.nodes, payoff, playout, rng, self.budget).run(view, seed);
    }

    fn other(self) {
        self.worker.races = true;
        // A search that is stopped still has a move.
        let _ = self.worker.deals.run(self.nodes, &mut self.worker.rng, self.job, self.budget);
    }
}

struct Decide<'a, G: Simulate, P, L, F> {
    worker: &'a Worker<G>,
    candidates: F,
    job: &'a Job<'a, G, P, L>,
}

impl<G, P, L, F, Moves> Route<G> for Decide<'_, G, P, L, F>
where
    G: Simulate,
    F: Fn() -> Moves,
    Moves: Iterator<Item = Candidate<G::Move>>,
{
    type Output = Option<Candidate<G::Move>>;

    fn adversarial(self) -> Self::Output
    where
        G: Adversarial,
    {
        self.worker.tree.decide(self.job.view, self.candidates, &mut Rng::quick(self.job.seed))
    }

    fn other(self) -> Self::Output {
        best((self.candidates)(), 0.0, |it| it).or_else(|| {
            let Job { view, memory, seed, .. } = *self.job;
            let rng = &mut Rng::quick(seed);
            // Only `random_move` is bound to know that a game is over.
            let random = G::random_move(view, rng)?;
            Some(Candidate::untried(G::sample_move(view, memory, rng).unwrap_or(random)))
        })
    }
}
