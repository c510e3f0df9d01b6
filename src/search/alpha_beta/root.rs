//! Iterative deepening: the choice among the moves of the position asked about.

use super::Report;
use super::report::Variation;
use super::table::Finding;
use super::tree::{Frame, Tree};
use crate::game::after;
use crate::limits::Stopped;
use crate::search::score::{Value, WIN, is_win};
use crate::search::{Evaluator, Score};
use crate::{Adversarial, Key, Side};

/// Which moves are candidates.
#[derive(Clone, Copy)]
pub(super) enum Candidates<'a, Move> {
    Only(Move),
    All {
        /// Tried first unless a better is known, and so the winner of ties.
        favourite: Move,
        /// Positions that this player has made before. Going back to one gains nothing.
        visited: &'a [Option<Key>],
    },
}

/// The search of one root position.
pub(super) struct Root<'a, G: Adversarial, E> {
    tree: Tree<'a, E>,
    game: &'a G,
    mover: Side,
    candidates: Candidates<'a, G::Move>,
    /// The best line so far, and its value.
    line: Variation<G::Move>,
    value: Value,
}

impl<'a, G: Adversarial, E: Evaluator<G>> Root<'a, G, E> {
    /// Searches one ply deeper at a time, until a limit is reached or the position is solved.
    pub(super) fn search(
        tree: Tree<'a, E>,
        game: &'a G,
        candidates: Candidates<'a, G::Move>,
        progress: &mut dyn FnMut(&Report<G::Move>),
    ) -> Option<Report<G::Move>> {
        let mover = game.status().turn()?;
        let (first, value) = Self::prior(&tree, game, candidates);
        let mut root = Self { tree, game, mover, candidates, line: Variation::of(first), value };
        let mut report = root.report(0, false);
        while !report.solved && report.depth < root.tree.budget.max_depth() {
            let guesses_before = root.tree.guesses;
            if root.deepen(report.depth + 1).is_err() {
                return Some(root.report(report.depth, false));
            }
            report = root.report(report.depth + 1, root.tree.guesses == guesses_before);
            progress(&report);
        }
        Some(report)
    }

    /// The move to play, and its value, if there is no time to search at all.
    fn prior(tree: &Tree<'a, E>, game: &G, candidates: Candidates<G::Move>) -> (G::Move, Value) {
        let estimate = tree.evaluator.evaluate(game).get();
        let favourite = match candidates {
            Candidates::Only(mv) => return (mv, estimate),
            Candidates::All { favourite, .. } => favourite,
        };
        if let Some(mv) = game.winning_move() {
            return (mv, WIN - 1);
        }
        let known = tree.table.get(game.key());
        let (least, _) = known.forced(0);
        match known.best().and_then(|place| game.distinct_moves().nth(place)) {
            Some(mv) => (mv, if is_win(least) { least } else { estimate }),
            None => (favourite, estimate),
        }
    }

    fn report(&self, depth: u8, certain: bool) -> Report<G::Move> {
        let score = Score::from_value(self.value, depth);
        let solved = certain && self.value == 0 || !matches!(score, Score::Estimate(_));
        Report { variation: self.line, score, depth, nodes: self.tree.budget.nodes(), solved }
    }

    /// Searches every candidate to `depth`. If it is stopped, any improvement so far is kept.
    fn deepen(&mut self, depth: u8) -> Result<(), Stopped> {
        let (game, first) = (self.game, self.line.as_slice()[0]);
        let frame = Frame { mover: self.mover, depth, ply: 0 };
        let mut rest = None;
        let mut best = self.value_of(first, frame, (-WIN, WIN), &mut rest)?;
        let mut line = Variation::joined(first, rest.as_ref());
        if is_win(self.value) && best < self.value {
            // The win is proved, but lies beyond this depth.
            (best, line) = (self.value, self.line);
        }
        if let Candidates::All { .. } = self.candidates {
            for mv in game.distinct_moves().filter(|&mv| mv != first) {
                if self.value_of(mv, frame, (best, best + 1), &mut None)? <= best {
                    continue;
                }
                let mut rest = None;
                let value = self.value_of(mv, frame, (best, WIN), &mut rest)?;
                if value > best {
                    (best, line) = (value, Variation::joined(mv, rest.as_ref()));
                    // A loss is not one until every move has been tried.
                    if !is_win(-best) {
                        (self.value, self.line) = (best, line);
                    }
                }
            }
            self.remember_win(best, line.as_slice()[0], depth);
        }
        (self.value, self.line) = (best, line);
        Ok(())
    }

    fn value_of(
        &mut self,
        mv: G::Move,
        frame: Frame,
        window: (Value, Value),
        line: &mut Option<Variation<G::Move>>,
    ) -> Result<Value, Stopped> {
        if !self.goes_back(mv) {
            return self.tree.value_after::<G, true>(self.game, mv, frame, window, line);
        }
        // Repeating is worth no more than a draw, unless it is on the way to a forced win.
        let value = self.tree.value_after::<G, true>(self.game, mv, frame, (-WIN, WIN), line)?;
        Ok(if is_win(value) { value } else { value.min(0) })
    }

    fn goes_back(&self, mv: G::Move) -> bool {
        let Candidates::All { visited, .. } = self.candidates else { return false };
        after(self.game, mv).is_some_and(|next| visited.contains(&Some(next.key())))
    }

    /// Only wins are stored for the root, since its other values depend on what was visited.
    fn remember_win(&mut self, value: Value, best_move: G::Move, depth: u8) {
        if is_win(value) {
            let reached_by = self.game.distinct_moves().position(|mv| mv == best_move);
            let win = Finding { value, certain: true, depth, ply: 0, reached_by, is_upper: false };
            self.tree.table.record(self.game.key(), &win);
        }
    }
}
