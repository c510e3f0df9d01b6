//! All that one thread needs to go on with a search.

use super::line::Lines;
use super::path::{Node, Path};
use super::root::Root;
use super::tree::Tree;
use super::worker::Worker;
use crate::Adversarial;
use crate::limits::Stopped;
use crate::search::Evaluator;

#[derive(Clone)]
pub(super) struct Progress<Nodes: ?Sized = [Node]> {
    pub(super) root: Root,
    lines: Lines,
    pub(super) path: Path<Nodes>,
}

impl<const PLIES: usize> Progress<[Node; PLIES]> {
    /// A search that can be resumed from `PLIES` below its root.
    pub(super) fn new(root: Root) -> Self {
        Self { root, lines: Lines::EMPTY, path: Path::new() }
    }
}

impl Progress {
    pub(super) fn run_pass<G: Adversarial, E: Evaluator<G>>(
        &mut self,
        worker: Worker<'_, '_, E>,
        game: &G,
    ) -> Result<(), Stopped> {
        let Some(pass) = self.root.pass else { return Ok(()) };
        self.root.search(
            &mut Tree::new(worker.erased(), pass.goal, &mut self.lines, &mut self.path),
            game,
        )
    }
}
