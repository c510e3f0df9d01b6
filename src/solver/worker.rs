//! One thread's part in a proof: expanding positions, and counting that work.

use super::leaves::Leaves;
use super::lookahead::{immediate, short_win};
use super::path::{Frame, Node, Path};
use super::table::{Table, key_of};
use super::value::{MAX_COST, Value};
use super::{MOVES_PER_NODE, Progress};
use crate::game::after;
use crate::limits::{Budget, Claims, Stopped};
use crate::search::Evaluator;
use crate::{Adversarial, Side, Status};

/// Nodes between reports of progress: about a hundredth of a second.
const REPORT_INTERVAL: u64 = 1 << 12;
/// Stands for the value of a child that has none yet. Passes are numbered from one.
const UNVALUED: Value = Value::Visited(0);

pub(super) type Observer<'a> = &'a mut dyn FnMut(Progress);

pub(super) struct Worker<'a, 'b, G, E> {
    pub table: &'a Table,
    pub evaluator: &'a E,
    pub path: &'a mut Path<G>,
    pub leaves: &'a mut Leaves,
    pub meter: Meter<'a, 'b>,
    /// Where the other threads are, if there are any.
    pub claims: Option<Claims<'a>>,
}

/// Why a position was not expanded.
pub(super) enum NotExpanded {
    Stopped,
    OutOfMemory,
}

impl From<Stopped> for NotExpanded {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl<G: Adversarial, E: Evaluator<G>> Worker<'_, '_, G, E> {
    /// Extends the path to one of its nodes, and gives each of that node's children a value.
    pub fn expand(
        &mut self,
        node: usize,
        attacker: Side,
        threshold: f32,
    ) -> Result<(), NotExpanded> {
        if self.path.is_full() {
            return Err(NotExpanded::OutOfMemory);
        }
        let Node { game, key, .. } = self.path.nodes[node].clone();
        let frame = Frame {
            node,
            children: self.path.nodes.len(),
            key,
            attacker_moves: game.status() == Status::Turn(attacker),
            threshold,
            entered_at: self.meter.budget.nodes(),
        };
        self.meter.node()?;
        let expanded = self.list_children(&game, attacker);
        let expanded = expanded.and_then(|()| Ok(self.value_children(&frame, attacker)?));
        match expanded {
            Ok(()) => self.path.frames.push(frame),
            Err(_) => self.path.nodes.truncate(frame.children),
        }
        expanded
    }

    #[inline]
    fn list_children(&mut self, game: &G, attacker: Side) -> Result<(), NotExpanded> {
        for mv in game.distinct_moves() {
            let Some(next) = after(game, mv) else { continue };
            self.meter.moves(1)?;
            if self.path.overflows() {
                return Err(NotExpanded::OutOfMemory);
            }
            let key = key_of(&next, attacker);
            let value = immediate(&next, attacker).unwrap_or(UNVALUED);
            self.path.nodes.push(Node { game: next, key, value });
        }
        Ok(())
    }

    /// Asks the table and the cache, then the lookahead, and last the evaluator, which is not needed
    /// at all if some child settles the position.
    #[inline]
    fn value_children(&mut self, frame: &Frame, attacker: Side) -> Result<(), Stopped> {
        let children = &mut self.path.nodes[frame.children..];
        let is_unvalued = |child: &&mut Node<G>| child.value == UNVALUED;
        children.iter_mut().filter(is_unvalued).for_each(|child| self.table.prefetch(child.key));

        // Below the root, the lookahead has already found that no move of the attacker's traps.
        let looks_ahead = !frame.attacker_moves || frame.node == 0;
        for child in children.iter_mut().filter(is_unvalued) {
            self.meter.moves(1)?;
            if let Some(known) = self.table.get(child.key).or_else(|| self.leaves.get(child.key)) {
                child.value = known;
            } else if let Some(won) =
                looks_ahead.then(|| short_win(&child.game, attacker)).flatten()
            {
                child.value = self.leaves.put(child.key, won);
            }
        }

        let is_settled =
            children.iter().any(|child| child.value.settles_parent(frame.attacker_moves));
        for child in children.iter_mut().filter(is_unvalued) {
            self.meter.moves(1)?;
            child.value = if is_settled {
                Value::Open(MAX_COST)
            } else {
                let attacker_moves = child.game.status() == Status::Turn(attacker);
                let estimate = self.evaluator.evaluate(&child.game);
                self.leaves.put(child.key, Value::estimated(estimate, attacker_moves))
            };
        }
        Ok(())
    }

    /// Leaves the last position, `frame`, and stores its value.
    #[inline]
    pub fn store_and_pop(&mut self, frame: &Frame, value: Value) {
        self.table.put(frame.key, value, self.meter.budget.nodes() - frame.entered_at);
        self.meter.proved += u64::from(matches!(value, Value::Proved(_)));
        self.pop(frame, value);
    }

    /// Leaves the last position, `frame`.
    #[inline]
    pub fn pop(&mut self, frame: &Frame, value: Value) {
        if let Some(claims) = self.claims {
            claims.release(frame.key);
        }
        self.path.pop(value);
    }
}

/// Charges work to the budget, and reports progress.
pub(super) struct Meter<'a, 'b> {
    pub budget: &'a mut Budget<'b>,
    pub observer: Observer<'a>,
    pub proved: u64,
    /// The moves handled since the last node.
    moves: usize,
}

impl<'a, 'b> Meter<'a, 'b> {
    pub fn new(budget: &'a mut Budget<'b>, observer: Observer<'a>) -> Self {
        Self { budget, observer, proved: 0, moves: 0 }
    }

    #[inline]
    fn node(&mut self) -> Result<(), Stopped> {
        self.moves = 0;
        self.budget.spend_node()?;
        let nodes = self.budget.nodes();
        if nodes % REPORT_INTERVAL == 0 {
            (self.observer)(Progress { nodes, proved: self.proved });
        }
        Ok(())
    }

    #[inline]
    pub fn moves(&mut self, count: usize) -> Result<(), Stopped> {
        self.moves += count;
        self.budget.work(count as u64)?;
        if self.moves < MOVES_PER_NODE { Ok(()) } else { self.charge_moves() }
    }

    #[cold]
    fn charge_moves(&mut self) -> Result<(), Stopped> {
        (0..self.moves / MOVES_PER_NODE).try_for_each(|_| self.node())
    }
}
