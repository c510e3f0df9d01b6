//! Finding out how far the estimator can be trusted in this game.

use crate::float::sqrt;
use crate::search::mcts::node::Node;

/// The estimator is worth three deals of playouts for every two plies that they take, and in a game longer
/// than this, far more: a playout's noise grows with its length while one move's effect shrinks.
const LONG_PLIES: f32 = 22.0;
/// It gains by pooling many searches, and knows no more than one search's playouts do until it has
/// learnt from this many times as many.
const LESSONS_PER_DEAL: f32 = 5.0;
/// The estimator is first taken to be right, give or take a half.
const PRIOR_EVIDENCE: f32 = 4.0;
/// Evidence lasts for about 200 searches, so an estimator that was dropped gets another chance.
const KEPT: f32 = 0.995;
/// An estimator is dropped when its slope is two standard errors below this. One that is right has
/// a slope well below 1, as its own differences are noisy too.
const LEAST_SLOPE: f32 = 0.4;

/// A regression of the moves' advantages in playouts on their advantages in estimates.
#[derive(Clone, Default)]
pub(super) struct Trust {
    covariance: f32,
    variance: f32,
    /// Where the last search had time for enough playouts, this one will too, and needs no estimates.
    last_deals: u32,
    /// The deals of playouts that the estimator has learnt from.
    lessons: f32,
}

impl Trust {
    /// Adds the evidence of two races between the same moves. `deviation` is that of the playouts.
    pub(super) fn compare<Move>(
        &mut self,
        playouts: &[Node<Move>],
        estimates: &[Node<Move>],
        deviation: f32,
    ) {
        let pairs = || {
            let pairs = playouts.iter().zip(estimates).filter(|(_, estimate)| estimate.visits > 0);
            pairs.map(|(it, estimate)| (it.visits as f32, estimate.mean.payoff, it.mean.payoff))
        };
        let visits = pairs().map(|(visits, ..)| visits).sum::<f32>().max(1.0);
        let centre = pairs().map(|(visits, estimate, _)| visits * estimate).sum::<f32>() / visits;
        let (mut covariance, mut variance) = (0.0, 0.0);
        for (visits, estimate, payoff) in pairs() {
            covariance += visits * (estimate - centre) * payoff;
            variance += visits * (estimate - centre) * (estimate - centre);
        }
        // Playouts that have all paid alike show nothing of their noise.
        let noise = (deviation * deviation).max(variance / visits).max(f32::MIN_POSITIVE);
        self.covariance += covariance / noise;
        self.variance += variance / noise;
    }

    /// Notes that a search is over, after this many deals of playouts.
    pub(super) fn end_search(&mut self, deals: u32) {
        self.last_deals = if deals > 0 { deals } else { self.last_deals };
        (self.covariance, self.variance) = (KEPT * self.covariance, KEPT * self.variance);
    }

    pub(super) fn add_deal(&mut self, taught_estimator: bool) {
        self.lessons += f32::from(taught_estimator);
    }

    /// Whether estimates may come to count, after this many deals of playouts of this length.
    pub(super) fn is_promising(&self, plies: f32, deals: u32) -> bool {
        self.worth(plies) > self.rivals(deals)
    }

    /// Their share of the decision. It soon falls to nothing, as their errors do not average out.
    pub(super) fn share(&self, plies: f32, deals: u32) -> f32 {
        let worth = self.worth(plies).min(self.lessons / LESSONS_PER_DEAL);
        (1.0 - square(self.rivals(deals) / worth.max(1.0))).max(0.0)
    }

    /// The deals of playouts that this search can be expected to have.
    fn rivals(&self, deals: u32) -> f32 {
        deals.max(self.last_deals) as f32 + 1.0
    }

    /// The deals of playouts that a well-taught estimator is as good as.
    fn worth(&self, plies: f32) -> f32 {
        let evidence = self.variance + PRIOR_EVIDENCE;
        let slope = (self.covariance + PRIOR_EVIDENCE) / evidence;
        let is_refuted = slope + 2.0 / sqrt(evidence) < LEAST_SLOPE;
        if is_refuted { 0.0 } else { 1.5 * plies + square(square(plies / LONG_PLIES)) }
    }
}

fn square(number: f32) -> f32 {
    number * number
}
