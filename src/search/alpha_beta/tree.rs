//! Alpha-beta below the root.
//!
//! Every line is followed to at least the depth asked for, and only moves that cannot change the
//! result are cut. So a win or loss within that depth is never missed, and its distance is exact.

use super::ordering::{BATCH, Batch, History};
use super::recall::Credit;
use super::report::Variation;
use super::table::{Finding, Table};
use crate::game::after;
use crate::limits::{Budget, Stopped};
use crate::search::Evaluator;
use crate::search::score::{Value, WIN, final_value};
use crate::{Adversarial, Side, Status};

/// A position's place in the search.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) mover: Side,
    /// Plies left to search; at least one.
    pub(super) depth: u8,
    /// Plies from the root.
    pub(super) ply: u8,
}

/// The state of one search.
pub(super) struct Tree<'a, E> {
    pub(super) evaluator: &'a E,
    pub(super) table: Table<'a>,
    pub(super) history: &'a mut History,
    pub(super) budget: Budget<'a>,
    /// Counts uses of estimates. A subtree that adds none has a value that no depth will change.
    pub(super) guesses: u64,
    pub(super) recall_credit: Credit,
}

impl<E> Tree<'_, E> {
    /// The value of `mv` to its player: exact between `alpha` and `beta`, and otherwise a bound.
    /// On the principal variation, `line` receives the play that follows it.
    #[inline(always)]
    pub(super) fn value_after<G: Adversarial, const PRINCIPAL: bool>(
        &mut self,
        game: &G,
        mv: G::Move,
        frame: Frame,
        (alpha, beta): (Value, Value),
        line: &mut Option<Variation<G::Move>>,
    ) -> Result<Value, Stopped>
    where
        E: Evaluator<G>,
    {
        self.budget.spend_node()?;
        let Some(next) = after(game, mv) else { return Ok(-WIN) };
        let mover = match next.status() {
            Status::Over(outcome) => return Ok(final_value(outcome, frame.mover, frame.ply + 1)),
            Status::Turn(mover) => mover,
        };
        let (sign, window) =
            if mover == frame.mover { (1, (alpha, beta)) } else { (-1, (-beta, -alpha)) };
        if frame.depth == 1 {
            self.guesses += 1;
            return Ok(sign * self.evaluator.evaluate(&next).get());
        }
        let frame = Frame { mover, depth: frame.depth - 1, ply: frame.ply + 1 };
        Ok(sign * self.value::<G, PRINCIPAL>(&next, frame, window, line)?)
    }

    fn value<G: Adversarial, const PRINCIPAL: bool>(
        &mut self,
        game: &G,
        frame: Frame,
        (alpha, beta): (Value, Value),
        line: &mut Option<Variation<G::Move>>,
    ) -> Result<Value, Stopped>
    where
        E: Evaluator<G>,
    {
        let Frame { depth, ply, .. } = frame;
        let win_now = WIN - Value::from(ply) - 1;
        if let Some(mv) = game.winning_move() {
            if PRINCIPAL {
                *line = Some(Variation::of(mv));
            }
            return Ok(win_now);
        }
        if alpha >= win_now - 1 {
            return Ok(win_now - 1);
        }
        if beta <= -win_now {
            return Ok(-win_now);
        }

        let key = game.key();
        let known = self.table.get(key);
        if let Some(bound) = known.outside((alpha, beta), depth, ply) {
            self.guesses += u64::from(!bound.certain);
            return Ok(bound.value);
        }

        let guesses_before = self.guesses;
        let (mut best, mut reached_by) = (-WIN, None);
        let mut moves = game.distinct_moves().enumerate().peekable();
        'moves: while let Some(&(first_place, first)) = moves.peek() {
            let mut batch = Batch::new(first_place, first);
            for (place, mv) in moves.by_ref().take(BATCH) {
                let kind = game.move_kind(mv).unwrap_or((2 * place + frame.mover as usize) as u16);
                let rank = match known.best() == Some(place) {
                    true => History::TOP_RANK,
                    false => self.history.rank(kind),
                };
                batch.add(mv, kind, rank);
            }
            if !PRINCIPAL && depth > 1 && self.recall_credit.spend() {
                let (value, place) = self.recall(game, &mut batch, frame, beta)?;
                best = best.max(value);
                if value >= beta {
                    reached_by = Some(place);
                    break;
                }
            }
            while let Some((place, mv)) = batch.next() {
                let floor = alpha.max(best);
                let value = match PRINCIPAL {
                    true => {
                        self.principal_value(game, mv, frame, (floor, beta), best == -WIN, line)?
                    }
                    false => self.value_after::<G, false>(game, mv, frame, (alpha, beta), line)?,
                };
                best = best.max(value);
                if value > floor {
                    reached_by = Some(place);
                    if value >= beta {
                        self.history.learn(depth, place, batch.tried());
                        break 'moves;
                    }
                }
            }
        }

        // A forced result that the table holds stands, even if it lies beyond this depth.
        let (proof, disproof) = known.forced(ply);
        if best < proof || best > disproof {
            return Ok(best.max(proof).min(disproof));
        }
        let certain = self.guesses == guesses_before;
        let finding =
            Finding { value: best, certain, depth, ply, reached_by, is_upper: best < beta };
        self.table.record(key, &finding);
        Ok(best)
    }

    /// The value of a move on the principal variation. Any but the `first` is expected to be no
    /// better than `alpha`, which is cheaper to test. One that is better becomes the `line`.
    fn principal_value<G: Adversarial>(
        &mut self,
        game: &G,
        mv: G::Move,
        frame: Frame,
        (alpha, beta): (Value, Value),
        first: bool,
        line: &mut Option<Variation<G::Move>>,
    ) -> Result<Value, Stopped>
    where
        E: Evaluator<G>,
    {
        if !first && frame.depth > 1 {
            let value = self.value_after::<G, false>(game, mv, frame, (alpha, alpha + 1), line)?;
            if value <= alpha || value >= beta {
                return Ok(value);
            }
        }
        let mut rest = None;
        let value = self.value_after::<G, true>(game, mv, frame, (alpha, beta), &mut rest)?;
        if value > alpha {
            *line = Some(Variation::joined(mv, rest.as_ref()));
        }
        Ok(value)
    }
}
