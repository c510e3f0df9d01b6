//! What finished games have paid, which gives the scale of every other number.

use crate::float::sqrt;
use crate::search::mcts::reward::{Ranking, Reward};
use crate::search::mcts::statistics::Moments;

/// A standard deviation of margin counts as three of the result, which is far noisier.
const MARGIN: f32 = 1.5;
/// Winning now and not in the far future adds half of this to a win.
const SPEED: f32 = 0.5;
/// After this many deals the results are precise enough for tie-breaks to begin to fade.
const FADING_DEALS: f32 = 300.0;

#[derive(Clone, Default)]
pub(super) struct Scale {
    /// How the last finished game was ranked.
    ranking: Option<Ranking>,
    /// The least and the most that a finished game has paid the viewer, in this search.
    range: Option<(f32, f32)>,
    /// The most that a cut-off has paid the viewer, in this race.
    cut_off: Option<f32>,
    tie_breaks: Moments,
}

impl Scale {
    pub(super) fn new_search(&mut self) {
        (self.range, self.cut_off) = (None, None);
        self.tie_breaks.fade();
    }

    /// Notes what a finished game paid the viewer.
    #[inline]
    pub(super) fn add(&mut self, ranking: Ranking, reward: Reward) {
        let (least, most) = self.range.unwrap_or((reward.payoff, reward.payoff));
        self.range = Some((least.min(reward.payoff), most.max(reward.payoff)));
        self.ranking = Some(ranking);
        self.tie_breaks.add(reward.tie_break);
    }

    pub(super) fn counts_amounts(&self) -> bool {
        self.ranking == Some(Ranking::Amount)
    }

    /// The viewer's reward for a game that was cut off with this payoff so far. It is no more than
    /// any finished game has paid, and loses a tie with one.
    pub(super) fn cut_off(&mut self, so_far: f32) -> Reward {
        let payoff = self.range.map_or(so_far, |(least, _)| so_far.min(least));
        self.cut_off = Some(self.cut_off.map_or(payoff, |most| most.max(payoff)));
        Reward { payoff, tie_break: self.tie_breaks.mean - 1.0 - self.tie_breaks.deviation() }
    }

    /// Whether a finished game has now paid less than a cut-off did, so that the race must restart.
    #[inline]
    pub(super) fn take_overpaid_cut_off(&mut self) -> bool {
        let least = self.range.map_or(f32::MAX, |(least, _)| least);
        self.cut_off.take_if(|paid| *paid > least).is_some()
    }

    /// A mean of differences can stray beyond what any game pays, and is shown within that.
    pub(super) fn plausible(&self, value: f32) -> f32 {
        let range = self.range.filter(|_| self.cut_off.is_none() && self.counts_amounts());
        match range {
            Some((least, most)) => value.min(most).max(least),
            None if self.ranking.is_some() && !self.counts_amounts() => value.clamp(0.0, 1.0),
            None => value,
        }
    }

    /// What a unit of tie-break adds to a payoff in the decisions after the first. It fades with
    /// the `deals`, as the payoffs come to speak for themselves.
    #[inline]
    pub(super) fn tie_break_weight(&self, deals: u32) -> f32 {
        let fading = sqrt(FADING_DEALS / (FADING_DEALS + deals as f32));
        match self.ranking {
            Some(Ranking::ResultThenMargin) => {
                fading * MARGIN / self.tie_breaks.deviation().max(1.0)
            }
            // Only the viewer's points are discounted.
            Some(Ranking::Amount) => 0.0,
            Some(Ranking::ResultThenSpeed) | None => fading * SPEED,
        }
    }
}
