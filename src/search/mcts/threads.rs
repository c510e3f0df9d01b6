//! Searching on several threads. Each grows a tree of its own, and their reports are added up
//! (root parallelisation), so they share nothing but the limits.

use alloc::vec;
use alloc::vec::Vec;
use core::num::NonZeroUsize;

use super::worker::{Job, Worker};
use super::{Mcts, MoveReport, Node, Playout};
use crate::limits::Budget;
use crate::{Key, Payoff, Simulate};

#[derive(Clone)]
struct Helper<G: Simulate> {
    worker: Worker<G>,
    nodes: Vec<Node<G::Move>>,
}

type Run<G, P, L> =
    fn(&mut [Helper<G>], &Job<'_, G, P, L>, &mut Budget<'_>, &mut dyn FnMut(&mut Budget<'_>));

/// The threads beyond the caller's.
#[derive(Clone)]
pub(super) struct Helpers<G: Simulate, P, L> {
    helpers: Vec<Helper<G>>,
    /// Made where the types are known to be `Send` and `Sync`.
    run: Run<G, P, L>,
}

impl<G: Simulate, P, L> Helpers<G, P, L> {
    pub(super) fn none() -> Self {
        Self { helpers: Vec::new(), run: |_, _, budget, lead| lead(budget) }
    }

    pub(super) fn run(
        &mut self,
        job: &Job<'_, G, P, L>,
        budget: &mut Budget<'_>,
        lead: &mut dyn FnMut(&mut Budget<'_>),
    ) {
        (self.run)(&mut self.helpers, job, budget, lead);
    }

    pub(super) fn clear(&mut self) {
        self.helpers.iter_mut().for_each(|helper| helper.worker = Worker::new());
    }

    /// Adds what the helpers know of a move to `report`. Each one's values are first shifted to
    /// agree with `anchor`, if there is one.
    pub(super) fn merge(
        &self,
        report: MoveReport<G::Move>,
        anchor: Option<MoveReport<G::Move>>,
    ) -> MoveReport<G::Move> {
        self.helpers.iter().fold(report, |sum, helper| {
            let find = |mv| helper.worker.moves(&helper.nodes).find(|other| other.mv == mv);
            let Some(other) = find(sum.mv) else { return sum };
            let shift = anchor.and_then(|anchor| Some(anchor.value - find(anchor.mv)?.value));
            let visits = sum.visits + other.visits;
            let share = other.visits as f32 / visits.max(1) as f32;
            let mean = sum.value + (other.value + shift.unwrap_or(0.0) - sum.value) * share;
            match (sum.solved, other.solved) {
                (None, None) => MoveReport { visits, value: mean, ..sum },
                (Some(_), Some(_)) if other.rank(0.0) > sum.rank(0.0) => {
                    MoveReport { visits, ..other }
                }
                (Some(_), _) => MoveReport { visits, ..sum },
                (None, Some(_)) => MoveReport { visits, ..other },
            }
        })
    }
}

impl<G, P, L, T> Mcts<G, P, L, T>
where
    G: Simulate<View: Sync, Memory: Sync, Move: Send, Player: Send> + Send,
    P: Payoff<G> + Sync,
    L: Playout<G> + Sync,
    T: AsRef<[Node<G::Move>]>,
{
    /// Searches on this many threads, the caller's among them. Each of the others takes as much
    /// memory again. Set the payoff and the playouts first.
    ///
    /// The threads share the limits, and end before a search returns. With more than one, a seed
    /// no longer repeats a search. A panic on any of them reaches the caller.
    ///
    /// ```
    /// use threeply::{Limits, Newton, Rng, search::Mcts};
    ///
    /// let mut search = Mcts::new().threads(std::thread::available_parallelism()?);
    /// let report = search.search(&Newton::default(), Limits::new().nodes(2000), &mut Rng::new(1));
    /// # let _: &Mcts<Newton, _, _, _, true> = &search;
    /// assert!(report.unwrap().simulations() <= 2000);
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn threads(self, threads: NonZeroUsize) -> Mcts<G, P, L, T, true> {
        let Self { payoff, playout, nodes, memory, worker, .. } = self;
        let helper =
            |_| Helper { worker: Worker::new(), nodes: vec![Node::EMPTY; nodes.as_ref().len()] };
        let helpers = match crate::limits::thread_count(threads) {
            1 => Helpers::none(),
            threads => Helpers { helpers: (1..threads).map(helper).collect(), run },
        };
        Mcts { payoff, playout, nodes, memory, worker, helpers }
    }
}

fn run<G, P, L>(
    helpers: &mut [Helper<G>],
    job: &Job<'_, G, P, L>,
    budget: &mut Budget<'_>,
    lead: &mut dyn FnMut(&mut Budget<'_>),
) where
    G: Simulate<View: Sync, Memory: Sync, Move: Send, Player: Send> + Send,
    P: Payoff<G> + Sync,
    L: Playout<G> + Sync,
{
    let help = |(number, helper): (u64, &mut Helper<G>), budget: &mut Budget<'_>| {
        let job = Job { seed: Key::new(job.seed.wrapping_add(number)).bits(), ..*job };
        helper.worker.run(&mut helper.nodes, &job, budget);
    };
    budget.with_helpers((1..).zip(helpers), help, lead);
}
