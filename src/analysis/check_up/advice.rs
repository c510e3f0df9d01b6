//! What would most speed up a search of a game.
//!
//! In each position that it visits, a search of an `Adversarial` game calls about one each of
//! `clone`, `play`, `status`, `legal_moves`, `winning_move` and `key`. A search of any other game
//! imagines a deal, and then calls `status`, `view`, `list_moves` and `play` for each ply of what is
//! left, which is half a game on average. A hint can save at most its method's share of that.

use alloc::vec::Vec;
use core::fmt::{self, Display};

use super::timing::{Method, Times, Timing};
use crate::agent::{Sample, Sum};
use crate::analysis::Figure;

/// A smaller saving is not worth a reader's time.
const LEAST_SAVING: f64 = 0.1;

/// A change that would speed up searches. It displays as what to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// Override [`winning_move`](crate::Adversarial::winning_move).
    WinningMove,
    /// Override [`distinct_moves`](crate::Adversarial::distinct_moves).
    DistinctMoves,
    /// Override [`key`](crate::Adversarial::key).
    Key,
    /// Make the position cheaper to copy.
    SmallerPosition,
    /// Make the view cheaper to build.
    SmallerView,
    /// Keep the status in the position.
    StoredStatus,
    /// List the moves faster.
    QuickerMoves,
    /// Make a move faster.
    QuickerPlay,
    /// Imagine a deal faster.
    QuickerImagine,
}

impl Hint {
    /// Each with the method whose time it saves, and what to do.
    const ALL: [(Self, Option<Method>, &str); 9] = [
        (
            Self::WinningMove,
            Some(Method::WinningMove),
            "override `winning_move`, to spot a win without trying every move",
        ),
        (
            Self::DistinctMoves,
            None,
            "override `distinct_moves`, to leave out moves that reach the same position",
        ),
        (
            Self::Key,
            Some(Method::Key),
            "override `key`, to pack the position instead of hashing it",
        ),
        (
            Self::SmallerPosition,
            Some(Method::Clone),
            "make the position cheaper to copy, with arrays or bits in place of a `Vec`",
        ),
        (
            Self::SmallerView,
            Some(Method::View),
            "make `view` cheaper, with arrays or bits in place of a `Vec`",
        ),
        (
            Self::StoredStatus,
            Some(Method::Status),
            "work out the status once in `play`, and keep it in the position",
        ),
        (
            Self::QuickerMoves,
            Some(Method::ListMoves),
            "list or draw the moves faster, and without allocating",
        ),
        (
            Self::QuickerPlay,
            Some(Method::Play),
            "make `play` faster, as by checking its move without listing them all",
        ),
        (
            Self::QuickerImagine,
            Some(Method::Imagine),
            "make `imagine` faster, or do its slow part once in `prepare`",
        ),
    ];
}

impl Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::ALL[*self as usize].2)
    }
}

/// A hint, and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// What to do.
    pub hint: Hint,
    /// The most that it can save, as a share of the time that a search spends in the rules.
    pub saving: Figure,
}

/// The timings of all games so far.
#[derive(Default)]
pub(super) struct Profile {
    nanoseconds: [Sample; Method::ALL.len()],
    savings: [Sample; Hint::ALL.len()],
    speed: Sample,
    plain_winning_move: f64,
    has_own_key: bool,
}

impl Profile {
    pub(super) fn add(&mut self, times: &Times, plies: u32) {
        for (sample, nanoseconds) in self.nanoseconds.iter_mut().zip(times.nanoseconds) {
            sample.add(Sum::of(nanoseconds.map(Some)));
        }
        let time = |method: Method| times.nanoseconds[method as usize].unwrap_or(0.0);
        let is_adversarial = times.nanoseconds[Method::Imagine as usize].is_none();
        let in_a_step = |method: Method| match method {
            Method::Clone if !is_adversarial => 0.0,
            Method::View if is_adversarial => 0.0,
            Method::RandomMove => 0.0,
            Method::ListMoves if !times.lists_moves => time(Method::RandomMove),
            Method::Imagine => time(method) / (f64::from(plies) / 2.0).max(1.0),
            _ => time(method),
        };
        let count = Method::ALL.into_iter().map(|(method, _)| in_a_step(method)).sum();
        for (saving, (_, method, _)) in self.savings.iter_mut().zip(Hint::ALL) {
            let share = |method| Sum { total: in_a_step(method), count, missing: 0.0 };
            saving.add(method.map_or(times.duplicates, share));
        }
        let ply = [Method::Status, Method::View, Method::RandomMove, Method::Play].map(time);
        self.speed.add(Sum { total: 1e9, count: ply.iter().sum(), missing: 0.0 });
        self.plain_winning_move += times.plain_winning_move;
        self.has_own_key |= !times.has_provided_key;
    }

    pub(super) fn plies_per_second(&self) -> Option<Figure> {
        self.speed.count()
    }

    pub(super) fn timings(&self) -> Vec<Timing> {
        let timing = |((method, _), sample): ((Method, _), &Sample)| {
            Some(Timing { method, nanoseconds: sample.count()? })
        };
        Method::ALL.into_iter().zip(&self.nanoseconds).filter_map(timing).collect()
    }

    pub(super) fn advice(&self) -> Vec<Advice> {
        let winning_move = self.nanoseconds[Method::WinningMove as usize].sum.total;
        let is_given = |hint| match hint {
            Hint::WinningMove => winning_move < self.plain_winning_move / 2.0,
            Hint::Key => self.has_own_key,
            _ => false,
        };
        let advice = |((hint, ..), saving): ((Hint, _, _), &Sample)| {
            let saving = saving.share().filter(|saving| saving.value >= LEAST_SAVING)?;
            (!is_given(hint)).then_some(Advice { hint, saving })
        };
        let mut all: Vec<_> = Hint::ALL.into_iter().zip(&self.savings).filter_map(advice).collect();
        all.sort_by(|one, other| other.saving.value.total_cmp(&one.saving.value));
        all
    }
}
