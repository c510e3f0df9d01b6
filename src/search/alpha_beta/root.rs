//! Iterative deepening: the choice among the moves of the position asked about.

use super::line::Line;
use super::report::{Report, Variation};
use super::table::{Finding, Table};
use super::tree::{Frame, Tree};
use crate::game::after;
use crate::limits::Stopped;
use crate::search::score::{Bound, Goal, Value, WIN, is_win, result_of_points};
use crate::search::{Evaluator, Score};
use crate::{Adversarial, Key, Outcome, Rng};

/// Once the result is known, the search for points looks this much further, because the line that
/// scores most may be a little longer than the one that wins soonest.
const EXTRA_PLIES_FOR_POINTS: u8 = 4;

/// Which moves are candidates.
#[derive(Clone, Copy)]
pub(super) enum Candidates {
    /// The legal move at this index.
    Only(usize),
    /// The distinct moves. The one at this index is tried first unless a better is known, and so
    /// it wins ties.
    All(usize),
}

impl Candidates {
    pub(super) fn with_random_favourite<G: Adversarial>(game: &G, rng: &mut Rng) -> Option<Self> {
        rng.choose(game.distinct_moves().enumerate()).map(|(index, _)| Self::All(index))
    }
}

/// The position asked about.
pub(super) struct Question<'a, G> {
    pub(super) game: &'a G,
    /// Positions that this player has made before. Going back to one gains nothing.
    pub(super) visited: &'a [Option<Key>],
}

/// What is known so far about the position asked about.
#[derive(Clone)]
pub(super) struct Root {
    candidates: Candidates,
    /// The best line so far, and its value.
    line: Line,
    value: Value,
    /// The plies of the deepest pass that was completed.
    depth: u8,
    solved: bool,
    /// The pass that is under way or comes next, if any is left to do.
    pub(super) pass: Option<Pass>,
}

/// One search of every candidate.
#[derive(Clone, Copy)]
pub(super) struct Pass {
    pub(super) goal: Goal,
    pub(super) depth: u8,
    begun: bool,
    /// The best move of the pass before, which is searched first.
    first: usize,
    /// The index of the next move to search after that one.
    next: usize,
    /// The best value and line so far, once the first move has been searched.
    best: Option<(Bound, Line)>,
}

impl Pass {
    fn new(goal: Goal, depth: u8, first: usize) -> Self {
        Self { goal, depth, begun: false, first, next: 0, best: None }
    }
}

impl Root {
    /// Begins with the move to play, and its value, if there is no time to search at all.
    pub(super) fn new<G: Adversarial>(
        game: &G,
        candidates: Candidates,
        evaluator: &impl Evaluator<G>,
        table: &Table<'_>,
    ) -> Self {
        let estimate = evaluator.evaluate(game).get();
        let (first, value) = match candidates {
            Candidates::Only(index) => (index, estimate),
            Candidates::All(favourite) => {
                let known = table.get(table.whole(), game.key());
                let (least, _) = known.forced(0);
                let is_listed = |&index: &usize| game.distinct_moves().nth(index).is_some();
                match (winning_index(game), known.best_move().filter(is_listed)) {
                    (Some(index), _) => (index, WIN - 1),
                    (None, Some(index)) => (index, if is_win(least) { least } else { estimate }),
                    (None, None) => (favourite, estimate),
                }
            }
        };
        let pass = Some(Pass::new(Goal::Win, 1, first));
        Self { candidates, line: Line::of(first), value, depth: 0, solved: false, pass }
    }

    pub(super) fn report<G: Adversarial>(&self, game: &G, nodes: u64) -> Option<Report<G::Move>> {
        let first = self.candidate(game, self.line.first)?;
        let (mut variation, mut position) = (Variation::of(first), after(game, first));
        let mut rest = self.line.rest();
        while let Some(game) = position.take_if(|_| !variation.is_full()) {
            // The search stops one move short of a win.
            let win = || game.winning_move().filter(|_| is_win(self.value.abs()));
            let Some(mv) = rest.next().map_or_else(win, |index| game.distinct_moves().nth(index))
            else {
                break;
            };
            variation.push(mv);
            position = after(&game, mv);
        }
        let Self { depth, solved, .. } = *self;
        Some(Report {
            variation,
            score: Score::from_value(self.value, depth),
            depth,
            nodes,
            solved,
        })
    }

    fn candidate<G: Adversarial>(&self, game: &G, index: usize) -> Option<G::Move> {
        match self.candidates {
            Candidates::Only(_) => game.legal_moves().nth(index),
            Candidates::All(_) => game.distinct_moves().nth(index),
        }
    }

