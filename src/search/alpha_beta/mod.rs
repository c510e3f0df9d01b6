//! The deep search, and what it keeps from one move to the next.

mod ordering;
mod recall;
mod report;
mod root;
mod table;
mod tree;

#[cfg(feature = "alloc")]
use alloc::{vec, vec::Vec};
use core::fmt::{self, Debug};
use core::marker::PhantomData;

use super::{Evaluator, Limits};
use crate::game::after;
use crate::{Adversarial, Key, Rng};
use ordering::History;
use recall::Credit;
use root::{Candidates, Root};
use table::Table;
use tree::Tree;

pub use report::Report;
pub use table::Slot;

/// How many of its own last moves an engine avoids repeating.
const MEMORY: usize = 32;

/// Iterative-deepening alpha-beta for the game `G`, with the evaluator `E` and the table `T`.
///
/// At depth *n* it finds every win and loss that plain minimax finds at depth *n*, and any that
/// it reports is exact. It never allocates, and is correct with a table of any size, even none.
/// Keep one engine for a whole game: each search builds on the last.
///
/// ```
/// use threeply::search::{Engine, Limits};
/// use threeply::{Game, Newton, Rng, newton::Heuristic};
///
/// let (mut game, mut rng) = (Newton::default(), Rng::new(1));
/// let mut engine = Engine::new(Heuristic);
/// for _ in 0..20 {
///     let Some(report) = engine.choose(&game, Limits::new().nodes(5_000), &mut rng) else { break };
///     game.play(report.best_move())?;
/// }
/// # Ok::<(), threeply::newton::MoveError>(())
/// ```
#[derive(Clone)]
pub struct Engine<G, E, #[cfg(feature = "alloc")] T = Vec<Slot>, #[cfg(not(feature = "alloc"))] T> {
    pub(super) evaluator: E,
    slots: T,
    generation: u16,
    history: History,
    /// The positions that its last choices led to, newest first.
    visited: [Option<Key>; MEMORY],
    game: PhantomData<fn(&G)>,
}

#[cfg(feature = "alloc")]
impl<G: Adversarial, E: Evaluator<G>> Engine<G, E, Vec<Slot>> {
    /// An engine that owns a table of 4 MiB.
    pub fn new(evaluator: E) -> Self {
        Self::with_table(evaluator, vec![Slot::EMPTY; 1 << 18])
    }
}

impl<G: Adversarial, E: Evaluator<G>, T: AsMut<[Slot]>> Engine<G, E, T> {
    /// An engine whose table is `slots`: a borrowed slice, an array or a `Vec`, of any length.
    /// Whatever the slots held is erased.
    ///
    /// ```
    /// use threeply::search::{Engine, Limits, Slot};
    /// use threeply::{Newton, newton::Heuristic};
    ///
    /// let mut slots = [Slot::EMPTY; 256];
    /// let mut engine = Engine::with_table(Heuristic, &mut slots[..]);
    /// assert!(engine.analyze(&Newton::default(), Limits::new().depth(6), |_| {}).is_some());
    /// ```
    pub fn with_table(evaluator: E, slots: T) -> Self {
        let mut engine = Self {
            evaluator,
            slots,
            generation: 0,
            history: History::EMPTY,
            visited: [None; MEMORY],
            game: PhantomData,
        };
        engine.clear();
        engine
    }

    /// Forgets every earlier search and move, as for a new game.
    pub fn clear(&mut self) {
        self.slots.as_mut().fill(Slot::EMPTY);
        (self.generation, self.history, self.visited) = (0, History::EMPTY, [None; MEMORY]);
    }

    /// Picks a move to play, or returns `None` if the game is over. `rng` varies the choice among
    /// equally good moves.
    ///
    /// The engine takes the move as played. Returning to a position that one of its last 32
    /// choices led to counts as no better than a draw, so it makes progress when it is ahead.
    pub fn choose(
        &mut self,
        game: &G,
        limits: Limits<impl FnMut() -> bool>,
        rng: &mut Rng,
    ) -> Option<Report<G::Move>> {
        let (favourite, visited) = (rng.choose(game.distinct_moves())?, self.visited);
        let candidates = Candidates::All { favourite, visited: &visited };
        let report = self.search(game, candidates, limits, &mut |_| {})?;
        if let Some(next) = after(game, report.best_move()) {
            self.visited.copy_within(..MEMORY - 1, 1);
            self.visited[0] = Some(next.key());
        }
        Some(report)
    }

    /// Finds the best move in a position on its own, as for a hint, or returns `None` if the game
    /// is over. `progress` is called after each depth.
    ///
    /// ```
    /// use threeply::search::{Engine, Limits};
    /// use threeply::{Newton, newton::Heuristic};
    ///
    /// let mut depths = Vec::new();
    /// Engine::new(Heuristic).analyze(&Newton::default(), Limits::new().depth(4), |report| {
    ///     println!("{} {:?}", report.score(), report.principal_variation());
    ///     depths.push(report.depth());
    /// });
    /// assert_eq!(depths, [1, 2, 3, 4]);
    /// ```
    pub fn analyze(
        &mut self,
        game: &G,
        limits: Limits<impl FnMut() -> bool>,
        mut progress: impl FnMut(&Report<G::Move>),
    ) -> Option<Report<G::Move>> {
        let candidates = Candidates::All { favourite: game.distinct_moves().next()?, visited: &[] };
        self.search(game, candidates, limits, &mut progress)
    }

    /// A report on every legal move, as if it were the only one, in the order of
    /// [`Adversarial::legal_moves`]. The limits apply to each move afresh.
    ///
    /// ```
    /// use threeply::search::{Engine, Limits};
    /// use threeply::{Newton, newton::Heuristic};
    ///
    /// let mut engine = Engine::new(Heuristic);
    /// for report in engine.analyze_moves(&Newton::default(), Limits::new().depth(6)) {
    ///     println!("{}: {}", report.best_move(), report.score());
    /// }
    /// ```
    pub fn analyze_moves(
        &mut self,
        game: &G,
        mut limits: Limits<impl FnMut() -> bool>,
    ) -> impl Iterator<Item = Report<G::Move>> {
        game.legal_moves().filter_map(move |mv| {
            self.search(game, Candidates::Only(mv), limits.by_ref(), &mut |_| {})
        })
    }

    fn search(
        &mut self,
        game: &G,
        candidates: Candidates<G::Move>,
        mut limits: Limits<impl FnMut() -> bool>,
        progress: &mut dyn FnMut(&Report<G::Move>),
    ) -> Option<Report<G::Move>> {
        self.generation = self.generation.wrapping_add(1);
        let table = Table { slots: self.slots.as_mut(), generation: self.generation };
        let (evaluator, history) = (&self.evaluator, &mut self.history);
        let tree = Tree {
            evaluator,
            table,
            history,
            budget: limits.start(),
            guesses: 0,
            recall_credit: Credit::default(),
        };
        Root::search(tree, game, candidates, progress)
    }
}

impl<G, E, T> Debug for Engine<G, E, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
