//! One search to the end of the game, which asks whether a position is worth at least some value.

use super::super::ordering::{BATCH, FIRST, LAST};
use super::super::table::{Finding, Region};
use super::super::tree::Worker;
use super::children::Children;
use super::frame::Frame;
use super::{SolveError, slowest_loss};
use crate::game::after;
use crate::search::Evaluator;
use crate::search::score::{Bound, Goal, Value, WIN};
use crate::{Adversarial, Key, Side, Status};

/// Positions this close to the horizon go in the small region of the table. With more plies
/// than this, that region overflows; with fewer, the search waits for memory.
const NEAR_PLIES: Value = 14;

/// This close to the end of a game for points, so few lines are left that searching them all in the
/// game's own order costs less than ordering them and asking the table.
const PLAIN_PLIES: u16 = 5;

/// The question.
#[derive(Clone, Copy)]
pub(in crate::search) struct Test {
    pub(super) goal: Goal,
    pub(super) at_least: Value,
}

/// A lower bound and the index of a move that is worth it, or else an upper bound.
#[derive(Clone, Copy)]
pub(in crate::search) struct Answer {
    pub(super) value: Value,
    pub(super) best_move: Option<usize>,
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

pub(super) struct Search<'a, 'b, E, const POINTS: bool> {
    pub(super) worker: Worker<'a, 'b, E>,
    /// The parts of the table for positions near the horizon, and for the rest.
    regions: [Region; 2],
    /// The first ply that is near the horizon.
    near_ply: Value,
}

/// A first look at a move.
enum Glance {
    /// A value that answers the question for this move.
    Settled(Value),
    Open {
        key: Key,
        mover: Side,
        rank: i16,
    },
}

impl<E, const POINTS: bool> Search<'_, '_, E, POINTS> {
    const GOAL: Goal = if POINTS { Goal::Points } else { Goal::Win };

    /// Symmetric positions number their moves differently, so these entries are kept apart from
    /// those of the search that plays, which takes its best moves from the table.
    #[inline(always)]
    fn key<G: Adversarial>(game: &G) -> Key {
        game.symmetric_key().variant(2 + Self::GOAL as u64)
    }

    #[inline]
    pub(super) fn is_far(&self, ply: u8) -> bool {
        Value::from(ply) < self.near_ply
    }

    #[inline]
    pub(super) fn region(&self, ply: u8) -> Region {
        self.regions[usize::from(self.is_far(ply))]
    }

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
                Status::Over(end) => Self::GOAL.final_value(&next, end, frame.mover, frame.ply + 1),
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

    /// Counts a node, if the limits allow one this deep.
    #[inline(always)]
    fn enter(&mut self, frame: Frame) -> Result<(), SolveError> {
        if frame.ply >= self.worker.budget.max_depth() {
            return Err(SolveError::TooDeep);
        }
        self.worker.budget.spend_node().or(Err(SolveError::Stopped))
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
                match self.glance(game, mv, frame) {
                    Glance::Settled(value) if value >= frame.beta => {
                        return Ok(Answer { value, best_move: Some(index) });
                    }
                    Glance::Settled(value) => best = best.max(value),
                    Glance::Open { key, mover, rank } => children.add(mv, index, key, mover, rank),
                }
            }
            if moves.peek().is_some() {
                // The work of one node grows with its moves, so a wide game polls more often.
                self.worker.budget.work(BATCH as u64).or(Err(SolveError::Stopped))?;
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
    fn glance<G: Adversarial>(&self, game: &G, mv: G::Move, frame: Frame) -> Glance
    where
        E: Evaluator<G>,
    {
        let Some(next) = after(game, mv) else { return Glance::Settled(-WIN) };
        let child = match next.status() {
            Status::Turn(mover) => frame.next(mover),
            Status::Over(end) => {
                return Glance::Settled(Self::GOAL.final_value(
                    &next,
                    end,
                    frame.mover,
                    frame.ply + 1,
                ));
            }
        };
        if !POINTS {
            if child.mover == frame.mover && next.winning_move().is_some() {
                return Glance::Settled(WIN - Value::from(child.ply) - 1);
            } else if let Some(value) = child.out_of_time(&next) {
                return Glance::Settled(child.for_side(frame.mover, value));
            }
        }
        let estimate = child.for_side(frame.mover, self.worker.evaluator.evaluate(&next).get());
        let rank = estimate.clamp((LAST + 1).into(), FIRST.into()) as i16;
        Glance::Open { key: Self::key(&next), mover: child.mover, rank }
    }
}
