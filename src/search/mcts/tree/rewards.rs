//! What a simulation pays each side.
//!
//! In a game for the result, a tie-break is the side's final lead in points. Otherwise it is the
//! other side's payoff, negated. Either way one side's reward gives the other's.

use super::Search;
use crate::search::mcts::Playout;
use crate::search::mcts::reward::{Reward, lead};
use crate::{Adversarial, Outcome, Payoff, Side};

/// X's, and then O's.
pub(super) type Rewards = [Reward; 2];

impl<G: Adversarial, P: Payoff<G>, L: Playout<G>> Search<'_, '_, G, P, L> {
    #[inline]
    pub(super) fn final_rewards(&mut self, end: &G) -> Rewards {
        if self.tree.for_result {
            let winner = end.status().outcome().and_then(Outcome::winner);
            let payoff = winner.map_or(0.5, |winner| f32::from(winner == Side::X));
            let margin = lead(end, Side::X, G::final_points);
            margin.inspect(|&margin| self.tree.margins.add(margin));
            return self.both(Side::X, Reward { payoff, tie_break: margin.unwrap_or(0.0) });
        }
        let [payoff, other] = Side::ALL.map(|side| self.payoff.payoff(end, side));
        let [x, o] = self.tree.worst.unwrap_or([payoff, other]);
        self.tree.worst = Some([x.min(payoff), o.min(other)]);
        self.both(Side::X, Reward { payoff, tie_break: -other })
    }

    /// Endless play is a draw. Where there are no draws, it pays no more than any finished game.
    #[cold]
    pub(super) fn cut_off_rewards(&self, game: &G) -> Rewards {
        if self.tree.for_result {
            return self.of_chance(Side::X, 0.5, game);
        }
        let worst = self.tree.worst.unwrap_or([f32::MAX; 2]);
        let [x, o] = Side::ALL.map(|side| self.payoff.payoff(game, side).min(worst[side as usize]));
        self.both(Side::X, Reward { payoff: x, tie_break: -o })
    }

    #[inline]
    pub(super) fn proved_rewards(&self, at: usize) -> Rewards {
        self.both(self.nodes[at].mover, self.nodes[at].mean)
    }

    /// For an unfinished game, which `side` has this chance of winning.
    #[inline]
    pub(super) fn of_chance(&self, side: Side, chance: f32, game: &G) -> Rewards {
        let tie_break = lead(game, side, G::points_so_far).unwrap_or(0.0);
        self.both(side, Reward { payoff: chance, tie_break })
    }

    #[inline]
    pub(super) fn both(&self, side: Side, own: Reward) -> Rewards {
        let other = match self.tree.for_result {
            true => Reward { payoff: 1.0 - own.payoff, tie_break: -own.tie_break },
            false => Reward { payoff: -own.tie_break, tie_break: -own.payoff },
        };
        if side == Side::X { [own, other] } else { [other, own] }
    }
}
