//! Alpha-beta below the root.
//!
//! Every line is followed to at least the depth asked for, and only moves that cannot change the
//! result are cut. So a win or loss within that depth is never missed, and its distance is exact.

use super::Evaluator;
use super::limits::{Budget, Stopped};
use super::ordering::Batch;
use super::report::Variation;
use super::score::{Value, WIN, final_value, is_win};
use super::table::{Finding, Table};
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
    pub(super) budget: Budget<'a>,
    /// Counts uses of estimates. A subtree that adds none has a value that no depth will change.
    pub(super) guesses: u64,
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
        let mut next = game.clone();
        if next.play(mv).is_err() {
            return Ok(-WIN);
        }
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
        let (lower, upper) = (known.lower(depth, ply), known.upper(depth, ply));
        if lower.value >= beta || upper.value <= alpha {
            let bound = if lower.value >= beta { lower } else { upper };
            self.guesses += u64::from(!bound.certain);
            return Ok(bound.value);
        }

        let guesses_before = self.guesses;
        let (mut best, mut reached_by) = (-WIN, None);
        let mut moves = game.distinct_moves().enumerate();
        let first = known.best();
        'moves: while let Some(batch) = Batch::take(&mut moves, |place, mv| {
            Some(if Some(place) == first {
                WIN
            } else if depth > 1 {
                self.first_impression(game, mv, frame)
            } else {
                0
            })
        }) {
            for (place, mv) in batch {
                let floor = alpha.max(best);
                let mut value = floor + 1;
                let scout = !PRINCIPAL || best > -WIN;
                if scout {
                    value =
                        self.value_after::<G, false>(game, mv, frame, (floor, floor + 1), line)?;
                }
                if PRINCIPAL && (!scout || floor < value && value < beta) {
                    let mut rest = None;
                    value =
                        self.value_after::<G, true>(game, mv, frame, (floor, beta), &mut rest)?;
                    if value > floor {
                        *line = Some(Variation::joined(mv, rest.as_ref()));
                    }
                }
                best = best.max(value);
                if value > floor {
                    reached_by = Some(place);
                    if value >= beta {
                        break 'moves;
                    }
                }
            }
        }

        // A forced result that the table holds stands, even if it lies beyond this depth.
        let proof = if is_win(lower.value) { lower.value } else { -WIN };
        let disproof = if is_win(-upper.value) { upper.value } else { WIN };
        if best < proof || best > disproof {
            return Ok(best.max(proof).min(disproof));
        }
        let certain = self.guesses == guesses_before;
        let finding =
            Finding { value: best, certain, depth, ply, reached_by, is_upper: best < beta };
        self.table.record(key, &finding);
        Ok(best)
    }

    fn first_impression<G: Adversarial>(&self, game: &G, mv: G::Move, frame: Frame) -> Value
    where
        E: Evaluator<G>,
    {
        let mut next = game.clone();
        match next.play(mv).map(|_| next.status()) {
            Ok(Status::Turn(mover)) if mover == frame.mover => self.evaluator.evaluate(&next).get(),
            Ok(Status::Turn(_)) => -self.evaluator.evaluate(&next).get(),
            Ok(Status::Over(outcome)) => final_value(outcome, frame.mover, frame.ply + 1),
            Err(_) => -WIN,
        }
    }
}
