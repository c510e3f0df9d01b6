//! Using the points so far, as far as they prove to last.
//!
//! Seeds in a store are kept to the end, and discs on a board are not. Playouts show which kind a
//! game has: how much of a lead that is gained early is still there in the final margin.

use crate::search::mcts::reward::lead;
use crate::search::mcts::statistics::Moments;
use crate::{Adversarial, Side};

/// The lead is read this many plies into a playout, when it has had time to vary.
pub(super) const READING_PLY: u32 = 6;
/// Each playout's evidence lasts for about two thousand more.
const KEPT: f32 = 0.9995;
/// Points are first taken to last, with the weight of this much squared lead: some tens of playouts.
const PRIOR_EVIDENCE: f32 = 100.0;
/// Having the turn counts as half a point, so that an extra turn breaks a tie and no more.
const TURN: f32 = 0.5;

/// The lead of `side`, with a little for having the turn, if the game counts points as it goes.
#[inline]
pub(super) fn standing_lead<G: Adversarial>(game: &G, side: Side) -> Option<f32> {
    let so_far = lead(game, side, G::points_so_far)?;
    match game.status().turn() {
        Some(mover) => Some(so_far + if mover == side { TURN } else { -TURN }),
        None => lead(game, side, G::final_points),
    }
}

/// A regression of the final margin on an early lead.
#[derive(Clone)]
pub(super) struct PointsWorth {
    /// Of both, from the present root.
    means: [Moments; 2],
    covariance: f32,
    variance: f32,
}

impl PointsWorth {
    pub(super) fn new() -> Self {
        Self { means: Default::default(), covariance: PRIOR_EVIDENCE, variance: PRIOR_EVIDENCE }
    }

    pub(super) fn new_root(&mut self) {
        self.means = Default::default();
    }

    pub(super) fn add(&mut self, early_lead: f32, margin: f32) {
        let [leads, margins] = &mut self.means;
        leads.add(early_lead);
        margins.add(margin);
        let (lead, margin) = (early_lead - leads.mean, margin - margins.mean);
        self.covariance = KEPT * self.covariance + lead * margin;
        self.variance = KEPT * self.variance + lead * lead;
    }

    /// The share of a lead that lasts, from 0 to 1.
    #[inline]
    pub(super) fn share(&self) -> f32 {
        (self.covariance / self.variance.max(f32::MIN_POSITIVE)).clamp(0.0, 1.0)
    }
}
