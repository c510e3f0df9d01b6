//! Alpha-beta below the root.
//!
//! Every line is followed to at least the depth asked for, and only moves that cannot change the
//! result are cut. So a win or loss within that depth is never missed, and its distance is exact.

use super::line::Lines;
use super::ordering::{BATCH, Batch, FIRST, History, LAST, Offsets};
use super::path::{Node, Path};
use super::table::{Entry, Finding, Table};
use super::transpositions::Credit;
use crate::game::after;
use crate::limits::{Budget, Stopped};
use crate::search::Evaluator;
use crate::search::score::{Bound, Goal, Value, WIN};
use crate::{Adversarial, Side, Status};

/// Threads keep out of each other's way in positions with at least this many plies left. Below it,
/// a position is searched in less time than it takes to tell another core about it.
const SPLIT_DEPTH: u8 = 3;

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
pub(super) struct Worker<'a, 'b, E> {
    pub(super) evaluator: &'a E,
    pub(super) table: Table<'a>,
    pub(super) history: &'a mut History,
    pub(super) budget: &'a mut Budget<'b>,
}

/// One thread's search of one tree.
pub(super) struct Tree<'a, 'b, E> {
    pub(super) worker: Worker<'a, 'b, E>,
    pub(super) goal: Goal,
    pub(super) lines: &'a mut Lines,
    pub(super) path: &'a mut Path,
    pub(super) credit: Credit,
}

impl<E> Tree<'_, '_, E> {
    /// The value of a move on the principal variation. The play that follows it is left in
    /// `lines`. Unless it is the `first`, it is expected to be no better than alpha, which is
    /// cheaper to test.
    pub(super) fn principal_value<G: Adversarial>(
        &mut self,
        game: &G,
        mv: G::Move,
        frame: Frame,
        (alpha, beta): Window,
        first: bool,
    ) -> Result<Bound, Stopped>
    where
        E: Evaluator<G>,
    {
        if !self.path.is_resuming() {
            self.lines.clear(frame.ply + 1);
        }
        if !self.path.resume_verifying(frame.ply) && !first && frame.depth > 1 {
            let bound = self.value_after::<G, false>(game, mv, frame, (alpha, alpha + 1))?;
            if bound.value <= alpha || bound.value >= beta {
                return Ok(bound);
            }
        }
        self.value_after::<G, true>(game, mv, frame, (alpha, beta))
            .inspect_err(|_| self.path.save_verifying(frame.ply))
    }

