//! Trying the moves of one position, best first, until one causes a cutoff.

use super::ordering::{BATCH, Batch, FIRST, Offsets};
use super::path::Node;
use super::sharing::Advice;
use super::table::Entry;
use super::tree::{Frame, Tree, Window};
use crate::Adversarial;
use crate::limits::Stopped;
use crate::search::score::{Bound, Value, WIN};

impl<G: Adversarial> Tree<'_, '_, G> {
    /// Tries moves until one reaches beta, and leaves the result in `node`. If another thread
    /// settles the position first, it returns that thread's bound.
    #[inline(always)]
    pub(super) fn try_moves<const PRINCIPAL: bool>(
        &mut self,
        game: &G,
        frame: Frame,
        (alpha, beta): Window,
        known: Entry,
        node: &mut Node,
    ) -> Result<Option<Bound>, Stopped> {
        let claims = self.claims_at(frame.depth - 1);
        let mut moves = game.distinct_moves();
        moves.by_ref().take(node.batch_start).for_each(drop);
        while let Some(first) = moves.next() {
            let mut batch = Batch::new(first);
            self.rank_moves(game, &mut batch, first, &mut moves, frame, node.batch_start);
            let favourite = known.best_move().map(|index| index.wrapping_sub(node.batch_start));
            if let Some(offset) = favourite.filter(|&offset| offset < batch.moves().len()) {
                batch.set_rank(offset, FIRST - 1);
            }
            if node.take_up(&mut batch) {
                // The table was asked about these moves before the stop.
            } else if !PRINCIPAL && self.settle_from_table(game, &mut batch, frame, beta, node) {
                return Ok(None);
            }

            while let Some(offset) = batch.peek() {
                let (mv, is_first) = (batch.get(offset), node.best.value == -WIN);
                if let Some(claims) = claims.filter(|_| !is_first) {
                    match self.consult(claims, game, (frame, (alpha, beta)), &mut batch, offset) {
                        Advice::Search => {}
                        Advice::PutOff => continue,
                        Advice::Settled(bound) => return Ok(Some(bound)),
                    }
                }
                batch.remove(offset);
                node.current = Some(offset as u8);
                let alpha = alpha.max(node.best.value);
                let bound = match PRINCIPAL {
                    true => self.principal_value(game, mv, frame, (alpha, beta), is_first)?,
                    false => self.value_after::<false>(game, mv, frame, (beta - 1, beta))?,
                };
                node.best = node.best.max(bound);
                if bound.value > alpha {
                    node.best_move = Some(node.batch_start + offset);
                    if PRINCIPAL {
                        self.lines.extend(frame.ply, node.batch_start + offset);
                    }
                    if bound.value >= beta {
                        node.best = bound;
                        self.worker.history.learn(&batch, frame.depth, offset, node.searched);
                        return Ok(None);
                    }
                }
                node.searched.insert(offset);
            }
            node.next_batch();
        }
        Ok(None)
    }

    /// The value of a position with one ply left, off the principal variation.
    ///
    /// Most positions whose moves are tried are of this kind, and each is so quickly searched that the table
    /// would cost more than it saved. Most are settled by the killer move, before any is ranked.
    #[inline(never)]
    pub(super) fn frontier_value(
        &mut self,
        game: &G,
        frame: Frame,
        beta: Value,
    ) -> Result<Bound, Stopped> {
        let (frame, window) = (Frame { depth: 1, ..frame }, (beta - 1, beta));
        if let Some(bound) = self.settled_by_distance(game, frame.ply, window) {
            return Ok(bound);
        }
        // After a stop it is searched afresh like any other position, which can save its progress.
        self.try_last_moves(game, frame, beta)
            .inspect_err(|_| self.path.save(frame.ply, Node::new()))
    }

    #[inline(always)]
    fn try_last_moves(&mut self, game: &G, frame: Frame, beta: Value) -> Result<Bound, Stopped> {
        let mut best = Bound::certain(-WIN);
        let killer = self.killer.filter(|&killer| game.distinct_moves().any(|mv| mv == killer));
        if let Some(mv) = killer {
            best = self.value_after::<false>(game, mv, frame, (beta - 1, beta))?;
            if best.value >= beta {
                return Ok(best);
            }
        }
        let (mut moves, mut batch_start) = (game.distinct_moves(), 0);
        while let Some(first) = moves.next() {
            let (mut batch, mut searched) = (Batch::new(first), Offsets::default());
            self.rank_moves(game, &mut batch, first, &mut moves, frame, batch_start);
            while let Some(offset) = batch.peek() {
                let mv = batch.get(offset);
                batch.remove(offset);
                if Some(mv) == killer {
                    continue;
                }
                let bound = self.value_after::<false>(game, mv, frame, (beta - 1, beta))?;
                if bound.value >= beta {
                    self.killer = Some(mv);
                    self.worker.history.learn(&batch, frame.depth, offset, searched);
                    return Ok(bound);
                }
                searched.insert(offset);
                best = best.max(bound);
            }
            batch_start += BATCH;
        }
        Ok(best)
    }

    /// Fills `batch` with `mv`, whose index is `start`, and the moves after it.
    #[inline(always)]
    fn rank_moves(
        &mut self,
        game: &G,
        batch: &mut Batch<G::Move>,
        mut mv: G::Move,
        rest: &mut impl Iterator<Item = G::Move>,
        frame: Frame,
        start: usize,
    ) {
        for index in start.. {
            let kind = game.move_kind(mv).unwrap_or((2 * index + frame.mover as usize) as u16);
            batch.add(mv, kind, self.worker.history.rank(kind));
            if batch.moves().len() == BATCH {
                // The work of one node grows with its moves, so a wide game polls more often.
                // A stop takes effect at the next node.
                let _ = self.worker.budget.work(BATCH as u64);
                return;
            }
            let Some(next) = rest.next() else { return };
            mv = next;
        }
    }
}
