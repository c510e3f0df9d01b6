//! What one simulation leaves to be learnt from.

use super::estimator::{SNAPSHOTS, Snapshot};
use super::policy::Choice;
use super::seats::Seat;
use super::table::Keys;

/// The most decisions that one simulation takes from the table. Few go half as deep.
const VISITS: usize = 32;
/// The most choices that the policy learns from. Later ones say little about the present.
const CHOICES: usize = 64;

/// A decision that was looked up in the table, and the number of the move if the table chose it.
pub(super) type Visit = (Keys, Option<u64>);

pub(super) struct Trail<Player> {
    pub(super) visits: List<(Seat<Player>, Visit), VISITS>,
    pub(super) choices: List<(Seat<Player>, Choice), CHOICES>,
    pub(super) snapshots: List<Snapshot, SNAPSHOTS>,
}

impl<Player: Copy> Trail<Player> {
    /// An empty trail. Any seat serves to fill its memory.
    pub(super) fn new(seat: Seat<Player>) -> Self {
        Self {
            visits: List::new((seat, Visit::default())),
            choices: List::new((seat, Choice::default())),
            snapshots: List::new(Snapshot::EMPTY),
        }
    }

    pub(super) fn clear(&mut self) {
        (self.visits.len, self.choices.len, self.snapshots.len) = (0, 0, 0);
    }

    pub(super) fn is_full_of_visits(&self) -> bool {
        self.visits.len == VISITS
    }

    pub(super) fn add_visit(&mut self, seat: Seat<Player>, keys: Keys, mv: Option<u64>) {
        if let Some(visit) = self.visits.grow() {
            *visit = (seat, (keys, mv));
        }
    }

    #[inline]
    pub(super) fn add_choice(&mut self, seat: Seat<Player>, choice: Choice) {
        if let Some(place) = self.choices.grow() {
            *place = (seat, choice);
        }
    }

    pub(super) fn next_snapshot(&mut self) -> Option<&mut Snapshot> {
        self.snapshots.grow()
    }
}

/// A list of at most `N` items.
pub(super) struct List<T, const N: usize> {
    items: [T; N],
    len: usize,
}

impl<T: Copy, const N: usize> List<T, N> {
    fn new(filler: T) -> Self {
        Self { items: [filler; N], len: 0 }
    }

    /// The place of one more item, if there is room.
    #[inline]
    fn grow(&mut self) -> Option<&mut T> {
        let place = self.items.get_mut(self.len)?;
        self.len += 1;
        Some(place)
    }

    pub(super) fn as_slice(&self) -> &[T] {
        &self.items[..self.len]
    }
}
