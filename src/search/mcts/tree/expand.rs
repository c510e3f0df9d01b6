//! Adding a leaf's moves to the tree.

use super::points::standing_lead;
use super::policy::kind_of;
use super::{Rewards, Search};
use crate::game::{after, loses_by};
use crate::limits::Stopped;
use crate::search::mcts::Playout;
use crate::search::mcts::node::{Node, Proof};
use crate::search::mcts::reward::Reward;
use crate::{Adversarial, Payoff, Side};

/// A new child starts with its kind's merit, which counts for this many borrowed results: enough
/// to order the first visits, and soon outweighed.
const PRIOR_VISITS: u16 = 10;

impl<G: Adversarial, P: Payoff<G>, L: Playout<G>> Search<'_, '_, G, P, L> {
    /// Gives a leaf its children. Returns false if they do not fit.
    // Inlined, its work is hoisted into every step of the descent, which costs a fifth of the speed.
    #[inline(never)]
    pub(super) fn expand(&mut self, at: usize, game: &G, mover: Side) -> Result<bool, Stopped> {
        if !self.add_children(at, game, mover) {
            return Ok(false);
        }
        let has_leads = Self::LEARNS && game.points_so_far(mover).is_some();
        if self.style.is_tactical || Self::EVALUATES || has_leads {
            self.look_at_children(at, game, mover)?;
        }
        Ok(true)
    }

    pub(super) fn add_children(&mut self, at: usize, game: &G, mover: Side) -> bool {
        let first = self.tree.used;
        let room = &mut self.nodes[first..];
        let mut count = 0;
        for mv in game.distinct_moves() {
            let Some(node) = room.get_mut(count) else { return false };
            *node = Node { mover, ..Node::untried(mv) };
            if Self::LEARNS {
                node.kind = kind_of(game, mv, mover);
                let usual = self.tree.payoffs[mover as usize];
                // Every move of a new root is tried before any is judged.
                node.amaf_visits = if at == 0 { 0 } else { PRIOR_VISITS };
                node.amaf_total =
                    (usual.mean + self.tree.policy.merit(node.kind)) * f32::from(node.amaf_visits);
            }
            count += 1;
        }
        self.tree.used += count;
        (self.nodes[at].first_child, self.nodes[at].children) = (first as u32, count as u32);
        count > 0
    }

    /// Spares simulations by finding the children that lose at once, and judging the rest.
    pub(super) fn look_at_children(
        &mut self,
        at: usize,
        game: &G,
        mover: Side,
    ) -> Result<(), Stopped> {
        let finds_losses = self.tree.for_result && (self.style.is_tactical || Self::EVALUATES);
        for child in self.nodes[at].block() {
            self.budget.work(1)?;
            let Some(next) = self.nodes[child].mv.and_then(|mv| after(game, mv)) else { continue };
            self.nodes[child].prior = standing_lead(&next, mover).unwrap_or(0.0);
            if let Some(plies) = finds_losses.then(|| loses_by(&next, mover)).flatten() {
                self.nodes[child].prove_won(mover.opponent(), plies);
            } else if let Some(rewards) = self.estimate(&next) {
                self.nodes[child].record(rewards[mover as usize]);
            } else if Self::EVALUATES && !self.tree.for_result {
                let rewards = self.final_rewards(&next);
                self.nodes[child].record(rewards[mover as usize]);
            }
        }
        if self.nodes[at].proof == Proof::Open {
            self.prove_if_all_solved(at);
        }
        Ok(())
    }

    /// What the evaluator, if there is one, makes of an unfinished game.
    #[inline]
    pub(super) fn estimate(&self, game: &G) -> Option<Rewards> {
        let mover = game.status().turn().filter(|_| Self::EVALUATES)?;
        if self.tree.for_result {
            return Some(self.of_chance(mover, self.playout.chance(game)?, game));
        }
        let [x, o] = Side::ALL.map(|side| self.playout.forecast(game, side));
        Some(self.both(Side::X, Reward { payoff: x?, tie_break: -o? }))
    }

    /// The rewards of the child that the evaluator likes best.
    pub(super) fn best_estimate(&self, at: usize, mover: Side) -> Rewards {
        // Only a move that draws at once is left without an estimate.
        let is_draw = |child: &Node<_>| child.visits == 0 && child.proof == Proof::Open;
        let draw = Reward { payoff: 0.5, tie_break: 0.0 };
        let children = self.nodes[self.nodes[at].block()].iter();
        let means = children.map(|child| if is_draw(child) { draw } else { child.mean });
        self.both(mover, means.max_by(|a, b| a.payoff.total_cmp(&b.payoff)).unwrap_or(draw))
    }
}
