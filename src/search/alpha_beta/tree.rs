//! Alpha-beta below the root.
//!
//! Every line is followed to at least the depth asked for, and only moves that cannot change the
//! result are cut. So a win or loss within that depth is never missed, and its distance is exact.

use super::line::Lines;
use super::ordering::History;
use super::path::{Node, Path};
use super::table::{Finding, Region, Table};
use crate::game::after;
use crate::limits::{Budget, Stopped};
use crate::search::Evaluator;
use crate::search::score::{Bound, Goal, Value, WIN};
use crate::{Adversarial, Side, Status};

/// Threads tell each other of positions with at least this many plies left. A shallower one is
/// searched in less time than it takes another core to hear of it.
const PUBLIC_DEPTH: u8 = 4;

/// Alpha and beta. A value between them must be exact, and any other may be a bound.
pub(super) type Window = (Value, Value);

/// Where a position is in the search.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) mover: Side,
    /// Plies left to search; at least one.
    pub(super) depth: u8,
    /// Plies from the root.
    pub(super) ply: u8,
}

/// What one thread searches with.
pub(in crate::search) struct Worker<'a, 'b, E> {
    pub(super) evaluator: &'a E,
    pub(super) table: Table<'a>,
    pub(super) history: &'a mut History,
    pub(super) budget: &'a mut Budget<'b>,
}

/// One thread's search of one tree.
pub(super) struct Tree<'a, 'b, G: Adversarial, E> {
    pub(super) worker: Worker<'a, 'b, E>,
    pub(super) goal: Goal,
    pub(super) lines: &'a mut Lines,
    pub(super) path: &'a mut Path,
    /// The last move to cause a cutoff on the last ply.
    pub(super) killer: Option<G::Move>,
    /// The whole table.
    pub(super) region: Region,
}

impl<'a, 'b, G: Adversarial, E: Evaluator<G>> Tree<'a, 'b, G, E> {
    pub(super) fn new(
        worker: Worker<'a, 'b, E>,
        goal: Goal,
        lines: &'a mut Lines,
        path: &'a mut Path,
    ) -> Self {
        let region = worker.table.whole();
        Self { worker, goal, lines, path, killer: None, region }
    }

    /// The value of a move on the principal variation. The play that follows it is left in
    /// `lines`. Unless it is the `first`, it is expected to be no better than alpha, which is
    /// cheaper to test.
    pub(super) fn principal_value(
        &mut self,
        game: &G,
        mv: G::Move,
        frame: Frame,
        (alpha, beta): Window,
        first: bool,
    ) -> Result<Bound, Stopped> {
        if !self.path.is_resuming() {
            self.lines.clear(frame.ply + 1);
        }
        if !self.path.resume_verifying(frame.ply) && !first && frame.depth > 1 {
            let bound = self.value_after::<false>(game, mv, frame, (alpha, alpha + 1))?;
            if bound.value <= alpha || bound.value >= beta {
                return Ok(bound);
            }
        }
        self.value_after::<true>(game, mv, frame, (alpha, beta))
            .inspect_err(|_| self.path.save_verifying(frame.ply))
    }

    /// The value of `mv` to its player. Off the principal variation, the window has no width.
    #[inline(always)]
    pub(super) fn value_after<const PRINCIPAL: bool>(
        &mut self,
        game: &G,
        mv: G::Move,
        frame: Frame,
        (alpha, beta): Window,
    ) -> Result<Bound, Stopped> {
        let resuming = frame.depth > 1 && self.path.is_resuming();
        if !resuming {
            self.worker.budget.spend_node()?;
        }
        let Some(next) = after(game, mv) else { return Ok(Bound::certain(-WIN)) };
        let mover = match next.status() {
            Status::Turn(mover) => mover,
            Status::Over(outcome) => {
                let value = self.goal.final_value(&next, outcome, frame.mover, frame.ply + 1);
                return Ok(Bound::certain(value));
            }
        };
        let moves_again = mover == frame.mover;
        let window = if moves_again { (alpha, beta) } else { (-beta, -alpha) };
        let frame = Frame { mover, depth: frame.depth - 1, ply: frame.ply + 1 };
        let bound = match frame.depth {
            0 if self.goal == Goal::Points => Bound::estimate(0),
            0 => Bound::estimate(self.worker.evaluator.evaluate(&next).get()),
            1 if !PRINCIPAL && !resuming => self.frontier_value(&next, frame, window.1)?,
            _ => self.value::<PRINCIPAL>(&next, frame, window)?,
        };
        Ok(if moves_again { bound } else { -bound })
    }

    /// The value of a position to its mover.
    fn value<const PRINCIPAL: bool>(
        &mut self,
        game: &G,
        frame: Frame,
        window: Window,
    ) -> Result<Bound, Stopped> {
        let Frame { depth, ply, .. } = frame;
        let resuming = self.path.is_resuming();
        if let Some(bound) = self.settled_by_distance(game, ply, window).filter(|_| !resuming) {
            return Ok(bound);
        }
        let (key, region) = (self.goal.key(game), self.region);
        let known = self.worker.table.get(region, key);
        if let Some(bound) = known.outside(window, depth, ply).filter(|_| !resuming) {
            return Ok(bound);
        }

        let mut node = if resuming { self.path.resume(ply) } else { Node::new() };
        let is_public = self.is_public(depth);
        if is_public {
            self.worker.table.set_busy(key, true);
        }
        let searched = self.try_moves::<PRINCIPAL>(game, frame, window, known, &mut node, resuming);
        if is_public {
            self.worker.table.set_busy(key, false);
        }
        if let Some(bound) = searched.inspect_err(|_| self.path.save(ply, node))? {
            return Ok(bound);
        }

        // A forced result that the table holds stands, even if it lies beyond this depth.
        let (Node { best, best_move, .. }, (least, most)) = (node, known.forced(ply));
        if best.value < least || best.value > most {
            return Ok(Bound { value: best.value.max(least).min(most), ..best });
        }
        let finding =
            Finding { bound: best, depth, ply, best_move, is_upper: best.value < window.1 };
        self.worker.table.record(region, key, &finding);
        Ok(best)
    }

    /// The value of a win at once, or a bound if the window asks for a sooner end than can be.
    #[inline(always)]
    pub(super) fn settled_by_distance(
        &self,
        game: &G,
        ply: u8,
        (alpha, beta): Window,
    ) -> Option<Bound> {
        let win_now = WIN - Value::from(ply) - 1;
        if self.goal == Goal::Points {
            None
        } else if game.winning_move().is_some() {
            Some(Bound::certain(win_now))
        } else if alpha >= win_now - 1 {
            Some(Bound::certain(win_now - 1))
        } else {
            (beta <= -win_now).then_some(Bound::certain(-win_now))
        }
    }

    /// Whether other threads should hear of a position with `depth` plies left.
    #[inline]
    pub(super) fn is_public(&self, depth: u8) -> bool {
        self.worker.table.is_shared() && depth >= PUBLIC_DEPTH
    }
}
