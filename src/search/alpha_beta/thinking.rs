//! A search in slices.

use core::fmt::{self, Debug};

use super::decide::{NODES, VARIETY_PERCENT};
use super::engine::Engine;
use super::path::Node;
use super::progress::Progress;
use super::report::Report;
use super::root::{Candidates, Preferences, Root};
use super::table::Slot;
use crate::limits::MAX_DEPTH;
use crate::search::{Evaluator, Strength};
use crate::{Adversarial, Limits, Rng, Stop};

/// An [`Engine`]'s search of one position, which can be continued a slice at a time.
///
/// Each slice goes on from the very node at which the last one stopped, so slices of any size
/// reach about the depth that one call reaches with the same nodes. It borrows nothing, so it can
/// be kept in a struct beside the engine from one frame to the next.
///
/// ```
/// use threeply::search::{Engine, Limits};
/// use threeply::{Game, Newton, Rng, newton::Heuristic};
///
/// let (mut game, mut engine) = (Newton::default(), Engine::new(Heuristic));
/// let mut thinking = engine.think(&game, &mut Rng::new(1)).ok_or("the game is over")?;
/// while !thinking.is_finished() {
///     // Once a frame:
///     let report = thinking.advance(&mut engine, Limits::new().nodes(1_000).depth(8));
///     println!("{} looks best at depth {}", report.best_move(), report.depth());
/// }
/// game.play(thinking.finish(&mut engine).best_move())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Thinking<G: Adversarial> {
    game: G,
    progress: Progress<[Node; MAX_DEPTH as usize]>,
    /// The most nodes of all the slices together.
    max_nodes: u64,
    report: Report<G::Move>,
    is_finished: bool,
}

impl<G: Adversarial, E: Evaluator<G>, T: AsMut<[Slot]>> Engine<G, E, T> {
    /// Begins to [`choose`](Self::choose) a move in slices, or returns `None` if the game is over.
    /// Nothing is searched until [`Thinking::advance`].
    pub fn think(&mut self, game: &G, rng: &mut Rng) -> Option<Thinking<G>> {
        Thinking::new(game, self.begin_choice(game, 0, rng)?, u64::MAX)
    }

    /// As [`think`](Self::think), for the move that [`at_strength`](Self::at_strength) would play.
    /// The search is finished when it has had that strength's nodes.
    ///
    /// ```
    /// use threeply::search::{Engine, Limits, Strength};
    /// use threeply::{Newton, Rng, newton::Heuristic};
    ///
    /// let (mut engine, strength) = (Engine::new(Heuristic), Strength::new(7)?);
    /// let mut thinking = engine.think_at(&Newton::default(), strength, &mut Rng::new(1)).unwrap();
    /// while !thinking.is_finished() {
    ///     thinking.advance(&mut engine, Limits::new().nodes(300));
    /// }
    /// assert_eq!(thinking.finish(&mut engine).nodes(), 2_000);
    /// # Ok::<(), threeply::search::StrengthError>(())
    /// ```
    pub fn think_at(&mut self, game: &G, strength: Strength, rng: &mut Rng) -> Option<Thinking<G>> {
        let root = self.begin_choice(game, strength.select(VARIETY_PERCENT), rng)?;
        let Some(lapse) = strength.lapse::<G>(game, &(), rng) else {
            return Thinking::new(game, root, strength.select(NODES));
        };
        let only = Candidates::Only(game.legal_moves().position(|mv| mv == lapse)?);
        Thinking::new(game, self.begin(game, only, Preferences::none())?, 0)
    }
}

impl<G: Adversarial> Thinking<G> {
    fn new(game: &G, root: Root, max_nodes: u64) -> Option<Self> {
        let (report, progress) = (root.report(game, 0)?, Progress::new(root));
        Some(Self { game: game.clone(), progress, max_nodes, report, is_finished: false })
    }

    /// Searches on, and returns the [`report`](Self::report). `engine` should be the one that
    /// began the search. Node and time limits apply to this slice, and a depth limit to the whole.
    pub fn advance(
        &mut self,
        engine: &mut Engine<G, impl Evaluator<G>, impl AsMut<[Slot]>>,
        limits: Limits<impl Stop>,
    ) -> Report<G::Move> {
        let earlier_nodes = self.report.nodes;
        let mut limits = limits.nodes_at_most(self.max_nodes - earlier_nodes);
        let budget = &mut limits.start();
        let searched = engine.deepen(&self.game, &mut self.progress, earlier_nodes, budget, None);
        let nodes = earlier_nodes + budget.nodes();
        if budget.is_out_of_stack() {
            self.progress.root.pass = None;
        }
        self.is_finished = searched.is_ok() || budget.is_out_of_stack() || nodes == self.max_nodes;
        self.report = self.progress.root.report(&self.game, nodes).unwrap_or(self.report);
        self.report
    }

    /// The best move so far, with the nodes of all the slices.
    pub fn report(&self) -> Report<G::Move> {
        self.report
    }

    /// Whether the last slice solved the position, or reached a limit that applies to the whole
    /// search: the depth, the stack or the strength.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Ends the search, and tells the engine its answer so that it can follow the game. To give up
    /// a search, drop it.
    pub fn finish<E, T>(self, engine: &mut Engine<G, E, T>) -> Report<G::Move> {
        engine.trail.answer(&self.game, self.report.best_move());
        self.report
    }
}

impl<G: Adversarial> Debug for Thinking<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Thinking").field("report", &self.report).finish_non_exhaustive()
    }
}
