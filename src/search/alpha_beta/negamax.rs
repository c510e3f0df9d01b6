//! Alpha-beta below the root: the value of a move, and of a position.
//!
//! Every line is followed to at least the depth asked for, and only moves that cannot change the
//! result are cut. So a win or loss within that depth is never missed, and its distance is exact.

use super::path::Node;
use super::table::Finding;
use super::tree::{Frame, Tree, Window};
use crate::game::after;
use crate::limits::Stopped;
use crate::search::score::{Bound, Goal, Value, WIN, compress};
use crate::{Adversarial, Status};

impl<G: Adversarial> Tree<'_, '_, G> {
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
                if PRINCIPAL {
                    self.note_ending(&next);
                }
                let value =
                    self.goal.final_value(&next, outcome, (frame.mover, frame.ply + 1), compress);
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
        // A position that was begun in an earlier slice must be entered, to reach those below it.
        let saved = self.path.resume(ply);
        if let (None, Some(bound)) = (saved, self.settled_by_distance(game, ply, window)) {
            if PRINCIPAL {
                self.note_win(game);
            }
            return Ok(bound);
        }
        let (key, region) = (self.goal.key(game), self.region);
        let known = self.worker.table.get(region, key);
        if let (None, Some(bound)) = (saved, known.outside(window, depth, ply)) {
            return Ok(bound);
        }
        self.worker.budget.descend()?;

        let (mut node, claims) = (saved.unwrap_or_else(Node::new), self.claims_at(depth));
        claims.inspect(|claims| claims.claim(key.bits()));
        let searched = self.try_moves::<PRINCIPAL>(game, frame, window, known, &mut node);
        claims.inspect(|claims| claims.release(key.bits()));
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

    /// Only a finished game can say whether it counts points, and a result is never known before
    /// the principal variation has reached one.
    #[inline]
    fn note_ending(&mut self, end: &G) {
        self.path.met_points |= Goal::shown_by(end) == Goal::Points;
    }

    #[inline(never)]
    fn note_win(&mut self, game: &G) {
        if let Some(end) = game.winning_move().and_then(|mv| after(game, mv)) {
            self.note_ending(&end);
        }
    }
}
