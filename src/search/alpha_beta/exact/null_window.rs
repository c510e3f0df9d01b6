//! One search to the end of the game, which asks whether a position is worth at least some value.

use super::super::ordering::{BATCH, FIRST, LAST};
use super::super::table::Finding;
use super::super::worker::Worker;
use super::children::Children;
use super::frame::Frame;
use super::search::{Answer, Search};
use super::solution::SolveError;
use crate::game::after;
use crate::search::Evaluator;
use crate::search::score::{Bound, Goal, MAX_LEAD, Value, WIN};
use crate::{Adversarial, Key, Outcome, Side, Status};

/// Positions this close to the horizon go in the small region of the table. With more plies
/// than this, that region overflows; with fewer, the search waits for memory.
const NEAR_PLIES: Value = 14;

/// This close to the end of a game for points, so few lines are left that searching them all in the
/// game's own order costs less than ordering them and asking the table.
const PLAIN_PLIES: u16 = 5;

/// The question.
#[derive(Clone, Copy)]
pub(in crate::search) struct Test {
    pub(in crate::search) goal: Goal,
    pub(in crate::search) at_least: Value,
}

impl Test {
    pub(in crate::search) fn run<G: Adversarial, E: Evaluator<G>>(
        self,
        worker: Worker<'_, '_, E>,
        game: &G,
    ) -> Result<Answer, SolveError> {
        let mover = game.status().turn().ok_or(SolveError::GameOver)?;
        let frame = Frame { mover, ply: 0, beta: self.at_least };
        let horizon = match self.goal {
            Goal::Win => WIN - self.at_least.max(1 - self.at_least),
            Goal::Points => game.plies_left().map_or(WIN, Value::from),
        };
        // The first half of even a short search is worth keeping and sharing.
        let near_ply = horizon - NEAR_PLIES.min(horizon / 2);
        let regions = worker.table.near_and_far();
        match self.goal {
            Goal::Win => Search::<E, false> { worker, regions, near_ply }.root(game, frame),
            Goal::Points => Search::<E, true> { worker, regions, near_ply }.root(game, frame),
        }
    }
}

/// What can be told of a move without searching it.
enum FirstLook {
    /// A value that answers the question for this move.
    Settled(Value),
    Open {
        key: Key,
        mover: Side,
        rank: i16,
    },
}

impl<E, const POINTS: bool> Search<'_, '_, E, POINTS> {
    fn root<G: Adversarial>(mut self, game: &G, frame: Frame) -> Result<Answer, SolveError>
    where
        E: Evaluator<G>,
    {
        self.answer(game, Self::key(game), frame)
    }

    /// Searches a position. Unless it is played for points, its mover has no winning move.
    pub(super) fn answer<G: Adversarial>(
        &mut self,
        game: &G,
        key: Key,
        frame: Frame,
    ) -> Result<Answer, SolveError>
    where
        E: Evaluator<G>,
    {
        // A wide position has many lines even so near the end.
        let is_narrow = || game.distinct_moves().nth(PLAIN_PLIES.into()).is_none();
        if POINTS && game.plies_left().is_some_and(|plies| plies <= PLAIN_PLIES) && is_narrow() {
            return self.answer_plainly(game, frame);
        }
        let nodes_before = self.worker.budget.nodes();
        self.enter(frame)?;
        let mut answer = match POINTS {
            true => self.try_moves(game, game.distinct_moves(), key, frame)?,
            false => self.try_moves(game, game.safe_moves(), key, frame)?,
        };
        if answer.value == -WIN {
            answer.value =
                slowest_loss(game).map_or(-WIN, |(_, loss)| loss) + Value::from(frame.ply);
            return Ok(answer);
        }
        // The table keeps the entries of greatest depth, and doubling the work takes about two plies.
        let depth = 1 + 2 * (self.worker.budget.nodes() - nodes_before).ilog2() as u8;
        let (bound, best_move) = (Bound::certain(answer.value), answer.best_move);
        let finding =
            Finding { bound, depth, ply: frame.ply, best_move, is_upper: best_move.is_none() };
        self.worker.table.record(self.region(frame.ply), key, &finding);
        Ok(answer)
    }

