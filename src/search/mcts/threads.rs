//! Searching on several threads. Each grows a tree of its own, and their reports are added up
//! (root parallelisation), so they share nothing but the limits.

use core::num::NonZeroUsize;
use std::collections::HashMap;
use std::vec;
use std::vec::Vec;

use super::candidate::Candidate;
use super::worker::Worker;
use super::{Mcts, MoveReport, Node};
use crate::limits::{Budget, thread_count};
use crate::{Game, Simulate};

#[derive(Clone)]
pub(super) struct Helper<G: Simulate> {
    pub(super) worker: Worker<G>,
    pub(super) nodes: Vec<Node<G::Move>>,
}

/// What the searching player knows.
pub(super) type Known<'a, G> = (&'a <G as Game>::View, &'a <G as Simulate>::Memory);
/// The work of the helper with this number.
type Help<'a, G> = &'a (dyn Fn(u64, &mut Helper<G>, Known<'_, G>, &mut Budget<'_>) + Sync);
type Lead<'a> = &'a mut dyn FnMut(&mut Budget<'_>);
type Run<G> = fn(&mut [Helper<G>], Known<'_, G>, &mut Budget<'_>, Help<'_, G>, Lead<'_>);

/// The threads beyond the caller's.
#[derive(Clone)]
pub(super) struct Helpers<G: Simulate> {
    helpers: Vec<Helper<G>>,
    /// Made where the game is known to be `Send` and `Sync`.
    run: Run<G>,
    /// What all the threads together found in the last search, if there are several.
    pub(super) merged: Vec<Candidate<G::Move>>,
}

impl<G: Simulate> Helpers<G> {
    pub(super) fn none() -> Self {
        Self { helpers: Vec::new(), run: |_, _, budget, _, lead| lead(budget), merged: Vec::new() }
    }

    pub(super) fn run(
        &mut self,
        known: Known<'_, G>,
        budget: &mut Budget<'_>,
        help: Help<'_, G>,
        lead: Lead<'_>,
    ) {
        (self.run)(&mut self.helpers, known, budget, help, lead);
    }

    pub(super) fn clear(&mut self) {
        self.helpers.iter_mut().for_each(|helper| helper.worker.clear(&mut helper.nodes));
        self.merged.clear();
    }

    /// Adds what the helpers know of each move to what the `lead` worker does.
    pub(super) fn merge(&mut self, lead: &Worker<G>, nodes: &[Node<G::Move>]) {
        self.merged.clear();
        if self.helpers.is_empty() {
            return;
        }
        self.merged.extend(lead.candidates(nodes));
        let anchor = self.merged.iter().copied().max_by_key(|it| it.report.visits);
        for Helper { worker, nodes } in &self.helpers {
            let found: HashMap<_, _> =
                worker.candidates(nodes).map(|it| (it.report.mv, it)).collect();
            // A race knows only differences, so its values are shifted to agree at one move.
            let pair = anchor
                .filter(|_| lead.races())
                .and_then(|it| Some((it, found.get(&it.report.mv)?)));
            let shift = pair.filter(|(_, theirs)| theirs.report.visits > 0);
            let shift = shift.map_or(0.0, |(ours, theirs)| ours.report.value - theirs.report.value);
            for sum in &mut self.merged {
                *sum = found.get(&sum.report.mv).map_or(*sum, |other| add(*sum, *other, shift));
            }
        }
    }
}

/// A proof stands, and estimates are averaged by their visits.
fn add<Move: Copy>(sum: Candidate<Move>, other: Candidate<Move>, shift: f32) -> Candidate<Move> {
    let visits = sum.report.visits + other.report.visits;
    let share = other.report.visits as f32 / visits.max(1) as f32;
    let mean = |ours: f32, theirs: f32| ours + (theirs - ours) * share;
    let chosen = match (sum.report.solved, other.report.solved) {
        (None, None) => {
            let value = mean(sum.report.value, other.report.value + shift);
            let report = MoveReport { value, ..sum.report };
            Candidate { report, bonus: mean(sum.bonus, other.bonus) }
        }
        (Some(_), Some(_)) if other.rank(0.0) > sum.rank(0.0) => other,
        (Some(_), _) => sum,
        (None, Some(_)) => other,
    };
    Candidate { report: MoveReport { visits, ..chosen.report }, ..chosen }
}

impl<G, P, L, T> Mcts<G, P, L, T>
where
    G: Simulate<View: Sync, Memory: Sync, Move: Send, Player: Send> + Send,
    T: AsRef<[Node<G::Move>]>,
{
    /// Searches on this many threads, the caller's among them, as far as [`Limits`](crate::Limits)
    /// allows. Each of the others takes as much memory again.
    ///
    /// The threads share the limits, and end before a search returns. With more than one, a seed
    /// no longer repeats a search. A panic on any of them reaches the caller.
    ///
    /// ```
    /// use threeply::{Limits, Newton, Rng, search::Mcts};
    ///
    /// let mut search: Mcts<Newton> = Mcts::new().threads(std::thread::available_parallelism()?);
    /// let report = search.search(&Newton::default(), Limits::new().nodes(2000), &mut Rng::new(1));
    /// assert!((1..=2000).contains(&report.unwrap().simulations()));
    /// # Ok::<(), std::io::Error>(())
    /// ```
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        let nodes = self.nodes.as_ref().len();
        let helper = |_| Helper { worker: Worker::new(), nodes: vec![Node::EMPTY; nodes] };
        let helpers = match thread_count(threads) {
            1 => Helpers::none(),
            threads => {
                Helpers { helpers: (1..threads).map(helper).collect(), run, ..Helpers::none() }
            }
        };
        Self { helpers, ..self }
    }
}

fn run<G: Simulate<View: Sync, Memory: Sync, Move: Send, Player: Send> + Send>(
    helpers: &mut [Helper<G>],
    known: Known<'_, G>,
    budget: &mut Budget<'_>,
    help: Help<'_, G>,
    lead: Lead<'_>,
) {
    let help = |(number, helper), budget: &mut Budget<'_>| help(number, helper, known, budget);
    budget.with_helpers((1..).zip(helpers), help, lead);
}
