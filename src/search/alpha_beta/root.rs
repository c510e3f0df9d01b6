//! Iterative deepening: the choice among the moves of the position asked about.

use super::line::Line;
use super::repetition::Earlier;
use super::report::{Report, Variation};
use super::table::{Finding, Table};
use super::tree::{Frame, Tree};
use super::variety::Variety;
use crate::game::after;
use crate::limits::Stopped;
use crate::search::score::{Bound, Goal, Value, WIN, is_win, result_of_points};
use crate::search::{Estimate, Score};
use crate::{Adversarial, Outcome};

/// Once the result is known, each pass for points looks this much further, because the line that
/// scores most may be longer than the one that wins soonest.
const PLIES_PER_POINTS_PASS: u8 = 4;
/// After this many nodes, no further such pass begins. A game that is already decided should not
/// hold up a search whose limits are generous.
const NODES_FOR_POINTS: u64 = 1_000_000;

/// Which moves are candidates.
#[derive(Clone, Copy)]
pub(super) enum Candidates {
    /// The legal move at this index.
    Only(usize),
    /// The distinct moves. The one at this index is tried first unless a better is known, and so
    /// it wins ties.
    All(usize),
}

/// What a player cares about beside a move's value. An analysis has none of it.
#[derive(Clone, Copy)]
pub(super) struct Preferences {
    /// Going back to one of these gains nothing.
    pub(super) earlier: Earlier,
    /// The move that was chosen when this position was last asked about. It wins every tie.
    pub(super) last_answer: Option<usize>,
    pub(super) variety: Variety,
    /// There is only one move, so one ply is searched, to give it a score.
    pub(super) is_forced: bool,
}

impl Preferences {
    pub(super) fn none() -> Self {
        Self {
            earlier: Earlier::NONE,
            last_answer: None,
            variety: Variety::default(),
            is_forced: false,
        }
    }

    /// The value that the move at `index` must exceed to replace the one at `leader`.
    fn value_to_beat(&self, goal: Goal, index: usize, leader: usize, value: Value) -> Value {
        let handicap = self.variety.bonus(leader) - self.variety.bonus(index);
        let value = match goal == Goal::Win && !is_win(value.abs()) {
            true => Estimate::new(value + handicap).get(),
            false => value,
        };
        value - Value::from(self.last_answer == Some(index))
    }
}

/// What is known so far about the position asked about.
#[derive(Clone)]
pub(super) struct Root {
    candidates: Candidates,
    preferences: Preferences,
    /// The best line so far, and its value.
    line: Line,
    value: Value,
    /// The plies of the deepest pass for the result that was completed.
    depth: u8,
    solved: bool,
    counts_points: bool,
    /// The pass that is under way or comes next, if any is left to do.
    pub(super) pass: Option<Pass>,
}

