//! Which move a simulation follows.

use core::ops::Range;

use super::{Search, Tree};
use crate::float::sqrt;
use crate::search::mcts::Playout;
use crate::search::mcts::node::{Node, Proof};
use crate::search::mcts::statistics::sqrt_ln;
use crate::{Adversarial, Game, Payoff};

/// Where a solved move looks best, one simulation in this many goes to an unsolved one anyway.
/// Those can still teach something, and the position is solved once they all are.
const SOLVING_SHARE: u32 = 4;
/// An untried move has borrowed results, so it is doubted only a little more than one tried once.
const MOST_ERROR: f32 = 1.5;
/// What a standard deviation of final margin adds to a chance. Much more trades wins for points.
const MARGIN: f32 = 0.1;
/// The same for a lead so far, which is free of the playouts' noise and so can count for more.
const LEAD: f32 = 0.3;
/// After this many visits, a position's results are precise enough for both to begin to fade.
const FADING_VISITS: f32 = 1000.0;
/// What a standard deviation of margin is worth in a proved position: well under a win.
const MARGIN_WHEN_PROVED: f32 = 0.25;
/// A simulation compares at most this many moves, which is more than most boards have. In a wider
/// position the rest take turns to challenge them, so that the work does not grow with the width.
const CONTENDERS: usize = 512;

/// The children that a simulation compares.
#[inline]
pub(super) fn contenders<Move: Copy>(parent: &Node<Move>) -> Range<usize> {
    let block = parent.block();
    block.start..block.end.min(block.start + CONTENDERS)
}

impl<G: Game> Tree<G> {
    /// What a point of final margin, and a point of lead so far, add to a move's value in a
    /// position with this many visits. They fade, as the results come to speak for themselves.
    #[inline]
    pub(super) fn point_weights(&self, visits: u32) -> [f32; 2] {
        if !self.has_margins() {
            return [0.0; 2];
        }
        let per_point = sqrt(FADING_VISITS / (FADING_VISITS + visits as f32))
            / self.margins.deviation().max(1.0);
        [MARGIN * per_point, LEAD * self.worth.share() * per_point]
    }
}

impl<G: Adversarial, P: Payoff<G>, L: Playout<G>> Search<'_, '_, G, P, L> {
    /// The child with the highest upper confidence bound.
    #[inline]
    pub(super) fn select(&mut self, at: usize) -> usize {
        let (visits, style) = (self.nodes[at].visits, self.style);
        let reach = style.exploration * self.tree.deviation() * sqrt_ln(visits);
        let payoff_bound = move |child: &Node<G::Move>| match Self::LEARNS {
            true => blended_bound(child, reach, style.equivalence),
            false => child.mean.payoff + reach * child.error,
        };
        match self.tree.has_margins() {
            false => self.select_by(at, payoff_bound),
            true if self.is_refining => self.select_for_margin(at),
            true => self.select_with_points(at, payoff_bound),
        }
    }

    /// Adds the margins that a move has led to, and its lead so far.
    fn select_with_points(&mut self, at: usize, bound: impl Fn(&Node<G::Move>) -> f32) -> usize {
        let Node { visits, mover, mean, .. } = self.nodes[at];
        let [per_margin, per_lead] = self.tree.point_weights(visits);
        self.select_by(at, |child| {
            // An untried move is taken to keep the margin that the position has had.
            let usual = if child.mover == mover { mean.tie_break } else { -mean.tie_break };
            let margin = if child.visits == 0 { usual } else { child.mean.tie_break };
            match child.proof {
                Proof::Won(winner) if winner != child.mover => f32::MIN,
                _ => bound(child) + per_margin * margin + per_lead * child.prior,
            }
        })
    }

    /// Once the result is proved, solved moves are explored again, for their margins.
    fn select_for_margin(&mut self, at: usize) -> usize {
        let (unit, visits) = (self.tree.margins.deviation().max(1.0), self.nodes[at].visits);
        self.select_by(at, |child| {
            let error = sqrt_ln(visits) / sqrt(child.visits as f32);
            child.mean.payoff + MARGIN_WHEN_PROVED * (child.mean.tie_break / unit + error)
        })
    }

    #[inline(always)]
    fn select_by(&mut self, at: usize, bound: impl Fn(&Node<G::Move>) -> f32) -> usize {
        let (block, visits) = (self.nodes[at].block(), self.nodes[at].visits);
        let first = block.start;
        let mut children = &mut self.nodes[block];
        if children.len() > CONTENDERS {
            challenge(children, visits, &bound);
            children = &mut children[..CONTENDERS];
        }
        // Only a new root has open children with no results, and those are tried first.
        let is_open = |child: &Node<_>| child.proof == Proof::Open;
        let is_blank =
            |child: &Node<_>| child.amaf_visits == 0 && child.visits == 0 && is_open(child);
        if let Some(blank) =
            (Self::LEARNS && at == 0).then(|| children.iter().position(is_blank)).flatten()
        {
            return first + blank;
        }
        let mut best = argmax(children, &bound);
        if children[best].proof == Proof::Exact && visits % SOLVING_SHARE == 0 {
            let open =
                argmax(children, |child| if is_open(child) { bound(child) } else { f32::MIN });
            best = if is_open(&children[open]) { open } else { best };
        }
        first + best
    }
}

/// Lets the next of the `children` beyond the contenders take the place of the worst of them.
#[cold]
fn challenge<Move>(children: &mut [Node<Move>], turn: u32, bound: impl Fn(&Node<Move>) -> f32) {
    let challenger = CONTENDERS + turn as usize % (children.len() - CONTENDERS);
    let worst = argmax(&children[..CONTENDERS], |child| -bound(child));
    let is_untried = children[challenger].visits == 0 && children[challenger].proof == Proof::Open;
    if is_untried || bound(&children[challenger]) > bound(&children[worst]) {
        children.swap(worst, challenger);
    }
}

/// Leans on what the move earned anywhere below this position until it has about `equivalence`
/// visits of its own (RAVE; Gelly and Silver, 2007).
#[inline]
fn blended_bound<Move>(child: &Node<Move>, reach: f32, equivalence: f32) -> f32 {
    // The borrowed mean counts for 1 / (1 / amaf_visits + 1 / equivalence) visits. Multiplied out,
    // that takes one division and no branch. A move with no results of any kind comes out as NaN.
    let borrowed = f32::from(child.amaf_visits);
    let own = child.visits as f32 * (borrowed + equivalence);
    let error = if child.error < MOST_ERROR { child.error } else { MOST_ERROR };
    (own * child.mean.payoff + equivalence * child.amaf_total) / (own + equivalence * borrowed)
        + reach * error
}

/// The place of the first of the nodes with the highest score. NaN is never the highest.
#[inline]
fn argmax<Move>(nodes: &[Node<Move>], score: impl Fn(&Node<Move>) -> f32) -> usize {
    let (mut best, mut highest) = (0, f32::NEG_INFINITY);
    for (index, node) in nodes.iter().enumerate() {
        let score = score(node);
        best = if score > highest { index } else { best };
        highest = if score > highest { score } else { highest };
    }
    best
}
