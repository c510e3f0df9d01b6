//! The search of a game with dice, secrets, or other than two players.
//!
//! A *deal* is one imagined position, with all of its future luck. The moves [race](Race) on the
//! same deals, so that luck cancels out. Later decisions are learnt in a [`table`] that is keyed by
//! what their player can see, so no move in it rests on a secret or is illegal in another deal.

mod race;
mod simulation;
mod table;

use super::node::Node;
use super::statistics::Moments;
use super::{Job, MoveReport, Playout};
use crate::game::after;
use crate::limits::Budget;
use crate::{ForWins, Game, Key, Payoff, Rng, Simulate};
use race::Race;
use simulation::Simulation;
use table::Table;

/// Up to this many of the nodes hold the moves that race, and the rest are the table.
const MOST_MOVES: usize = 4096;
/// A win that needs luck as good as five in six comes up on this many deals one time in 340.
const SURE_DEALS: usize = 32;

/// The players met so far. Any beyond these only play at random in simulations.
type Players<G> = [Option<<G as Game>::Player>; 8];

/// What is kept between searches, beside the nodes.
#[derive(Clone)]
pub(super) struct Deals<G: Game> {
    /// The key of the view and memory that were last searched, and whose they are.
    root: Option<(Key, G::Player)>,
    race: Race,
    /// Draws the candidates in a game that lists no moves. It is alike on every thread.
    sampler: Option<u64>,
    players: Players<G>,
    /// Counts positions searched, so that the table can tell its old entries.
    generation: u16,
    payoffs: Moments,
}

impl<G: Game> Deals<G> {
    pub(super) fn new() -> Self {
        Self {
            root: None,
            race: Race::default(),
            sampler: None,
            players: Default::default(),
            generation: 0,
            payoffs: Moments::default(),
        }
    }

    pub(super) fn moves<'a>(
        &'a self,
        nodes: &'a [Node<G::Move>],
    ) -> impl Iterator<Item = MoveReport<G::Move>> + 'a {
        self.race.reports(nodes)
    }

    /// The spread of the difference between two moves on one deal.
    pub(super) fn deviation(&self) -> f32 {
        self.race.deviation()
    }
}

impl<G: Simulate> Deals<G> {
    /// Simulates until a limit is reached.
    pub(super) fn run<P: Payoff<G>, L: Playout<G>>(
        &mut self,
        nodes: &mut [Node<G::Move>],
        rng: &mut Rng,
        job: &Job<'_, G, P, L>,
        budget: &mut Budget<'_>,
    ) {
        if self.generation == 0 {
            nodes.fill(Node::EMPTY);
        }
        let (moves, slots) = nodes.split_at_mut(nodes.len().div_ceil(2).min(MOST_MOVES));
        let key = Key::of(&(job.view, job.memory));
        if self.root.is_none_or(|(root, _)| root != key) {
            *rng = Rng::quick(job.seed);
            self.enter(key, moves, job);
        }
        let Some((_, viewer)) = self.root.filter(|_| self.race.entrants() > 0) else { return };
        let blank = G::Memory::default();
        while budget.spend_node().is_ok() {
            if self.race.wants_entrant() {
                self.sample_entrant(moves, job);
            }
            let (entrant, deal) = self.race.next(rng);
            let table =
                Table::new(slots, self.generation, self.payoffs.deviation(), budget.max_depth());
            let simulation = Simulation {
                players: &mut self.players,
                table,
                job,
                viewer,
                blank: &blank,
                rng: Rng::quick(deal),
            };
            let payoff = moves[entrant].mv.and_then(|mv| simulation.run(mv));
            // A deal that cannot be imagined favours no move.
            let payoff = payoff.unwrap_or(self.payoffs.mean);
            self.payoffs.add(payoff);
            self.race.record(moves, payoff);
        }
    }

    /// Starts the race for a new view.
    fn enter<P, L>(&mut self, key: Key, moves: &mut [Node<G::Move>], job: &Job<'_, G, P, L>) {
        let mut rng = Rng::quick(job.shared_seed);
        let viewer =
            G::imagine(job.view, job.memory, &mut rng).and_then(|game| game.status().turn());
        (self.root, self.race) = (viewer.map(|viewer| (key, viewer)), Race::default());
        (self.generation, self.payoffs) =
            (self.generation.checked_add(1).unwrap_or(1), Moments::default());
        let Some(viewer) = viewer else { return };

        G::list_moves(job.view).take(moves.len()).for_each(|mv| self.race.enter(moves, mv));
        self.sampler = (self.race.entrants() == 0).then(|| rng.bits());
        self.sample_entrant(moves, job);
        let moves = &mut moves[..self.race.entrants()];
        rng.shuffle(moves);

        // The first leads until another does better, so even the shortest search takes a sure win.
        let mut wins = |mv| {
            let end = G::imagine(job.view, job.memory, &mut rng).and_then(|game| after(&game, mv));
            end.is_some_and(|end| ForWins.payoff(&end, viewer) == 1.0)
        };
        let is_sure = |node: &Node<_>| node.mv.is_some_and(|mv| (0..SURE_DEALS).all(|_| wins(mv)));
        if let Some(win) = moves.iter().position(is_sure) {
            moves.swap(0, win);
        }
    }

    fn sample_entrant<P, L>(&mut self, moves: &mut [Node<G::Move>], job: &Job<'_, G, P, L>) {
        let Some(seed) = &mut self.sampler else { return };
        let mut rng = Rng::quick(*seed);
        let mv = G::sample_move(job.view, job.memory, &mut rng);
        *seed = rng.bits();
        let is_new =
            |mv: &G::Move| moves[..self.race.entrants()].iter().all(|node| node.mv != Some(*mv));
        if let Some(mv) = mv.filter(is_new) {
            self.race.enter(moves, mv);
        }
    }
}
