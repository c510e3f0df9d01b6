//! The deep search, and what it keeps from one move to the next.

mod decide;
mod exact;
mod line;
mod moves;
mod ordering;
mod path;
mod report;
mod root;
mod table;
mod thinking;
#[cfg(feature = "std")]
mod threads;
mod transpositions;
mod tree;

#[cfg(feature = "alloc")]
use alloc::{vec, vec::Vec};
use core::fmt::{self, Debug};
use core::marker::PhantomData;

use super::score::Goal;
use super::{Evaluator, Limits};
use crate::game::after;
use crate::limits::{Budget, Stopped};
use crate::{Adversarial, Key, Rng, Stop};
use line::Lines;
use ordering::History;
use path::Path;
use root::{Candidates, Question, Root};
use table::{Storage, Table};
use tree::{Tree, Worker};

pub use exact::{Solution, SolveError};
pub use report::Report;
pub use table::Slot;
pub use thinking::Thinking;

/// How many of its own last moves an engine avoids repeating. Longer cycles are rare, and each
/// move remembered takes sixteen bytes.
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
    evaluator: E,
    slots: T,
    generation: u16,
    history: History,
    /// The positions that its last choices led to, newest first.
    visited: [Option<Key>; MEMORY],
    /// The table instead of `slots`, if there are several threads.
    #[cfg(feature = "std")]
    shared: Option<table::SharedTable>,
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
            #[cfg(feature = "std")]
            shared: None,
            game: PhantomData,
        };
        engine.clear();
        engine
    }

    /// Forgets every earlier search and move, as for a new game.
    pub fn clear(&mut self) {
        self.slots.as_mut().fill(Slot::EMPTY);
        #[cfg(feature = "std")]
        if let Some(shared) = &mut self.shared {
            shared.clear();
        }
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
        limits: Limits<impl Stop>,
        rng: &mut Rng,
    ) -> Option<Report<G::Move>> {
        let (candidates, visited) = (Candidates::with_random_favourite(game, rng)?, self.visited);
        let question = Question { game, visited: &visited };
        let report = self.search(&question, candidates, limits, None)?;
        self.take_as_played(game, report.best_move());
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
        limits: Limits<impl Stop>,
        mut progress: impl FnMut(&Report<G::Move>),
    ) -> Option<Report<G::Move>> {
        let question = Question { game, visited: &[] };
        self.search(
            &question,
            Candidates::All(0),
            limits,
            Some(&mut |root, nodes| {
                root.report(game, nodes).iter().for_each(&mut progress);
            }),
        )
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
        mut limits: Limits<impl Stop>,
    ) -> impl Iterator<Item = Report<G::Move>> {
        game.legal_moves().enumerate().filter_map(move |(index, _)| {
            let question = Question { game, visited: &[] };
            self.search(&question, Candidates::Only(index), limits.by_ref(), None)
        })
    }

    /// A whole search in one call.
    fn search(
        &mut self,
        question: &Question<'_, G>,
        candidates: Candidates,
        mut limits: Limits<impl Stop>,
        on_depth: Option<OnDepth<'_>>,
    ) -> Option<Report<G::Move>> {
        question.game.status().turn()?;
        let (mut budget, mut root) = (limits.start(), self.begin(question.game, candidates));
        let (mut lines, mut path) = (Lines::EMPTY, Path::<[_; 0]>::new());
        let progress = Progress { root: &mut root, lines: &mut lines, path: &mut path };
        // A search that is stopped still has a move.
        let _ = self.deepen(question, progress, &mut budget, on_depth);
        root.report(question.game, budget.nodes())
    }

    fn begin(&mut self, game: &G, candidates: Candidates) -> Root {
        self.generation = self.generation.wrapping_add(1);
        let mut limits = Limits::new();
        let mut budget = limits.start();
        let worker = self.worker(&mut budget);
        Root::new(game, candidates, worker.evaluator, &worker.table)
    }

    /// Searches one ply deeper at a time, until the position is solved or a limit is reached.
    fn deepen(
        &mut self,
        question: &Question<'_, G>,
        mut progress: Progress<'_>,
        budget: &mut Budget<'_>,
        mut on_depth: Option<OnDepth<'_>>,
    ) -> Result<(), Stopped> {
        // If only the last depth matters, every other one is skipped. That saves a third of the
        // work or more, since depths that end on the same side's move agree best.
        let skip = on_depth.is_none() && budget.is_fixed_depth();
        while let Some(pass) = progress.root.plan(budget.max_depth(), skip) {
            // Each pass reaches positions of a kind that none before has timed.
            budget.expect_slower_steps();
            self.run_pass(question, &mut progress, budget)?;
            if let (Goal::Win, Some(on_depth)) = (pass.goal, &mut on_depth) {
                on_depth(progress.root, budget.nodes());
            }
        }
        Ok(())
    }

    fn run_pass(
        &mut self,
        question: &Question<'_, G>,
        progress: &mut Progress<'_>,
        budget: &mut Budget<'_>,
    ) -> Result<(), Stopped> {
        #[cfg(feature = "std")]
        if let Some(threads::Together { run_pass, .. }) = self.together() {
            return run_pass(self.worker(budget), question, progress);
        }
        progress.run_pass(self.worker(budget), question)
    }

    fn worker<'a, 'b>(&'a mut self, budget: &'a mut Budget<'b>) -> Worker<'a, 'b, E> {
        let storage = Storage::Own(self.slots.as_mut());
        #[cfg(feature = "std")]
        let storage = self.shared.as_ref().map_or(storage, |shared| Storage::Shared(shared, 0));
        let table = Table { storage, generation: self.generation };
        Worker { evaluator: &self.evaluator, table, history: &mut self.history, budget }
    }
}

impl<G: Adversarial, E, T> Engine<G, E, T> {
    pub(crate) fn evaluator(&self) -> &E {
        &self.evaluator
    }

    fn take_as_played(&mut self, game: &G, mv: G::Move) {
        if let Some(next) = after(game, mv) {
            self.visited.copy_within(..MEMORY - 1, 1);
            self.visited[0] = Some(next.key());
        }
    }
}

/// Is given the root and the nodes after each depth.
type OnDepth<'a> = &'a mut dyn FnMut(&Root, u64);

/// All that one thread needs to go on with a search.
struct Progress<'a> {
    root: &'a mut Root,
    lines: &'a mut Lines,
    path: &'a mut Path,
}

impl Progress<'_> {
    fn run_pass<G: Adversarial, E: Evaluator<G>>(
        &mut self,
        worker: Worker<'_, '_, E>,
        question: &Question<'_, G>,
    ) -> Result<(), Stopped> {
        let Some(pass) = self.root.pass else { return Ok(()) };
        self.root.search(&mut Tree::new(worker, pass.goal, self.lines, self.path), question)
    }
}

impl<G, E, T> Debug for Engine<G, E, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
