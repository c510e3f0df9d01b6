//! The walk over every position, depth first.
//!
//! A game cannot list the moves that lead to a position, and to store them all would take several
//! times the memory of the results. So the walk finds the game's strongly connected components, by
//! Tarjan's algorithm, which yields each after all those that it leads to. Moves are stored only
//! until their component is solved. Where play cannot repeat, every component is one position.

use alloc::vec::Vec;

use super::TablebaseError;
use super::census::Census;
use super::component::{Mark, Waiting};
use super::memory::Allowance;
use super::rating::Rating;
use super::store::{LEAST_BYTES, State, Store};
use crate::game::{after, successors};
use crate::limits::Budget;
use crate::solver::MOVES_PER_NODE;
use crate::{Adversarial, Status};

/// A position on the path of the walk.
struct Frame<G> {
    game: G,
    mark: Mark,
    /// The lowest waiting position that it is known to reach: Tarjan's low link.
    lowest: u32,
    /// Where its own moves begin among the pending ones.
    pending: usize,
}

/// A move to an unfinished position, which is still to be followed.
#[derive(Clone, Copy)]
struct Pending<Move> {
    mv: Move,
    key: u64,
    same_mover: bool,
}

struct Walk<'a, 'b, G: Adversarial> {
    store: Store,
    waiting: Waiting,
    path: Vec<Frame<G>>,
    pending: Vec<Pending<G::Move>>,
    memory: Allowance,
    budget: &'a mut Budget<'b>,
}

pub(super) fn solve<G: Adversarial>(
    start: &G,
    bytes: usize,
    budget: &mut Budget<'_>,
) -> Result<Store, TablebaseError> {
    let mut memory = Allowance(bytes);
    let store = Store::new(&mut memory)?;
    let (waiting, path, pending) = Default::default();
    let mut walk = Walk { store, waiting, path, pending, memory, budget };
    if start.status().turn().is_some() {
        walk.enter(start.clone(), start.symmetric_key().bits())?;
    }
    let mut census = Some(Census::new((bytes / LEAST_BYTES).min(Rating::LIMIT as usize)));
    while !walk.path.is_empty() {
        walk.step()?;
        if let Some(census) = census.take_if(|census| census.is_worthwhile(walk.store.len())) {
            census.take(start, &mut walk.memory, walk.budget)?;
        }
    }
    Ok(walk.store)
}

impl<G: Adversarial> Walk<'_, '_, G> {
    /// Adds a new position to the path, and lists its moves.
    fn enter(&mut self, game: G, key: u64) -> Result<(), TablebaseError> {
        let Status::Turn(mover) = game.status() else { return Ok(()) };
        let (mark, pending) = (self.waiting.add(key, &mut self.memory)?, self.pending.len());
        self.store.add(key, State::Waiting(mark.position), &mut self.memory)?;
        for (count, (mv, next)) in successors(&game).enumerate() {
            if count % MOVES_PER_NODE == 0 {
                self.budget.spend_node()?;
            }
            match next.status() {
                Status::Over(outcome) => {
                    self.waiting.rate_move(mark.position, Rating::of_ending(outcome, mover));
                }
                Status::Turn(side) => {
                    let (key, same_mover) = (next.symmetric_key().bits(), side == mover);
                    self.store.prefetch(key);
                    self.memory.push(&mut self.pending, Pending { mv, key, same_mover })?;
                }
            }
        }
        self.memory.push(&mut self.path, Frame { game, mark, lowest: mark.position, pending })
    }

    /// Follows one move of the last position on the path, or leaves it if it has no more.
    #[inline]
    fn step(&mut self) -> Result<(), TablebaseError> {
        let Some(frame) = self.path.last_mut() else { return Ok(()) };
        let Some(&Pending { mv, key, same_mover }) = self.pending[frame.pending..].last() else {
            return self.leave();
        };
        let from = frame.mark.position;
        match self.store.get(key) {
            Some(State::Solved(rating)) => {
                self.waiting.rate_move(from, rating.before_move(same_mover))
            }
            Some(State::Waiting(to)) => {
                frame.lowest = frame.lowest.min(to);
                self.waiting.link(from, to, same_mover, &mut self.memory)?;
            }
            // The move stays pending, and is looked at again when the walk comes back.
            None => {
                if let Some(next) =
                    after(&frame.game, mv).filter(|next| next.status().turn().is_some())
                {
                    return self.enter(next, key);
                }
            }
        }
        self.pending.pop();
        Ok(())
    }

    fn leave(&mut self) -> Result<(), TablebaseError> {
        let Some(Frame { mark, lowest, .. }) = self.path.pop() else { return Ok(()) };
        match self.path.last_mut() {
            // It can return to an earlier position, so its component is not complete yet.
            Some(parent) if lowest < mark.position => parent.lowest = parent.lowest.min(lowest),
            _ => self.waiting.solve(mark, &mut self.store, &mut self.memory, self.budget)?,
        }
        Ok(())
    }
}
