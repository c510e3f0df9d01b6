//! One thread's share of a search.

use super::deals::Deals;
use super::report::Class;
use super::tree::tactics::loses_within_two;
use super::tree::{Search, Tree};
use super::{MoveReport, Node, Playout, Solved};
use crate::game::Route;
use crate::limits::Budget;
use crate::{Adversarial, Game, Payoff, Rng, Simulate};

/// The move played from a tree has the best value less this many standard errors. At two, a move
/// with few visits needs a clear lead.
const CAUTION: f32 = 2.0;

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
}

impl<G: Simulate> Worker<G> {
    pub(super) fn new() -> Self {
        Self { tree: Tree::new(), deals: Deals::new(), rng: Rng::quick(0) }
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

    pub(super) fn moves<'a>(
        &'a self,
        nodes: &'a [Node<G::Move>],
    ) -> impl Iterator<Item = MoveReport<G::Move>> + 'a {
        self.tree.moves(nodes).iter().filter_map(Node::report).chain(self.deals.moves(nodes))
    }

    /// Whether values are compared on shared deals, so that only their differences are reliable.
    #[cfg(feature = "std")]
    pub(super) fn races(&self) -> bool {
        self.tree.root().is_none()
    }

    /// The best of `moves`, or a fair move for `view` if there are none.
    pub(super) fn decide<P: Payoff<G>, L>(
        &self,
        moves: impl Iterator<Item = MoveReport<G::Move>>,
        job: &Job<'_, G, P, L>,
    ) -> Option<MoveReport<G::Move>> {
        G::route(Decide { worker: self, moves, job })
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
        Search::new(tree, self.nodes, payoff, playout, rng).run(view, seed, self.budget);
    }

    fn other(self) {
        self.worker.deals.run(self.nodes, &mut self.worker.rng, self.job, self.budget);
    }
}

struct Decide<'a, G: Simulate, P, L, Moves> {
    worker: &'a Worker<G>,
    moves: Moves,
    job: &'a Job<'a, G, P, L>,
}

impl<G, P, L, Moves> Route<G> for Decide<'_, G, P, L, Moves>
where
    G: Simulate,
    P: Payoff<G>,
    Moves: Iterator<Item = MoveReport<G::Move>>,
{
    type Output = Option<MoveReport<G::Move>>;

    fn adversarial(self) -> Self::Output
    where
        G: Adversarial,
    {
        let (game, caution) = (self.job.view, CAUTION * self.worker.tree.deviation::<P>());
        // However short the search, the move that it plays is checked for a blunder.
        let checked = |report: MoveReport<G::Move>| {
            let is_unproved = P::IS_RESULT && report.solved.is_none();
            let loss = is_unproved.then(|| loses_within_two(game, report.mv)).flatten();
            loss.map_or(report, |plies| MoveReport {
                value: 0.0,
                solved: Some(Solved::Loss(plies)),
                ..report
            })
        };
        best(self.moves, caution, checked).or_else(|| {
            let win = P::IS_RESULT.then(|| game.winning_move()).flatten();
            let win = win.map(|mv| MoveReport {
                mv,
                visits: 0,
                value: 1.0,
                solved: Some(Solved::Win(1)),
            });
            let random = Rng::quick(self.job.seed).pick(game.distinct_moves());
            let moves = random.into_iter().chain(game.distinct_moves()).map(MoveReport::untried);
            win.or_else(|| best(moves, caution, checked))
        })
    }

    fn other(self) -> Self::Output {
        best(self.moves, self.worker.deals.deviation(), |report| report).or_else(|| {
            let Job { view, memory, seed, .. } = *self.job;
            let rng = &mut Rng::quick(seed);
            // Only `random_move` is bound to know that a game is over.
            let random = G::random_move(view, rng)?;
            Some(MoveReport::untried(G::sample_move(view, memory, rng).unwrap_or(random)))
        })
    }
}

/// The first of the moves of the highest rank. `check` may lower a rank, and is slow, so it is
/// asked only about a move that would take the lead.
fn best<Move: Copy>(
    moves: impl Iterator<Item = MoveReport<Move>>,
    caution: f32,
    check: impl Fn(MoveReport<Move>) -> MoveReport<Move>,
) -> Option<MoveReport<Move>> {
    let mut best: Option<(MoveReport<Move>, (Class, f32))> = None;
    for report in moves {
        let leads =
            |report: &MoveReport<Move>| best.is_none_or(|(_, rank)| report.rank(caution) > rank);
        if let Some(report) = Some(report).filter(leads).map(&check).filter(leads) {
            best = Some((report, report.rank(caution)));
        }
    }
    best.map(|(report, _)| report)
}