/// One search of every candidate.
#[derive(Clone, Copy)]
pub(super) struct Pass {
    pub(super) goal: Goal,
    depth: u8,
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
        preferences: Preferences,
        estimate: Value,
        table: &Table<'_>,
    ) -> Self {
        let (first, value) = match candidates {
            Candidates::Only(index) => (index, estimate),
            Candidates::All(favourite) => {
                let known = table.get(table.whole(), game.key());
                let (least, _) = known.forced(0);
                let is_listed = |&index: &usize| game.distinct_moves().nth(index).is_some();
                match (winning_index(game), known.best_move().filter(is_listed)) {
                    (Some(index), _) => (index, WIN - 1),
                    (None, Some(index)) if is_win(least) => (index, least),
                    (None, known) => {
                        (preferences.last_answer.or(known).unwrap_or(favourite), estimate)
                    }
                }
            }
        };
        let (line, pass) = (Line::of(first), Some(Pass::new(Goal::Win, 1, first)));
        let (solved, counts_points) = (false, false);
        Self { candidates, preferences, line, value, depth: 0, solved, counts_points, pass }
    }

    pub(super) fn report<G: Adversarial>(&self, game: &G, nodes: u64) -> Option<Report<G::Move>> {
        let first = self.candidate(game, self.line.first)?;
        let (mut variation, mut position) = (Variation::of(first), after(game, first));
        let mut rest = self.line.rest();
        while let Some(game) = position.take_if(|_| !variation.is_full()) {
            // The search stops one move short of a win.
            let win = || is_win(self.value.abs()).then(|| game.winning_move()).flatten();
            let Some(mv) = rest.next().map_or_else(win, |index| game.distinct_moves().nth(index))
            else {
                break;
            };
            variation.push(mv);
            position = after(&game, mv);
        }
        let Self { depth, solved, .. } = *self;
        let score = Score::from_value(self.value, depth);
        Some(Report { variation, score, depth, nodes, solved })
    }

    fn candidate<G: Adversarial>(&self, game: &G, index: usize) -> Option<G::Move> {
        match self.candidates {
            Candidates::Only(_) => game.legal_moves().nth(index),
            Candidates::All(_) => game.distinct_moves().nth(index),
        }
    }

    /// Carries out what is left of the pass, and plans the next. If it is stopped, any improvement
    /// so far is kept.
    pub(super) fn search<G: Adversarial>(
        &mut self,
        tree: &mut Tree<'_, '_, G>,
        game: &G,
    ) -> Result<(), Stopped> {
        let (Some(mut pass), Some(mover)) = (self.pass, game.status().turn()) else {
            return Ok(());
        };
        let frame = Frame { mover, depth: pass.depth, ply: 0 };
        let (mut best, mut line) = match pass.best {
            Some(best) => best,
            None => {
                let mv = self.candidate(game, pass.first).ok_or(Stopped)?;
                let bound = self.value_of(tree, game, mv, frame, None)?;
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
                let rival =
                    self.preferences.value_to_beat(pass.goal, index, line.first, best.value);
                let bound = self.value_of(tree, game, mv, frame, Some(rival))?;
                best.certain &= bound.certain;
                if bound.value > rival {
                    (best.value, line) = (bound.value, tree.lines.after_root(index));
                    self.improve(pass.goal, bound, line);
                }
            }
        }
        self.pass = match pass.goal {
            Goal::Win => self.conclude(&mut tree.worker.table, game, pass.depth, best, line),
            Goal::Points => {
                self.improve(Goal::Points, best, line);
                (!best.certain).then(|| Pass::new(Goal::Points, pass.depth + 1, self.line.first))
            }
        };
        Ok(())
    }

    /// The value of a candidate, which need only be a bound if it is no better than `rival`.
    fn value_of<G: Adversarial>(
        &mut self,
        tree: &mut Tree<'_, '_, G>,
        game: &G,
        mv: G::Move,
        frame: Frame,
        rival: Option<Value>,
    ) -> Result<Bound, Stopped> {
        let alpha = rival.unwrap_or(-WIN);
        let bound = tree.principal_value(game, mv, frame, (alpha, WIN), rival.is_none())?;
        self.counts_points |= tree.path.met_points;
        // Repeating is worth no more than a draw, unless it is on the way to a forced win.
        let is_lead = bound.value > alpha.max(0) && !is_win(bound.value);
        let repeats = is_lead && self.preferences.earlier.allows_return(game, mv);
        Ok(if repeats { Bound::estimate(0) } else { bound })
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

    /// Takes up what a pass for the result has found, and gives the pass that follows it.
    fn conclude<G: Adversarial>(
        &mut self,
        table: &mut Table<'_>,
        game: &G,
        depth: u8,
        best: Bound,
        line: Line,
    ) -> Option<Pass> {
        let is_forced = !matches!(Score::from_value(best.value, depth), Score::Estimate(_));
        (self.value, self.line, self.depth) = (best.value, line, depth);
        self.solved = is_forced || best.certain && best.value == 0;
        let has_choice = matches!(self.candidates, Candidates::All(_));
        // Only wins are stored for the root, since its other values depend on the preferences.
        if has_choice && is_win(best.value) {
            let best_move = Some(line.first);
            let finding = Finding { bound: best, depth, ply: 0, best_move, is_upper: false };
            table.record(table.whole(), game.key(), &finding);
        }
        match self.solved {
            false => Some(Pass::new(Goal::Win, depth + 1, line.first)),
            true if has_choice && self.counts_points && !self.preferences.is_forced => {
                Some(Pass::new(Goal::Points, depth, line.first))
            }
            true => None,
        }
    }

    /// The goal of the next pass, if there is one within `max_depth` after so many `nodes`. With
    /// `skip`, passes for the result after the first have the parity of that depth.
    pub(super) fn plan(&mut self, max_depth: u8, skip: bool, nodes: u64) -> Option<Goal> {
        let max_depth = if self.preferences.is_forced { max_depth.min(1) } else { max_depth };
        let pass = self.pass.as_mut()?;
        if !pass.begun {
            let spare = max_depth.checked_sub(pass.depth)?;
            pass.depth += match pass.goal {
                Goal::Win => u8::from(skip && pass.depth > 1 && spare % 2 == 1),
                Goal::Points if pass.depth > self.depth && nodes > NODES_FOR_POINTS => return None,
                Goal::Points => spare.min(PLIES_PER_POINTS_PASS),
            };
            pass.begun = true;
        }
        (pass.depth <= max_depth).then_some(pass.goal)
    }
}

/// The index among the distinct moves of one that wins at once.
fn winning_index<G: Adversarial>(game: &G) -> Option<usize> {
    let winner = |mv| after(game, mv)?.status().outcome().and_then(Outcome::winner);
    let mover = game.winning_move().and(game.status().turn())?;
    game.distinct_moves().position(|mv| winner(mv) == Some(mover))
}
