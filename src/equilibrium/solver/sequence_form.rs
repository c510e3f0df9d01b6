//! A game as a sparse matrix, and the best response to a strategy.
//!
//! In the sequence form (von Stengel, 1996), a player's strategy is a *plan*: for each series of
//! its own moves, the chance that it makes them all if it is let. The payoff is then linear in each
//! player's plan, so no pass needs the tree again.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::problem::{Seat, for_seat};
use super::table::Cell;
use crate::equilibrium::Bounds;

/// A series of one player's moves, which is known by the cell of its last.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Sequence(u32);

impl Sequence {
    pub const EMPTY: Self = Self(0);

    pub fn ending_in(cell: usize) -> Self {
        Self(cell as u32 + 1)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A turn with a choice of moves.
pub(super) struct Decision {
    /// The player's moves before it.
    pub parent: Sequence,
    cells: Range<u32>,
}

impl Decision {
    pub fn new(parent: Sequence, cells: Range<usize>) -> Self {
        Self { parent, cells: cells.start as u32..cells.end as u32 }
    }

    #[inline]
    pub fn cells(&self) -> Range<usize> {
        self.cells.start as usize..self.cells.end as usize
    }

    /// The indices of the sequences that end in its moves.
    #[inline]
    pub fn sequences(&self) -> Range<usize> {
        self.cells.start as usize + 1..self.cells.end as usize + 1
    }
}

/// The end of a game.
pub(super) struct Leaf {
    pub sequences: [Sequence; 2],
    /// The first seat's payoff, times the chance of the cards and dice that lead here.
    pub payoff: f64,
}

/// One seat's payoffs, grouped by the opponent's sequence, so that those which it never plays cost
/// nothing.
struct Payoffs {
    /// Each of the opponent's sequences that has entries, and where they end.
    groups: Vec<(Sequence, u32)>,
    entries: Vec<(Sequence, f64)>,
}

impl Payoffs {
    fn new(seat: Seat, leaves: &[Leaf], sequences: usize) -> Self {
        // A counting sort. Each place starts as the start of its group, and finishes as the end.
        let mut places = vec![0; sequences + 1];
        leaves.iter().for_each(|leaf| places[leaf.sequences[1 - seat].index() + 1] += 1);
        (1..sequences).for_each(|group| places[group] += places[group - 1]);
        let mut entries = vec![(Sequence::EMPTY, 0.0); leaves.len()];
        for Leaf { sequences, payoff } in leaves {
            let place: &mut u32 = &mut places[sequences[1 - seat].index()];
            entries[*place as usize] = (sequences[seat], for_seat(seat, *payoff));
            *place += 1;
        }

        // Leaves that differ only in what neither player sees become one entry.
        let (mut groups, mut latest) = (Vec::new(), vec![u32::MAX; sequences]);
        let (mut start, mut kept) = (0, 0);
        for (theirs, &end) in (0..).map(Sequence).zip(&places[..sequences]) {
            let group_start = kept;
            for index in start..end {
                let (ours, payoff) = entries[index as usize];
                let twin = &mut latest[ours.index()];
                if (group_start..kept).contains(twin) {
                    entries[*twin as usize].1 += payoff;
                } else {
                    (entries[kept as usize], *twin) = ((ours, payoff), kept);
                    kept += 1;
                }
            }
            groups.extend((kept > group_start).then_some((theirs, kept)));
            start = end;
        }
        entries.truncate(kept as usize);
        Self { groups, entries }
    }
}

pub(super) struct SequenceForm {
    /// Each seat's decisions. One comes after any that leads to it.
    pub decisions: [Vec<Decision>; 2],
    payoffs: [Payoffs; 2],
    pub sequences: usize,
}

impl SequenceForm {
    /// Its entry in each seat's payoffs.
    pub const BYTES_PER_LEAF: usize = 2 * size_of::<(Sequence, f64)>();
    /// Its group, and its place in the five lists of numbers that are used to solve and measure.
    pub const BYTES_PER_CELL: usize = 2 * size_of::<(Sequence, u32)>() + 5 * size_of::<f64>();

    pub fn new(decisions: [Vec<Decision>; 2], leaves: &[Leaf], cells: usize) -> Self {
        let sequences = cells + 1;
        Self {
            decisions,
            payoffs: [0, 1].map(|seat| Payoffs::new(seat, leaves, sequences)),
            sequences,
        }
    }

    /// Roughly the steps in a pass for each seat.
    pub fn size(&self) -> u64 {
        (self.sequences + 2 * self.payoffs[0].entries.len()) as u64
    }

    /// Adds to `values` what each of `seat`'s sequences wins against the opponent's `plan`, in the
    /// games in which it makes no further choice.
    pub fn add_payoffs(&self, seat: Seat, plan: &[f64], values: &mut [f64]) {
        let Payoffs { groups, entries } = &self.payoffs[seat];
        let mut start = 0;
        for &(theirs, end) in groups {
            let reach = plan[theirs.index()];
            if reach > 0.0 {
                for &(ours, payoff) in &entries[start as usize..end as usize] {
                    values[ours.index()] += reach * payoff;
                }
            }
            start = end;
        }
    }

    /// Both seats' plans, if `policy` gives the probabilities of each decision from its cells.
    pub fn plan(&self, cells: &[Cell], policy: impl Fn(&[Cell], &mut [f64])) -> Vec<f64> {
        let mut plan = vec![1.0; self.sequences];
        for decision in self.decisions.iter().flatten() {
            let reach = plan[decision.parent.index()];
            let shares = &mut plan[decision.sequences()];
            policy(&cells[decision.cells()], shares);
            shares.iter_mut().for_each(|share| *share *= reach);
        }
        plan
    }

    /// Finds each seat's best response to `plan`.
    pub fn measure(&self, plan: &[f64]) -> Bounds {
        let mut values = vec![0.0; self.sequences];
        let [(value, most), (_, second_most)] = [0, 1].map(|seat| {
            values.fill(0.0);
            self.add_payoffs(seat, plan, &mut values);
            let as_planned: f64 = values.iter().zip(plan).map(|(value, reach)| value * reach).sum();
            for decision in self.decisions[seat].iter().rev() {
                let best = values[decision.sequences()].iter().copied().fold(f64::MIN, f64::max);
                values[decision.parent.index()] += best;
            }
            (as_planned, values[Sequence::EMPTY.index()])
        });
        // Rounding must not put the value outside its own bounds.
        Bounds { least: value.min(-second_most), value, most: value.max(most) }
    }
}
