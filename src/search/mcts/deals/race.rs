//! Comparing moves on the same deals (common random numbers).
//!
//! Each deal is played first with the leading move, and then with every challenger that might yet
//! be better. A move's node holds its mean *advantage* over the leader on the deals that they
//! shared, which is far less noisy than its mean payoff.

use crate::search::mcts::node::Node;
use crate::search::mcts::reward::Reward;
use crate::search::mcts::statistics::{Moments, sqrt_ln};

/// Every move plays this many deals, as the noise is not known before that.
const LEAST_DEALS: u32 = 4;
/// Every move plays one deal in this many, as what the table learns later may vindicate it.
const LEAST_SHARE: u32 = 32;
/// A margin is less noisy than the result that it decides, so it has the greater share.
const TIE_BREAK_SHARE: f32 = 0.8;
/// Payoffs that differ by this many standard errors differ in truth 99 times in 100.
const DOUBT: f32 = 2.5;
/// The least spread that results are taken to have, so that tie-breaks still count where every
/// playout has the same result.
const LEAST_DEVIATION: f32 = 1e-3;

/// The state of a race, whose moves are a slice of nodes.
#[derive(Clone, Default)]
pub(super) struct Race {
    leader: usize,
    /// The leader's mean payoff.
    value: f32,
    deals: u32,
    /// What the leader made of the present deal.
    leader_reward: Reward,
    /// The challenger that plays the present deal next, or `None` if a new deal is due.
    challenger: Option<usize>,
    /// The upper bound that a challenger needs to play the present deal.
    entry_bound: f32,
    /// Of the differences from the leader, less their means.
    payoff_noise: Moments,
    tie_break_noise: Moments,
}

impl Race {
    /// Starts a race between `moves`, whose earlier results are dropped. The first leads.
    pub(super) fn start<Move: Copy>(moves: &mut [Node<Move>]) -> Self {
        moves.iter_mut().for_each(|node| *node = node.mv.map_or(Node::EMPTY, Node::untried));
        Self::default()
    }

    pub(super) fn deals(&self) -> u32 {
        self.deals
    }

    pub(super) fn leader(&self) -> usize {
        self.leader
    }

    pub(super) fn value(&self) -> f32 {
        self.value
    }

    /// The spread of the difference between two moves on one deal.
    pub(super) fn deviation(&self) -> f32 {
        let has_tie_breaks = self.tie_break_noise.deviation() > 0.0;
        self.payoff_noise.unit().max(f32::from(has_tie_breaks) * LEAST_DEVIATION)
    }

    /// What a move's tie-breaks add to its advantage.
    #[inline]
    pub(super) fn tie_break<Move>(&self, node: &Node<Move>) -> f32 {
        if self.tie_break_noise.deviation() == 0.0 {
            return 0.0;
        }
        let as_payoff = node.mean.tie_break * self.deviation() / self.tie_break_noise.unit();
        self.within_doubt(node, TIE_BREAK_SHARE * (as_payoff - node.mean.payoff))
    }

    /// Limits a `bonus` to a few standard errors of the move's advantage, so that it decides only
    /// where the payoffs cannot.
    #[inline]
    pub(super) fn within_doubt<Move>(&self, node: &Node<Move>, bonus: f32) -> f32 {
        // The spread itself is uncertain at first, as Student's t allows for.
        let errors = DOUBT * (1.0 + 4.0 / self.payoff_noise.count.max(1.0));
        let most = errors * self.deviation() * node.error;
        bonus.min(most).max(-most)
    }

    /// How far a move is ahead of the leader, less one standard error.
    pub(super) fn lower_bound<Move>(&self, node: &Node<Move>) -> f32 {
        node.mean.payoff + self.tie_break(node) - self.deviation() * node.error
    }

    pub(super) fn needs_deal(&self) -> bool {
        self.challenger.is_none()
    }

    /// The move to simulate. [`record`](Self::record) takes its reward.
    pub(super) fn next(&self) -> usize {
        self.challenger.unwrap_or(self.leader)
    }

    pub(super) fn record<Move: Copy>(&mut self, moves: &mut [Node<Move>], reward: Reward) {
        if let Some(challenger) = self.challenger {
            let (node, advantage) = (&mut moves[challenger], reward - self.leader_reward);
            let surprise = advantage - node.mean;
            self.payoff_noise.add_around_zero(surprise.payoff);
            self.tie_break_noise.add_around_zero(surprise.tie_break);
            node.record(advantage);
        } else {
            moves[self.leader].record(Reward::default());
            self.value += (reward.payoff - self.value) / moves[self.leader].visits as f32;
            (self.deals, self.leader_reward) = (self.deals.saturating_add(1), reward);
            // The best challenger always plays, or the deal would teach nothing.
            let challengers = moves.iter().enumerate().filter(|&(index, _)| index != self.leader);
            let bounds = challengers.map(|(_, node)| self.upper_bound(node));
            self.entry_bound = bounds.fold(f32::MIN, f32::max).min(0.0);
        }
        let least_deals = LEAST_DEALS + self.deals / LEAST_SHARE;
        let plays = |node: &Node<Move>| {
            node.visits < least_deals || self.upper_bound(node) >= self.entry_bound
        };
        let mut rest = self.challenger.map_or(0, |last| last + 1)..moves.len();
        self.challenger = rest.find(|&index| index != self.leader && plays(&moves[index]));
        if self.challenger.is_none() {
            self.elect(moves);
        }
    }

    #[inline]
    fn upper_bound<Move>(&self, node: &Node<Move>) -> f32 {
        let reach = self.deviation() * sqrt_ln(self.deals);
        node.mean.payoff + self.tie_break(node) + reach * node.error
    }

    /// Makes the move with the highest lower bound the leader.
    fn elect<Move>(&mut self, moves: &mut [Node<Move>]) {
        let bound = |node: &Node<_>| self.lower_bound(node);
        let standing = (self.leader, bound(&moves[self.leader]));
        let better =
            |best: (usize, f32), next: (usize, f32)| if next.1 > best.1 { next } else { best };
        let (leader, _) = moves.iter().map(bound).enumerate().fold(standing, better);
        let advantage = moves[leader].mean;
        moves.iter_mut().for_each(|node| node.mean = node.mean - advantage);
        (self.leader, self.value) = (leader, self.value + advantage.payoff);
    }
}
