//! The names under which a strategy files what a player knows. All that is computed here is frozen.

pub(super) use crate::name::Name;
use crate::{Game, Simulate};

/// Names what matters of a view, and of its player's [`Memory`](Simulate::Memory), by a number.
///
/// Views that have the same number, and list as many moves, share one set of probabilities: the
/// first move that each lists gets the first, and so on. The numbers need not be well mixed.
pub type CoarseView<G> = fn(&<G as Game>::View, &<G as Simulate>::Memory) -> u64;

impl Name {
    /// The name of a view that lists this many `moves`.
    #[inline]
    pub(super) fn of_view<G: Simulate>(
        coarse: Option<CoarseView<G>>,
        view: &G::View,
        memory: &G::Memory,
        moves: usize,
    ) -> Self {
        match coarse {
            Some(coarse) => Self::EMPTY.and(coarse(view, memory)),
            None => Self::of(&(view, memory)),
        }
        .and(moves as u64)
    }
}

/// The two names of a turn.
///
/// A view may forget what its player knew. The first history that the solver finds to lead to a
/// view is then filed under the view's name, and each of the others under its own.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    pub view: Name,
    /// The view with all of the player's earlier views and moves in this game.
    pub history: Name,
}

/// What one player has learnt in a game so far.
#[derive(Clone)]
pub(super) struct Recall<G: Simulate> {
    pub memory: G::Memory,
    past: Name,
}

impl<G: Simulate> Recall<G> {
    pub fn new() -> Self {
        Self { memory: G::Memory::default(), past: Name::EMPTY }
    }

    #[inline]
    pub fn turn(&self, coarse: Option<CoarseView<G>>, view: &G::View, moves: usize) -> Turn {
        let view = Name::of_view::<G>(coarse, view, &self.memory, moves);
        Turn { view, history: self.past.and(view.0) }
    }

    /// Notes that at the turn with this `history` the player made `mv`, which was listed at `index`.
    #[inline]
    pub fn note(&mut self, history: Name, index: usize, mv: G::Move, feedback: &G::Feedback) {
        self.past = history.and(index as u64);
        G::remember(&mut self.memory, mv, feedback);
    }
}
