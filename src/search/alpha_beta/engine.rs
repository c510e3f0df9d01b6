//! The engine, and what it keeps from one search to the next.

#[cfg(feature = "alloc")]
use alloc::{vec, vec::Vec};
use core::fmt::{self, Debug};

use super::exact::{Answer, SolveError, Test};
use super::ordering::History;
use super::progress::Progress;
use super::repetition::Trail;
use super::report::Report;
use super::root::{Candidates, Preferences, Root};
#[cfg(feature = "std")]
use super::table::SharedTable;
use super::table::{Slot, Storage, Table};
use super::variety::Variety;
use super::worker::Worker;
use crate::limits::{Budget, Stopped};
use crate::search::Evaluator;
use crate::search::score::Goal;
use crate::{Adversarial, Limits, Rng, Stop};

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
    pub(super) slots: Slots<T>,
    generation: u16,
    history: History,
    pub(super) trail: Trail<G>,
    #[cfg(feature = "std")]
    pub(super) on_threads: Option<OnThreads<G, E>>,
}

#[derive(Clone)]
pub(super) enum Slots<T> {
    Own(T),
    #[cfg(feature = "std")]
    Shared(SharedTable),
}

/// The two steps of a search, for several threads. They are pointers, made where the game and the
/// evaluator are known to be `Sync`, so that a search on one thread needs no such bound.
#[cfg(feature = "std")]
pub(super) type OnThreads<G, E> = (
    fn(&mut Progress, Worker<'_, '_, E>, &G) -> Result<(), Stopped>,
    fn(Test, Worker<'_, '_, E>, &G) -> Result<Answer, SolveError>,
);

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
    /// let report = engine.analyze(&Newton::default(), Limits::new().depth(6), |_| {});
    /// assert_eq!(report.unwrap().depth(), 6);
    /// ```
    pub fn with_table(evaluator: E, slots: T) -> Self {
        let mut engine = Self {
            evaluator,
            slots: Slots::Own(slots),
            generation: 0,
            history: History::EMPTY,
            trail: Trail::EMPTY,
            #[cfg(feature = "std")]
            on_threads: None,
        };
        engine.clear();
        engine
    }

    /// Forgets every earlier search and move, as for a new game.
    pub fn clear(&mut self) {
        match &mut self.slots {
            Slots::Own(slots) => slots.as_mut().fill(Slot::EMPTY),
            #[cfg(feature = "std")]
            Slots::Shared(table) => table.clear(),
        }
        (self.generation, self.history, self.trail) = (0, History::EMPTY, Trail::EMPTY);
    }

    /// Picks a move to play, or returns `None` if the game is over. `rng` varies the choice among
    /// equally good moves. If there is only one move, it is given at once, at depth 1.
    ///
    /// Asking commits nothing: asked again, the engine changes its answer only if it has found a
    /// better one, and it needs no [`clear`](Self::clear) after an undo or for another game.
    ///
    /// It makes progress when it is ahead. A move that lets the opponent bring back this position,
    /// or one of the last 31 that led to it, counts as no better than a draw.
    pub fn choose(
        &mut self,
        game: &G,
        mut limits: Limits<impl Stop>,
        rng: &mut Rng,
    ) -> Option<Report<G::Move>> {
        self.choose_with(game, &mut limits.start(), 0, rng)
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
        mut limits: Limits<impl Stop>,
        mut progress: impl FnMut(&Report<G::Move>),
    ) -> Option<Report<G::Move>> {
        let budget = &mut limits.start();
        let root = self.begin(game, Candidates::All(0), Preferences::none())?;
        self.search(game, root, budget, Some(&mut progress))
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
            let budget = &mut limits.start();
            let root = self.begin(game, Candidates::Only(index), Preferences::none())?;
            self.search(game, root, budget, None)
        })
    }

    pub(super) fn choose_with(
        &mut self,
        game: &G,
        budget: &mut Budget<'_>,
        variety_percent: u32,
        rng: &mut Rng,
    ) -> Option<Report<G::Move>> {
        let root = self.begin_choice(game, variety_percent, rng)?;
        let report = self.search(game, root, budget, None)?;
        self.trail.answer(game, report.best_move());
        Some(report)
    }

    /// The root of a search for a move to play.
    pub(super) fn begin_choice(
        &mut self,
        game: &G,
        variety_percent: u32,
        rng: &mut Rng,
    ) -> Option<Root> {
        let (favourite, _) = rng.choose(game.distinct_moves().enumerate())?;
        let (earlier, last_answer) = self.trail.arrive(game);
        let variety = match variety_percent {
            0 => Variety::default(),
            percent => Variety::new(game, &self.evaluator, percent, earlier.count(), rng),
        };
        let is_forced = game.distinct_moves().nth(1).is_none();
        let preferences = Preferences { earlier, last_answer, variety, is_forced };
        self.begin(game, Candidates::All(favourite), preferences)
    }

    pub(super) fn begin(
        &mut self,
        game: &G,
        candidates: Candidates,
        preferences: Preferences,
    ) -> Option<Root> {
        game.status().turn()?;
        self.next_generation();
        let estimate = self.evaluator.evaluate(game).get();
        Some(Root::new(game, candidates, preferences, estimate, &self.slots.table(self.generation)))
    }

    pub(super) fn next_generation(&mut self) {
        self.generation = self.generation.wrapping_add(1);
    }

    /// A whole search in one call.
    fn search(
        &mut self,
        game: &G,
        root: Root,
        budget: &mut Budget<'_>,
        on_depth: Option<OnDepth<'_, G::Move>>,
    ) -> Option<Report<G::Move>> {
        let mut progress = Progress::<[_; 0]>::new(root);
        // A search that is stopped still has a move.
        let _ = self.deepen(game, &mut progress, 0, budget, on_depth);
        progress.root.report(game, budget.nodes())
    }

    /// Searches one ply deeper at a time, until the position is solved or a limit is reached.
    pub(super) fn deepen(
        &mut self,
        game: &G,
        progress: &mut Progress,
        earlier_nodes: u64,
        budget: &mut Budget<'_>,
        mut on_depth: Option<OnDepth<'_, G::Move>>,
    ) -> Result<(), Stopped> {
        // If only the last depth matters, every other one is skipped. That saves a third of the
        // work or more, since depths that end on the same side's move agree best.
        let (max_depth, skip) = (budget.max_depth(), on_depth.is_none() && budget.is_fixed_depth());
        while let Some(goal) = progress.root.plan(max_depth, skip, earlier_nodes + budget.nodes()) {
            // Each pass reaches positions of a kind that none before has timed.
            budget.expect_slower_steps();
            self.run_pass(game, progress, budget)?;
            if let (Goal::Win, Some(on_depth)) = (goal, &mut on_depth) {
                progress.root.report(game, budget.nodes()).iter().for_each(on_depth);
            }
        }
        Ok(())
    }

    fn run_pass(
        &mut self,
        game: &G,
        progress: &mut Progress,
        budget: &mut Budget<'_>,
    ) -> Result<(), Stopped> {
        #[cfg(feature = "std")]
        if let Some((run_pass, _)) = self.on_threads {
            return run_pass(progress, self.worker(budget), game);
        }
        progress.run_pass(self.worker(budget), game)
    }

    pub(super) fn run_test(
        &mut self,
        game: &G,
        test: Test,
        budget: &mut Budget<'_>,
    ) -> Result<Answer, SolveError> {
        #[cfg(feature = "std")]
        if let Some((_, run_test)) = self.on_threads {
            return run_test(test, self.worker(budget), game);
        }
        test.run(self.worker(budget), game)
    }

    fn worker<'a, 'b>(&'a mut self, budget: &'a mut Budget<'b>) -> Worker<'a, 'b, E> {
        let (evaluator, table) = (&self.evaluator, self.slots.table(self.generation));
        Worker { evaluator, table, history: &mut self.history, budget, claims: None }
    }

    pub(crate) fn evaluator(&self) -> &E {
        &self.evaluator
    }
}

/// Is given the report after each depth.
type OnDepth<'a, Move> = &'a mut dyn FnMut(&Report<Move>);

impl<T: AsMut<[Slot]>> Slots<T> {
    pub(super) fn table(&mut self, generation: u16) -> Table<'_> {
        let storage = match self {
            Self::Own(slots) => Storage::Own(slots.as_mut()),
            #[cfg(feature = "std")]
            Self::Shared(table) => Storage::Shared(table, 0),
        };
        Table { storage, generation }
    }
}

impl<G, E, T> Debug for Engine<G, E, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
