//! Choosing the move to play from a tree, and checking it for a blunder.

use super::Tree;
use super::tactics::wins_by;
use crate::game::{after, loses_by};
use crate::search::mcts::Solved;
use crate::search::mcts::candidate::{Candidate, best};
use crate::search::mcts::node::{Node, Proof};
use crate::{Adversarial, Game, Rng, Status};

/// The move to play has the best value less this many standard errors. At two, a move with few
/// visits needs a clear lead.
const CAUTION: f32 = 2.0;
/// At most this many moves are checked against every reply, since no limit stops the checks. A
/// move that loses to the last threat that was found does not count.
const MOST_FULL_CHECKS: u32 = 64;

impl<G: Game> Tree<G> {
    /// The root's children. There are none if they do not fit.
    pub(in super::super) fn candidates<'a>(
        &'a self,
        nodes: &'a [Node<G::Move>],
    ) -> impl Iterator<Item = Candidate<G::Move>> + 'a {
        let root = nodes[..self.used].first();
        let [per_margin, per_lead] = self.point_weights(root.map_or(0, |root| root.visits));
        let children = root.map_or(&[][..], |root| &nodes[root.block()]);
        // Points are measured from the most visited move's, so that an untried move gains nothing.
        let usual = children.iter().max_by_key(|child| child.visits).map_or(Node::EMPTY, |it| *it);
        children.iter().filter_map(move |child| {
            let (margin, lead) = (child.mean.tie_break, child.prior);
            let bonus = match child.proof {
                _ if !self.has_margins() => 0.0,
                // A loss whose margin was never seen may be the worst.
                Proof::Won(winner) if winner != child.mover && child.visits == 0 => f32::MIN,
                Proof::Won(_) => margin,
                _ => per_margin * (margin - usual.mean.tie_break) + per_lead * (lead - usual.prior),
            };
            Some(Candidate { report: child.report()?, bonus })
        })
    }
}

impl<G: Adversarial> Tree<G> {
    /// The best of the `candidates`, or a fair move if there are none. However short the search,
    /// it takes a win in one ply and avoids a loss in two.
    pub(in super::super) fn decide<Moves: Iterator<Item = Candidate<G::Move>>>(
        &self,
        game: &G,
        candidates: impl Fn() -> Moves,
        rng: &mut Rng,
    ) -> Option<Candidate<G::Move>> {
        let caution = CAUTION * self.deviation();
        let mut checks = Checks { game, threat: None, full_checks: 0 };
        let mut checked = |candidate: Candidate<G::Move>| {
            let is_unproved = self.for_result && candidate.report.solved.is_none();
            let loss = is_unproved.then(|| checks.loss_within_two(candidate.report.mv)).flatten();
            loss.map_or(candidate, |plies| candidate.solved(Solved::Loss(plies), 0.0))
        };
        if let Some(favourite) = best(candidates(), caution, |candidate| candidate) {
            let stands = checked(favourite).report.solved == favourite.report.solved;
            return if stands { Some(favourite) } else { best(candidates(), caution, checked) };
        }
        if let Some(win) = self.for_result.then(|| game.winning_move()).flatten() {
            return Some(Candidate::untried(win).solved(Solved::Win(1), 1.0));
        }
        let moves = rng.pick(game.distinct_moves()).into_iter().chain(game.distinct_moves());
        best(moves.map(Candidate::untried), caution, checked)
    }
}

struct Checks<'a, G: Game> {
    game: &'a G,
    /// The last reply that was found to win.
    threat: Option<G::Move>,
    full_checks: u32,
}

impl<G: Adversarial> Checks<'_, G> {
    /// If `mv` loses within two plies, itself included, how many that takes.
    fn loss_within_two(&mut self, mv: G::Move) -> Option<u16> {
        let (side, next) = (self.game.status().turn()?, after(self.game, mv)?);
        let is_lost = |end: &G| end.status().is_over() && loses_by(end, side).is_some();
        let Status::Turn(mover) = next.status() else { return is_lost(&next).then_some(1) };
        if self.threat.is_some_and(|threat| wins_by(&next, side.opponent(), threat)) {
            return Some(2);
        }
        self.full_checks += 1;
        if self.full_checks > MOST_FULL_CHECKS {
            return None;
        }
        if mover == side {
            let loses = |mv| after(&next, mv).is_none_or(|end| is_lost(&end));
            return next.distinct_moves().all(loses).then_some(2);
        }
        self.threat = Some(next.winning_move()?);
        Some(2)
    }
}
