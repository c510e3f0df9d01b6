//! Comparing moves on the same deals (common random numbers).
//!
//! Each deal is played first with the leading move, and then with every challenger that might yet
//! be better. A move's node holds its mean *advantage* over the leader on the deals that they
//! shared, which is far less noisy than its mean payoff.

use crate::Rng;
use crate::search::mcts::MoveReport;
use crate::search::mcts::node::Node;
use crate::search::mcts::statistics::{Moments, curiosity};

/// Every move plays this many deals, as the noise is not known before that.
const LEAST_DEALS: u32 = 8;
/// Every move plays one deal in this many, as what the table learns later may vindicate it.
const LEAST_SHARE: u32 = 16;

#[derive(Clone, Default)]
pub(super) struct Race {
    entrants: usize,
    leader: usize,
    /// The leader's mean payoff.
    value: f32,
    deals: u32,
    /// The seed of the present deal, and what the leader made of it.
    deal: u64,
    leader_payoff: f32,
    /// The challenger that plays the present deal next, or `None` if a new deal is due.
    challenger: Option<usize>,
    /// The upper bound that a challenger needs to play the present deal.
    entry_bound: f32,
    /// Of the differences from the leader, less their means.
    noise: Moments,
}

impl Race {
    pub(super) fn entrants(&self) -> usize {
        self.entrants
    }

    pub(super) fn deviation(&self) -> f32 {
        self.noise.deviation()
    }

    pub(super) fn reports<'a, Move: Copy>(
        &self,
        moves: &'a [Node<Move>],
    ) -> impl Iterator<Item = MoveReport<Move>> + use<'a, Move> {
        let leader = self.value;
        let reports = moves[..self.entrants].iter().filter_map(Node::report);
        reports.map(move |report| MoveReport { value: leader + report.value, ..report })
    }

    /// Adds a move, if there is room.
    pub(super) fn enter<Move: Copy>(&mut self, moves: &mut [Node<Move>], mv: Move) {
        if let Some(node) = moves.get_mut(self.entrants) {
            *node = Node::untried(mv);
            self.entrants += 1;
        }
    }

    /// Whether a game that lists no moves should offer another (progressive widening).
    pub(super) fn wants_entrant(&self) -> bool {
        self.challenger.is_none() && self.entrants < (LEAST_DEALS + self.deals.isqrt()) as usize
    }

    /// The move to simulate, and the seed of its deal. [`record`](Self::record) must follow.
    pub(super) fn next(&mut self, rng: &mut Rng) -> (usize, u64) {
        if self.challenger.is_none() {
            self.deal = rng.bits();
        }
        (self.challenger.unwrap_or(self.leader), self.deal)
    }

    pub(super) fn record<Move: Copy>(&mut self, moves: &mut [Node<Move>], payoff: f32) {
        let moves = &mut moves[..self.entrants];
        let reach = self.deviation() * curiosity(self.deals);
        let bound = |node: &Node<Move>| node.mean + reach * node.doubt;
        if let Some(challenger) = self.challenger {
            let (node, advantage) = (&mut moves[challenger], payoff - self.leader_payoff);
            self.noise.add(advantage - node.mean);
            node.record(advantage);
        } else {
            moves[self.leader].record(0.0);
            self.value += (payoff - self.value) / moves[self.leader].visits as f32;
            (self.deals, self.leader_payoff) = (self.deals.saturating_add(1), payoff);
            // The best challenger always plays, or the deal would teach nothing.
            let challengers = moves.iter().enumerate().filter(|&(index, _)| index != self.leader);
            self.entry_bound =
                challengers.map(|(_, node)| bound(node)).fold(f32::MIN, f32::max).min(0.0);
        }
        let is_neglected = |node: &Node<Move>| node.visits < LEAST_DEALS + self.deals / LEAST_SHARE;
        let mut rest = self.challenger.map_or(0, |last| last + 1)..moves.len();
        self.challenger = rest.find(|&index| {
            index != self.leader
                && (bound(&moves[index]) >= self.entry_bound || is_neglected(&moves[index]))
        });
        if self.challenger.is_none() {
            self.elect(moves);
        }
    }

    /// Makes the move with the highest lower bound the leader.
    fn elect<Move>(&mut self, moves: &mut [Node<Move>]) {
        let caution = self.deviation();
        let bound = |index: usize| moves[index].mean - caution * moves[index].doubt;
        let better = |best, index| if bound(index) > bound(best) { index } else { best };
        let leader = (0..moves.len()).fold(self.leader, better);
        let advantage = moves[leader].mean;
        moves.iter_mut().for_each(|node| node.mean -= advantage);
        (self.leader, self.value) = (leader, self.value + advantage);
    }
}
