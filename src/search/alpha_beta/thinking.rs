//! A search in slices.

use core::fmt::{self, Debug};

use super::line::Lines;
use super::path::FullPath;
use super::root::{Candidates, Question, Root};
use super::{Engine, Progress, Report, Slot};
use crate::search::Evaluator;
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
    root: Root,
    lines: Lines,
    path: FullPath,
    report: Report<G::Move>,
    is_finished: bool,
}

impl<G: Adversarial, E: Evaluator<G>, T: AsMut<[Slot]>> Engine<G, E, T> {
    /// Begins to [`choose`](Self::choose) a move in slices, or returns `None` if the game is over.
    /// Nothing is searched until [`Thinking::advance`].
    pub fn think(&mut self, game: &G, rng: &mut Rng) -> Option<Thinking<G>> {
        let root = self.begin(game, Candidates::with_random_favourite(game, rng)?);
        let (report, lines, path) = (root.report(game, 0)?, Lines::EMPTY, FullPath::new());
        Some(Thinking { game: game.clone(), root, lines, path, report, is_finished: false })
    }
}

impl<G: Adversarial> Thinking<G> {
    /// Searches on, and returns the [`report`](Self::report). `engine` should be the one that
    /// began the search. Node and time limits apply to this slice, and a depth limit to the whole.
    pub fn advance(
        &mut self,
        engine: &mut Engine<G, impl Evaluator<G>, impl AsMut<[Slot]>>,
        mut limits: Limits<impl Stop>,
    ) -> Report<G::Move> {
        let (mut budget, visited) = (limits.start(), engine.visited);
        let question = Question { game: &self.game, visited: &visited };
        let progress =
            Progress { root: &mut self.root, lines: &mut self.lines, path: &mut self.path };
        self.is_finished = engine.deepen(&question, progress, &mut budget, None).is_ok();
        let nodes = self.report.nodes + budget.nodes();
        self.report = self.root.report(&self.game, nodes).unwrap_or(self.report);
        self.report
    }

    /// The best move so far, with the nodes of all the slices. The move is not taken as played.
    pub fn report(&self) -> Report<G::Move> {
        self.report
    }

    /// Whether the last slice solved the position or reached its depth limit.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Ends the search and takes the best move as played, as [`Engine::choose`] does. To give up a
    /// search without playing its move, drop it.
    pub fn finish<E, T>(self, engine: &mut Engine<G, E, T>) -> Report<G::Move> {
        engine.take_as_played(&self.game, self.report.best_move());
        self.report
    }
}

impl<G: Adversarial> Debug for Thinking<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Thinking").field("report", &self.report).finish_non_exhaustive()
    }
}