    /// The value of `mv` to its player. Off the principal variation, the window has no width.
    #[inline(always)]
    fn value_after<G: Adversarial, const PRINCIPAL: bool>(
        &mut self,
        game: &G,
        mv: G::Move,
        frame: Frame,
        (alpha, beta): Window,
    ) -> Result<Bound, Stopped>
    where
        E: Evaluator<G>,
    {
        if !self.path.is_resuming() {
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
        let bound = if frame.depth == 1 {
            Bound::estimate(match self.goal {
                Goal::Win => self.worker.evaluator.evaluate(&next).get(),
                Goal::Points => 0,
            })
        } else {
            let frame = Frame { mover, depth: frame.depth - 1, ply: frame.ply + 1 };
            let window = if moves_again { (alpha, beta) } else { (-beta, -alpha) };
            self.value::<G, PRINCIPAL>(&next, frame, window)?
        };
        Ok(if moves_again { bound } else { -bound })
    }

    /// The value of a position to its mover.
    fn value<G: Adversarial, const PRINCIPAL: bool>(
        &mut self,
        game: &G,
        frame: Frame,
        (alpha, beta): Window,
    ) -> Result<Bound, Stopped>
    where
        E: Evaluator<G>,
    {
        let Frame { depth, ply, .. } = frame;
        let resuming = self.path.is_resuming();
        if self.goal == Goal::Win && !resuming {
            let win_now = WIN - Value::from(ply) - 1;
            if game.winning_move().is_some() {
                return Ok(Bound::certain(win_now));
            } else if alpha >= win_now - 1 {
                return Ok(Bound::certain(win_now - 1));
            } else if beta <= -win_now {
                return Ok(Bound::certain(-win_now));
            }
        }

        let key = self.goal.key(game);
        let known = self.worker.table.get(key);
        if let Some(bound) = known.outside((alpha, beta), depth, ply).filter(|_| !resuming) {
            return Ok(bound);
        }

        let mut node = if resuming { self.path.resume(ply) } else { Node::new() };
        let shared = depth >= SPLIT_DEPTH - 1 && self.worker.table.is_shared();
        if shared {
            self.worker.table.set_busy(key, true);
        }
        let window = (alpha, beta);
        let searched =
            self.try_moves::<G, PRINCIPAL>(game, frame, window, known, &mut node, resuming);
        if shared {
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
        let is_upper = best.value < beta;
        self.worker.table.record(key, &Finding { bound: best, depth, ply, best_move, is_upper });
        Ok(best)
    }

    /// Tries moves until one reaches beta, and leaves the result in `node`. If another thread
    /// settles the position first, it returns that thread's bound.
    #[inline(always)]
    fn try_moves<G: Adversarial, const PRINCIPAL: bool>(
        &mut self,
        game: &G,
        frame: Frame,
        (alpha, beta): Window,
        known: Entry,
        node: &mut Node,
        mut resuming: bool,
    ) -> Result<Option<Bound>, Stopped>
    where
        E: Evaluator<G>,
    {
        let splits = frame.depth >= SPLIT_DEPTH && self.worker.table.is_shared();
        let mut moves = game.distinct_moves();
        if resuming {
            moves.by_ref().take(node.batch_start).for_each(drop);
        }
        while let Some(mut batch) = self.next_batch(game, &mut moves, frame, known, node) {
            if resuming {
                node.searched.iter().for_each(|offset| batch.remove(offset));
                batch.set_rank(node.current.into(), FIRST);
            } else if !PRINCIPAL && self.settle_from_table(game, &mut batch, frame, beta, node) {
                return Ok(None);
            }
            while let Some(offset) = batch.peek() {
                let (mv, first) = (batch.get(offset), node.best.value == -WIN);
                if splits && !first && !resuming {
                    let known = self.worker.table.get(self.goal.key(game));
                    if let Some(bound) = known.outside((alpha, beta), frame.depth, frame.ply) {
                        return Ok(Some(bound));
                    } else if !batch.is_last(offset) && self.is_taken(game, mv) {
                        batch.set_rank(offset, LAST);
                        continue;
                    }
                }
                batch.remove(offset);
                (node.current, resuming) = (offset as u8, false);
                let alpha = alpha.max(node.best.value);
                let bound = match PRINCIPAL {
                    true => self.principal_value(game, mv, frame, (alpha, beta), first)?,
                    false => self.value_after::<G, false>(game, mv, frame, (beta - 1, beta))?,
                };
                node.best = node.best.max(bound);
                if bound.value > alpha {
                    node.best_move = Some(node.batch_start + offset);
                    if PRINCIPAL {
                        self.lines.extend(frame.ply, node.batch_start + offset);
                    }
                    if bound.value >= beta {
                        node.best = bound;
                        self.learn(&batch, frame.depth, offset, node.searched);
                        return Ok(None);
                    }
                }
                node.searched.insert(offset);
            }
            (node.batch_start, node.searched) = (node.batch_start + BATCH, Offsets::default());
        }
        Ok(None)
    }

    /// Ranks the next few of `moves`: the table's best move first, and the rest by their history.
    #[inline(always)]
    fn next_batch<G: Adversarial>(
        &mut self,
        game: &G,
        moves: &mut impl Iterator<Item = G::Move>,
        frame: Frame,
        known: Entry,
        node: &Node,
    ) -> Option<Batch<G::Move>> {
        let mut mv = moves.next()?;
        let mut batch = Batch::new(mv);
        for index in node.batch_start.. {
            let kind = game.move_kind(mv).unwrap_or((2 * index + frame.mover as usize) as u16);
            batch.add(mv, kind, self.worker.history.rank(kind));
            if batch.moves().len() == BATCH {
                // The work of one node grows with its moves, so a wide game polls more often.
                // A stop takes effect at the next node.
                let _ = self.worker.budget.poll();
                break;
            }
            let Some(next) = moves.next() else { break };
            mv = next;
        }
        let offset = known.best_move().map(|index| index.wrapping_sub(node.batch_start));
        if let Some(offset) = offset.filter(|&offset| offset < batch.moves().len()) {
            batch.set_rank(offset, FIRST - 1);
        }
        Some(batch)
    }

    /// Whether another thread is searching the position after `mv`. Such a move is put off, in the
    /// hope that the table will hold its value by then (Weill's ABDADA).
    fn is_taken<G: Adversarial>(&self, game: &G, mv: G::Move) -> bool {
        after(game, mv).is_some_and(|next| self.worker.table.is_busy(self.goal.key(&next)))
    }

    #[inline]
    fn learn<Move: Copy>(
        &mut self,
        batch: &Batch<Move>,
        depth: u8,
        cutoff: usize,
        failed: Offsets,
    ) {
        failed
            .iter()
            .for_each(|offset| self.worker.history.learn(batch.kind(offset), depth, false));
        self.worker.history.learn(batch.kind(cutoff), depth, true);
    }
}
