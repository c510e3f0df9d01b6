//! Choosing the move to play.

use super::{MoveReport, Solved};
use crate::float::sqrt;

/// A move's report, with what else counts for it.
#[derive(Clone, Copy)]
pub(super) struct Candidate<Move> {
    pub(super) report: MoveReport<Move>,
    /// What tie-breaks and priors add to its value. For a proved win or loss, its margin.
    pub(super) bonus: f32,
}

/// Kinds of move, from worst to best.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Class {
    Lost,
    Untried,
    Judged,
    Won,
}

impl<Move: Copy> Candidate<Move> {
    pub(super) fn untried(mv: Move) -> Self {
        Self { report: MoveReport::untried(mv), bonus: 0.0 }
    }

    /// The same move, proved to have this result.
    pub(super) fn solved(self, solved: Solved, value: f32) -> Self {
        Self { report: MoveReport { value, solved: Some(solved), ..self.report }, ..self }
    }

    /// Orders moves from worst to best. An estimate is lowered by `caution` over the square root
    /// of its visits, so that a few lucky simulations do not decide.
    pub(super) fn rank(&self, caution: f32) -> (Class, f32, f32) {
        let MoveReport { visits, value, solved, .. } = self.report;
        // A whole point of margin is worth a longer way to the end, and noise is not.
        let margin = || libm::roundf(self.bonus);
        match solved {
            Some(Solved::Win(plies)) => (Class::Won, margin(), -f32::from(plies)),
            Some(Solved::Loss(plies)) => (Class::Lost, margin(), f32::from(plies)),
            Some(Solved::Exact) => (Class::Judged, value, 0.0),
            None if visits == 0 => (Class::Untried, self.bonus, 0.0),
            None => (Class::Judged, value + self.bonus - caution / sqrt(visits as f32), self.bonus),
        }
    }
}

/// The first of the moves of the highest rank. `check` may lower a rank, and is slow, so it is
/// asked only about a move that would take the lead.
pub(super) fn best<Move: Copy>(
    candidates: impl Iterator<Item = Candidate<Move>>,
    caution: f32,
    mut check: impl FnMut(Candidate<Move>) -> Candidate<Move>,
) -> Option<Candidate<Move>> {
    let mut best: Option<(Candidate<Move>, (Class, f32, f32))> = None;
    for candidate in candidates {
        let leads = |next: &Candidate<Move>| best.is_none_or(|(_, rank)| next.rank(caution) > rank);
        if let Some(leader) = Some(candidate).filter(leads).map(&mut check).filter(leads) {
            best = Some((leader, leader.rank(caution)));
        }
    }
    best.map(|(candidate, _)| candidate)
}
