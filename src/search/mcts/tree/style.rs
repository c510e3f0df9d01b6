//! Fitting the search to the game while it runs, so that no game needs settings.

use crate::search::mcts::playout::Method;

/// Unless a game overrides it, `winning_move` tries every move, so looking for threats costs in
/// proportion to the width. It pays if it rescues this share of moves for each unit of width, as in
/// Connect Four and Newton, and not in Hex or Breakthrough.
const LEAST_RESCUES: f32 = 0.01;
/// Borrowed results count for this many visits times the square of the width: about 200 in Connect
/// Four, where a move's own results soon say more, and 3,000 in Hex, where they never catch up.
const EQUIVALENCE: f32 = 4.0;
/// A leaf waits one more visit for every so many moves, as its children cost time in proportion.
const MOVES_PER_VISIT: f32 = 5.0;
/// What earlier positions showed counts for this many plies, or a few playouts.
const REMEMBERED_PLIES: f32 = 300.0;

/// What playouts have shown of the game's future.
#[derive(Clone, Copy, Default)]
pub(super) struct Shape {
    plies: f32,
    /// The legal moves, summed over those plies.
    moves: f32,
    /// The moves that were checked for losing at once, and those that a safe one then replaced.
    pub(super) looks: f32,
    pub(super) rescues: f32,
}

impl Shape {
    #[inline]
    pub(super) fn add(&mut self, plies: u32, moves: usize) {
        (self.plies, self.moves) = (self.plies + plies as f32, self.moves + moves as f32);
        // Beyond this, adding to a float would lose the small numbers.
        if self.moves > 1e7 {
            self.fade();
        }
    }

    /// Lets a new position's playouts soon outweigh the earlier ones.
    pub(super) fn fade(&mut self) {
        for (sum, count) in
            [(&mut self.moves, &mut self.plies), (&mut self.rescues, &mut self.looks)]
        {
            let share = (REMEMBERED_PLIES / *count).min(1.0);
            (*sum, *count) = (*sum * share, *count * share);
        }
    }
}

/// How to search one position.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// Playouts take a win in one, and avoid giving one.
    pub(super) is_tactical: bool,
    /// The weight of a child's standard error in choosing it.
    pub(super) exploration: f32,
    /// The most visits that a move's borrowed results can count for.
    pub(super) equivalence: f32,
    /// The visits that a leaf needs before it is given children.
    pub(super) expansion_visits: u32,
}

impl Style {
    /// For a caller's policy. A leaf's first playouts tell as much without children as with them.
    const PLAIN: Self =
        Self { is_tactical: false, exploration: 1.0, equivalence: 0.0, expansion_visits: 2 };
    /// An evaluator is less noisy than a playout, and has nothing new to say on a second visit.
    const EVALUATED: Self = Self { exploration: 0.35, expansion_visits: 0, ..Self::PLAIN };

    #[inline]
    pub(super) fn fit(method: Method, shape: &Shape) -> Self {
        match method {
            Method::CallersPolicy => return Self::PLAIN,
            Method::Evaluator => return Self::EVALUATED,
            Method::LearntPolicy => {}
        }
        let width = (shape.moves / shape.plies.max(1.0)).max(1.0);
        // The more moves there are, the longer their own results stay too few to trust, so the
        // search leans on borrowed results for longer, explores less and adds children later.
        Self {
            is_tactical: shape.rescues > LEAST_RESCUES * width * shape.looks,
            exploration: 1.0 / width,
            equivalence: EQUIVALENCE * width * width,
            expansion_visits: 1 + (width / MOVES_PER_VISIT) as u32,
        }
    }
}