    /// Carries out what is left of the pass, and plans the next. If it is stopped, any improvement
    /// so far is kept.
    pub(super) fn search<G: Adversarial, E: Evaluator<G>>(
        &mut self,
        tree: &mut Tree<'_, '_, G, E>,
        question: &Question<'_, G>,
    ) -> Result<(), Stopped> {
        let game = question.game;
        let (Some(mut pass), Some(mover)) = (self.pass, game.status().turn()) else {
            return Ok(());
        };
        let frame = Frame { mover, depth: pass.depth, ply: 0 };
        let (mut best, mut line) = match pass.best {
            Some(best) => best,
            None => {
                let mv = self.candidate(game, pass.first).ok_or(Stopped)?;
                let bound = question.value_of(tree, mv, frame, None)?;
                match pass.goal == Goal::Win && is_win(self.value) && bound.value < self.value {
                    // The win is proved, but lies beyond this depth.
                    true => (Bound { value: self.value, ..bound }, self.line),
                    false => (bound, tree.lines.after_root(pass.first)),
                }
            }
        };
        if let Candidates::All(_) = self.candidates {
            for (index, mv) in game.distinct_moves().enumerate().skip(pass.next) {
                if index == pass.first {
                    continue;
                }
                (pass.next, pass.best) = (index, Some((best, line)));
                self.pass = Some(pass);
                let bound = question.value_of(tree, mv, frame, Some(best.value))?;
                if bound.value > best.value {
                    line = tree.lines.after_root(index);
                    self.improve(pass.goal, bound, line);
                }
                best = best.max(bound);
            }
        }
        self.pass = None;
        match pass.goal {
            Goal::Win => self.conclude(&mut tree.worker.table, game, pass.depth, best, line),
            Goal::Points => self.improve(Goal::Points, best, line),
        }
        Ok(())
    }

    /// Takes up a line that has beaten the best of the pass before, if that is already safe.
    fn improve(&mut self, goal: Goal, bound: Bound, line: Line) {
        match goal {
            // A loss is not one until every move has been tried.
            Goal::Win if is_win(-bound.value) => {}
            Goal::Win => (self.value, self.line) = (bound.value, line),
            Goal::Points => {
                // A line that was cut short has the value of a draw, but may not be one.
                let result = result_of_points(bound.value);
                if result == self.value.cmp(&0) && (bound.certain || result.is_ne()) {
                    self.line = line;
                }
            }
        }
    }

    fn conclude<G: Adversarial>(
        &mut self,
        table: &mut Table<'_>,
        game: &G,
        depth: u8,
        best: Bound,
        line: Line,
    ) {
        let is_forced = !matches!(Score::from_value(best.value, depth), Score::Estimate(_));
        (self.value, self.line, self.depth) = (best.value, line, depth);
        self.solved = is_forced || best.certain && best.value == 0;
        let has_choice = matches!(self.candidates, Candidates::All(_));
        // Only wins are stored for the root, since its other values depend on what was visited.
        if has_choice && is_win(best.value) {
            let best_move = Some(line.first);
            table.record(
                table.whole(),
                game.key(),
                &Finding { bound: best, depth, ply: 0, best_move, is_upper: false },
            );
        }
        if !self.solved {
            self.pass = Some(Pass::new(Goal::Win, depth + 1, line.first));
        } else if has_choice && Goal::of(game) == Goal::Points {
            self.pass = Some(Pass::new(Goal::Points, depth, line.first));
        }
    }

    /// The next pass, if it is within `max_depth`. With `skip`, passes after the first have the
    /// parity of that depth.
    pub(super) fn plan(&mut self, max_depth: u8, skip: bool) -> Option<Pass> {
        let pass = self.pass.as_mut()?;
        if !core::mem::replace(&mut pass.begun, true) {
            let spare = max_depth.saturating_sub(pass.depth);
            pass.depth = match pass.goal {
                Goal::Win => pass.depth + u8::from(skip && pass.depth > 1 && spare % 2 == 1),
                Goal::Points => pass.depth + spare.min(EXTRA_PLIES_FOR_POINTS),
            };
        }
        Some(*pass).filter(|pass| pass.depth <= max_depth)
    }
}

impl<G: Adversarial> Question<'_, G> {
    /// The value of a candidate, which need only be a bound if it is no better than `rival`.
    fn value_of<E: Evaluator<G>>(
        &self,
        tree: &mut Tree<'_, '_, G, E>,
        mv: G::Move,
        frame: Frame,
        rival: Option<Value>,
    ) -> Result<Bound, Stopped> {
        let is_visited = |next: G| self.visited.contains(&Some(next.key()));
        if !after(self.game, mv).is_some_and(is_visited) {
            let window = (rival.unwrap_or(-WIN), WIN);
            return tree.principal_value(self.game, mv, frame, window, rival.is_none());
        }
        // Repeating is worth no more than a draw, unless it is on the way to a forced win.
        let bound = tree.principal_value(self.game, mv, frame, (-WIN, WIN), true)?;
        Ok(if is_win(bound.value) { bound } else { Bound { value: bound.value.min(0), ..bound } })
    }
}

/// The index among the distinct moves of one that wins at once.
fn winning_index<G: Adversarial>(game: &G) -> Option<usize> {
    let winner = |mv| after(game, mv)?.status().outcome().and_then(Outcome::winner);
    let mover = game.winning_move().and(game.status().turn())?;
    game.distinct_moves().position(|mv| winner(mv) == Some(mover))
}