    /// Plain alpha-beta for points, with no table and no ordering.
    fn answer_plainly<G: Adversarial>(
        &mut self,
        game: &G,
        frame: Frame,
    ) -> Result<Answer, SolveError> {
        self.enter(frame)?;
        let mut best = -WIN;
        for (index, mv) in game.distinct_moves().enumerate() {
            let Some(next) = after(game, mv) else { continue };
            best = best.max(match next.status() {
                Status::Over(end) => Self::final_value(&next, end, frame),
                Status::Turn(mover) => {
                    let child = frame.next(mover);
                    child.for_side(frame.mover, self.answer_plainly(&next, child)?.value)
                }
            });
            if best >= frame.beta {
                return Ok(Answer { value: best, best_move: Some(index) });
            }
        }
        Ok(Answer { value: best, best_move: None })
    }

    /// The value of a move from `frame` that ends the game. A lead that does not fit is kept at
    /// [`MAX_LEAD`], and refused if the answer turns out to rest on it.
    #[inline(always)]
    fn final_value<G: Adversarial>(end: &G, outcome: Outcome<Side>, frame: Frame) -> Value {
        let fit = |lead: i32| lead.clamp(-MAX_LEAD, MAX_LEAD);
        Self::GOAL.final_value(end, outcome, (frame.mover, frame.ply + 1), fit)
    }

    /// Counts a node, if the limits allow one this deep.
    #[inline(always)]
    fn enter(&mut self, frame: Frame) -> Result<(), SolveError> {
        if frame.ply >= self.worker.budget.max_depth() {
            return Err(SolveError::TooDeep);
        }
        self.worker.budget.descend()?;
        Ok(self.worker.budget.spend_node()?)
    }

    /// Tries moves until one reaches beta: first those that need no search, then those that the
    /// table settles, and then the rest in the evaluator's order.
    #[inline(always)]
    fn try_moves<G: Adversarial>(
        &mut self,
        game: &G,
        moves: impl Iterator<Item = G::Move>,
        key: Key,
        frame: Frame,
    ) -> Result<Answer, SolveError>
    where
        E: Evaluator<G>,
    {
        let (mut moves, mut best) = (moves.enumerate().peekable(), -WIN);
        while let Some(&(_, filler)) = moves.peek() {
            let mut children = Children::new(filler, frame.mover);
            for (index, mv) in moves.by_ref().take(BATCH) {
                match self.first_look(game, mv, frame) {
                    FirstLook::Settled(value) if value >= frame.beta => {
                        return Ok(Answer { value, best_move: Some(index) });
                    }
                    FirstLook::Settled(value) => best = best.max(value),
                    FirstLook::Open { key, mover, rank } => {
                        children.add(mv, index, key, mover, rank)
                    }
                }
            }
            if moves.peek().is_some() {
                // The work of one node grows with its moves, so a wide game polls more often.
                self.worker.budget.work(BATCH as u64)?;
            }
            let answer = self.try_children(game, &mut children, key, frame)?;
            if answer.best_move.is_some() {
                return Ok(answer);
            }
            best = best.max(answer.value);
        }
        Ok(Answer { value: best, best_move: None })
    }

    #[inline(always)]
    fn first_look<G: Adversarial>(&self, game: &G, mv: G::Move, frame: Frame) -> FirstLook
    where
        E: Evaluator<G>,
    {
        let Some(next) = after(game, mv) else { return FirstLook::Settled(-WIN) };
        let child = match next.status() {
            Status::Turn(mover) => frame.next(mover),
            Status::Over(end) => return FirstLook::Settled(Self::final_value(&next, end, frame)),
        };
        if !POINTS {
            if child.mover == frame.mover && next.winning_move().is_some() {
                return FirstLook::Settled(WIN - Value::from(child.ply) - 1);
            } else if let Some(value) = child.out_of_time(&next) {
                return FirstLook::Settled(child.for_side(frame.mover, value));
            }
        }
        let estimate = child.for_side(frame.mover, self.worker.evaluator.evaluate(&next).get());
        let rank = estimate.clamp((LAST + 1).into(), FIRST.into()) as i16;
        FirstLook::Open { key: Self::key(&next), mover: child.mover, rank }
    }
}

/// The best move and its value, in a position with no safe move.
#[inline]
pub(in crate::search) fn slowest_loss<G: Adversarial>(game: &G) -> Option<(G::Move, Value)> {
    let goes_on = |&mv: &G::Move| after(game, mv).is_some_and(|next| !next.status().is_over());
    let in_two = game.distinct_moves().find(goes_on).map(|mv| (mv, 2 - WIN));
    in_two.or_else(|| Some((game.distinct_moves().next()?, 1 - WIN)))
}
