//! Backward induction among positions that can all be reached from each other.
//!
//! Every move out of such a component leads to a solved position. Positions are settled in order of
//! their distance from the end: as won when one move is known to win, and as lost when all are known
//! to lose. From whatever is left neither side can force a win, so it is drawn.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::TablebaseError;
use super::memory::Allowance;
use super::rating::Rating;
use super::store::{State, Store};
use crate::limits::Budget;

/// Positions that are settled between polls of the limits: some tens of microseconds.
const POLL_INTERVAL: u32 = 256;

/// A position that is not in the table as solved yet.
struct Position {
    key: u64,
    /// The best of its moves whose ratings are known.
    best: Rating,
    /// How many of its moves are not rated yet.
    unrated: u32,
    /// The newest move that leads here, which begins a list of them all.
    last_arrival: u32,
    is_settled: bool,
}

/// A move from one waiting position to another.
struct Arrival {
    from: u32,
    /// The move before it that leads to the same position.
    previous: u32,
    same_mover: bool,
}

/// Ends a list of arrivals.
const NO_ARRIVAL: u32 = u32::MAX;

/// A stack of the positions that wait for the rest of their components to be explored.
#[derive(Default)]
pub(super) struct Waiting {
    positions: Vec<Position>,
    arrivals: Vec<Arrival>,
    /// Kept only for its memory.
    queue: Vec<Reverse<(u32, u32)>>,
}

/// The top of the stacks just before a position was added.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub position: u32,
    arrivals: u32,
}

impl Waiting {
    pub fn add(&mut self, key: u64, memory: &mut Allowance) -> Result<Mark, TablebaseError> {
        let mark =
            Mark { position: self.positions.len() as u32, arrivals: self.arrivals.len() as u32 };
        let (best, last_arrival) = (Rating::NO_MOVE, NO_ARRIVAL);
        let position = Position { key, best, unrated: 0, last_arrival, is_settled: false };
        memory.push(&mut self.positions, position)?;
        Ok(mark)
    }

    /// Notes a move whose rating is known.
    #[inline]
    pub fn rate_move(&mut self, from: u32, rating: Rating) {
        let best = &mut self.positions[from as usize].best;
        *best = rating.max(*best);
    }

    /// Notes a move to a position that is waiting too.
    #[inline]
    pub fn link(
        &mut self,
        from: u32,
        to: u32,
        same_mover: bool,
        memory: &mut Allowance,
    ) -> Result<(), TablebaseError> {
        self.positions[from as usize].unrated += 1;
        let last = &mut self.positions[to as usize].last_arrival;
        let previous = core::mem::replace(last, self.arrivals.len() as u32);
        memory.push(&mut self.arrivals, Arrival { from, previous, same_mover })
    }

    /// Solves the positions above `mark`, which must be one whole component, into the store.
    pub fn solve(
        &mut self,
        mark: Mark,
        store: &mut Store,
        memory: &mut Allowance,
        budget: &mut Budget<'_>,
    ) -> Result<(), TablebaseError> {
        let members = mark.position..self.positions.len() as u32;
        // A position is queued at most twice: for a move out of the component, and for one within.
        memory.reserve(&mut self.queue, 2 * members.len())?;
        let mut queue = BinaryHeap::from(core::mem::take(&mut self.queue));
        queue.extend(members.filter_map(|index| self.queue_entry(index)));
        let mut popped = 0;
        while let Some(Reverse((_, index))) = queue.pop() {
            popped += 1;
            if popped % POLL_INTERVAL == 0 {
                budget.poll()?;
            }
            if !core::mem::replace(&mut self.positions[index as usize].is_settled, true) {
                self.pass_back(index, &mut queue);
            }
        }
        self.queue = queue.into_vec();

        self.arrivals.truncate(mark.arrivals as usize);
        for Position { key, best, is_settled, .. } in self.positions.drain(mark.position as usize..)
        {
            store.update(key, State::Solved(if is_settled { best } else { Rating::DRAW }));
        }
        Ok(())
    }

    /// Rates the moves that lead to a position which has just been settled.
    fn pass_back(&mut self, index: u32, queue: &mut BinaryHeap<Reverse<(u32, u32)>>) {
        let Position { best: settled, last_arrival: mut next, .. } = self.positions[index as usize];
        while let Some(&Arrival { from, previous, same_mover }) = self.arrivals.get(next as usize) {
            let (rating, parent) =
                (settled.before_move(same_mover), &mut self.positions[from as usize]);
            let wins_sooner = rating.is_win() && rating > parent.best;
            (parent.best, parent.unrated) = (rating.max(parent.best), parent.unrated - 1);
            if wins_sooner || parent.unrated == 0 && !parent.best.is_win() {
                queue.extend(self.queue_entry(from));
            }
            next = previous;
        }
    }

    /// The position's distance and index, if it is known to be won or lost.
    #[inline]
    fn queue_entry(&self, index: u32) -> Option<Reverse<(u32, u32)>> {
        let Position { best, unrated, .. } = self.positions[index as usize];
        let plies = best.plies().filter(|_| best.is_win() || unrated == 0)?;
        Some(Reverse((plies, index)))
    }
}
