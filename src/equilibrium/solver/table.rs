//! The regrets and the average strategy, by the name of each turn.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::SolveError;
use super::problem::Seat;
use crate::equilibrium::name::{Name, Turn};

/// What is known of one move at one turn.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cell {
    /// How much more the move would have won than the moves that were made.
    pub regret: f64,
    /// Its weight in the average of all the iterations' strategies, which is what converges.
    pub weight: f64,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    pub name: Name,
    pub history: Name,
    start: u32,
    /// A forced move has no cell.
    len: u32,
    pub seat: u8,
}

impl Row {
    #[inline]
    pub fn cells(&self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }
}

/// Where a turn is in the table.
pub(super) enum Place {
    Row(usize),
    /// It has no row, and would be given this name.
    Vacant(Name),
}

/// The bytes that may still be allocated.
pub(super) struct Allowance(pub usize);

impl Allowance {
    pub fn spend(&mut self, bytes: usize) -> Result<(), SolveError> {
        self.0 = self.0.checked_sub(bytes).ok_or(SolveError::TooLarge)?;
        Ok(())
    }

    /// Makes room for `more` items, whose indices then fit in 32 bits.
    #[inline]
    pub fn reserve<T>(&mut self, items: &mut Vec<T>, more: usize) -> Result<(), SolveError> {
        if items.capacity() - items.len() >= more {
            return Ok(());
        }
        // One list must not take all that is left, as the others grow with it.
        let growth = (items.capacity() / 2).min(self.0 / 4 / size_of::<T>()).max(more);
        u32::try_from(items.capacity() + growth + 1).map_err(|_| SolveError::TooLarge)?;
        self.spend(growth * size_of::<T>())?;
        let spare = items.capacity() - items.len();
        items.try_reserve_exact(spare + growth).map_err(|_| SolveError::TooLarge)
    }
}

#[derive(Clone, Default)]
pub(super) struct Table {
    pub rows: Vec<Row>,
    pub cells: Vec<Cell>,
    /// Row numbers by name, with linear probing. It is at most half full.
    index: Vec<u32>,
}

const NO_ROW: u32 = u32::MAX;

impl Table {
    pub fn bytes(&self) -> usize {
        self.rows.capacity() * size_of::<Row>()
            + self.cells.capacity() * size_of::<Cell>()
            + size_of_val(&self.index[..])
    }

    #[inline]
    pub fn named(&self, name: Name) -> Place {
        match self.index.get(self.slot(name)) {
            None | Some(&NO_ROW) => Place::Vacant(name),
            Some(&row) => Place::Row(row as usize),
        }
    }

    /// Finds a turn, keeping apart the histories that lead to one view.
    #[inline]
    pub fn recalled(&self, turn: Turn, seat: Seat) -> Result<Place, SolveError> {
        let Place::Row(row) = self.named(turn.view) else { return Ok(Place::Vacant(turn.view)) };
        if usize::from(self.rows[row].seat) != seat {
            return Err(SolveError::SharedView);
        }
        let is_first_history = self.rows[row].history == turn.history;
        Ok(if is_first_history { Place::Row(row) } else { self.named(turn.history) })
    }

    /// Adds a row under a vacant `name`, and gives its number.
    pub fn add(
        &mut self,
        name: Name,
        history: Name,
        seat: Seat,
        moves: usize,
        allowance: &mut Allowance,
    ) -> Result<usize, SolveError> {
        let (row, start, len) =
            (self.rows.len(), self.cells.len(), if moves == 1 { 0 } else { moves });
        allowance.reserve(&mut self.rows, 1)?;
        allowance.reserve(&mut self.cells, len)?;
        if 2 * row >= self.index.len() {
            self.grow_index(allowance)?;
        }
        let slot = self.slot(name);
        self.index[slot] = row as u32;
        self.rows.push(Row {
            name,
            history,
            start: start as u32,
            len: len as u32,
            seat: seat as u8,
        });
        self.cells.resize(start + len, Cell::default());
        Ok(row)
    }

    fn grow_index(&mut self, allowance: &mut Allowance) -> Result<(), SolveError> {
        let slots = (2 * self.index.len()).max(16);
        allowance.spend((slots - self.index.len()) * size_of::<u32>())?;
        // The old index goes first, so that the two are never held at once.
        self.index = Vec::new();
        self.index = vec![NO_ROW; slots];
        for (number, row) in self.rows.iter().enumerate() {
            let slot = self.slot(row.name);
            self.index[slot] = number as u32;
        }
        Ok(())
    }

    /// The slot of the index that has `name`, or would have.
    #[inline]
    fn slot(&self, name: Name) -> usize {
        let mask = self.index.len().saturating_sub(1);
        let mut slot = name.0 as usize & mask;
        let is_other = |&row: &u32| row != NO_ROW && self.rows[row as usize].name != name;
        while self.index.get(slot).is_some_and(is_other) {
            slot = (slot + 1) & mask;
        }
        slot
    }
}

/// Sets `policy` in proportion to what `amount` gives for each cell, or evenly if that is nothing.
#[inline(always)]
pub(super) fn normalise(cells: &[Cell], policy: &mut [f64], amount: impl Fn(&Cell) -> f64) {
    let total: f64 = cells.iter().map(&amount).sum();
    if total > f64::MIN_POSITIVE {
        let scale = 1.0 / total;
        policy.iter_mut().zip(cells).for_each(|(share, cell)| *share = amount(cell) * scale);
    } else {
        policy.fill(1.0 / cells.len() as f64);
    }
}

/// Regret matching: each move is made in proportion to its regret, if that is positive.
#[inline(always)]
pub(super) fn match_regrets(cells: &[Cell], policy: &mut [f64]) {
    normalise(cells, policy, |cell| if cell.regret > 0.0 { cell.regret } else { 0.0 });
}
