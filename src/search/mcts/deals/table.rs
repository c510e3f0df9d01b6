//! Decisions after the first, remembered by what their player could see.
//!
//! A view's moves take consecutive slots from the one that its key names. A slot may be lost to
//! another view, and its move then counts as untried.

use crate::search::mcts::node::Node;
use crate::search::mcts::statistics::curiosity;
use crate::{Key, Rng};

pub(super) struct Table<'a, Move> {
    slots: &'a mut [Node<Move>],
    generation: u16,
    /// The spread of payoffs, which scales exploration.
    deviation: f32,
    /// How many plies from the root it is used for.
    pub(super) depth: u8,
}

/// What the table picked for a view.
#[derive(Clone, Copy)]
pub(super) struct Pick<Move> {
    pub(super) mv: Move,
    /// Where to record the payoff, unless a better-known move has the slot.
    pub(super) slot: Option<usize>,
    pub(super) is_new: bool,
    /// How often the view's moves have been tried, or 0 while any has not.
    pub(super) visits: u32,
}

impl<'a, Move: Copy> Table<'a, Move> {
    pub(super) fn new(
        slots: &'a mut [Node<Move>],
        generation: u16,
        deviation: f32,
        depth: u8,
    ) -> Self {
        Self { slots, generation, deviation, depth }
    }

    /// An untried move if there is one, and otherwise that with the highest upper bound.
    pub(super) fn pick<Moves: Iterator<Item = Move>>(
        &mut self,
        key: Key,
        moves: impl Fn() -> Moves,
        rng: &mut Rng,
    ) -> Option<Pick<Move>> {
        let (tag, len) = (key.bits() as u32, self.slots.len());
        let start = (((key.bits() >> 32) * len as u64) >> 32) as usize;
        // A slot's `kind` is its generation, and its `children` its move's place in the list.
        let entries = || (start..len).zip(0..u16::MAX).zip(moves());
        let known = |slot: usize, place: u16| {
            Some(&self.slots[slot])
                .filter(|node| node.visits > 0 && (node.link, node.children) == (tag, place))
        };

        let untried = entries().filter(|&((slot, place), _)| known(slot, place).is_none());
        if let Some(((slot, place), mv)) = rng.pick(untried) {
            let node = &mut self.slots[slot];
            let is_free = node.kind != self.generation || node.visits <= 1;
            if is_free {
                *node = Node { link: tag, children: place, kind: self.generation, ..Node::EMPTY };
            }
            return Some(Pick { mv, slot: is_free.then_some(slot), is_new: true, visits: 0 });
        }

        let visits =
            entries().fold(0u32, |sum, ((slot, _), _)| sum.saturating_add(self.slots[slot].visits));
        let reach = self.deviation * curiosity(visits);
        let bound = |slot: usize| self.slots[slot].mean + reach * self.slots[slot].doubt;
        let ((slot, _), mv) = entries().max_by(|a, b| bound(a.0.0).total_cmp(&bound(b.0.0)))?;
        self.slots[slot].kind = self.generation;
        Some(Pick { mv, slot: Some(slot), is_new: false, visits })
    }

    pub(super) fn record(&mut self, slot: usize, payoff: f32) {
        self.slots[slot].record(payoff);
    }
}
