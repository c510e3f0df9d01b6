//! Walking every line of a game, with every way that its chances can fall.

use alloc::vec::Vec;

use super::SolveError;
use super::problem::{Problem, Seat, play};
use super::sequence_form::{Decision, Leaf, Sequence, SequenceForm};
use super::table::{Allowance, Cell, Place, Table};
use crate::equilibrium::name::{Name, Recall};
use crate::game::script::{Ledger, Way, follow, take_strayed};
use crate::limits::Budget;
use crate::{Rng, Simulate};

/// The walk is recursive, so this bounds the stack.
const PLY_LIMIT: u32 = 256;
/// Random games from which the size of the tree is estimated.
const PROBES: u32 = 64;
/// The estimate is right on average but seldom close, so alone it refuses only a game that it puts
/// at this many times the memory. By Markov's inequality, that hardly ever wrongs a game that fits.
const ESTIMATE_MARGIN: f64 = 100.0;

/// One player's part of a line of play.
pub(super) struct Line<'a, G: Simulate> {
    recall: Recall<G>,
    sequence: Sequence,
    last: Option<Step<'a, G>>,
}

/// A turn that a player has had.
pub(super) struct Step<'a, G: Simulate> {
    pub view: &'a G::View,
    pub mv: G::Move,
    /// The move's place in the list, and the length of the list.
    pub index: usize,
    pub moves: usize,
    pub feedback: &'a G::Feedback,
    before: &'a Line<'a, G>,
}

impl<'a, G: Simulate> Line<'a, G> {
    /// The player's turns so far, in order.
    pub fn steps(&self) -> Vec<&Step<'a, G>> {
        let steps = core::iter::successors(self.last.as_ref(), |step| step.before.last.as_ref());
        let mut steps: Vec<_> = steps.collect();
        steps.reverse();
        steps
    }
}

/// A choice of moves that the walk has come to for the first time.
pub(super) struct Visit<'a, G: Simulate> {
    pub line: &'a Line<'a, G>,
    pub view: &'a G::View,
    pub moves: &'a [G::Move],
    pub cells: &'a mut [Cell],
}

pub(super) type Visitor<'a, G> =
    dyn FnMut(Visit<'_, G>, &mut Budget<'_>) -> Result<(), SolveError> + 'a;

/// Lists the game's turns in a table, and puts its payoffs in sequence form.
pub(super) fn walk<G: Simulate>(
    problem: &mut Problem<'_, G>,
    budget: &mut Budget<'_>,
    visitor: &mut Visitor<'_, G>,
) -> Result<(Table, SequenceForm), SolveError> {
    let least_bytes = estimate_leaves(problem)? * SequenceForm::BYTES_PER_LEAF as f64;
    if least_bytes > ESTIMATE_MARGIN * problem.max_bytes as f64 {
        return Err(SolveError::TooLarge);
    }
    let (rules, allowance) = (problem.rules, Allowance(problem.max_bytes));
    let (table, decisions, leaves, whole_views, moves) = Default::default();
    let mut walk =
        Walk { problem, budget, visitor, allowance, table, decisions, leaves, whole_views, moves };
    let start = Line { recall: Recall::new(), sequence: Sequence::EMPTY, last: None };
    take_strayed();
    let mut next = Some(Way::FIRST);
    while let Some(way) = next {
        let (game, deal) =
            follow(way, Ledger::default(), || G::start(rules, &mut Rng::scripted()))?;
        let path = Path { chance: 1.0 / deal.one_in as f64, ledger: deal.ledger, plies: 0 };
        walk.position(&game, [&start; 2], path)?;
        next = deal.next;
    }
    if take_strayed() {
        return Err(SolveError::OpaqueChance);
    }
    let form = SequenceForm::new(walk.decisions, &walk.leaves, walk.table.cells.len());
    Ok((walk.table, form))
}

/// Knuth's estimate: the mean, over random games, of the product of the numbers of branches.
fn estimate_leaves<G: Simulate>(problem: &Problem<'_, G>) -> Result<f64, SolveError> {
    let (mut rng, mut moves, mut total) = (Rng::quick(0), Vec::new(), 0.0);
    for _ in 0..PROBES {
        let start = || G::start(problem.rules, &mut Rng::scripted());
        let (mut game, mut drawn) = follow(Way(rng.bits()), Ledger::default(), start)?;
        let mut leaves = drawn.one_in as f64;
        for _ in 0..PLY_LIMIT {
            let Some(player) = game.status().turn() else { break };
            moves.clear();
            problem.turn(&game, player, &mut moves)?;
            let (mv, played) = (moves[rng.below(moves.len() as u32) as usize], &mut game);
            let (feedback, next) = follow(Way(rng.bits()), drawn.ledger, || play(played, mv))?;
            drawn = feedback.map(|_| next)?;
            leaves *= moves.len() as f64 * drawn.one_in as f64;
        }
        total += leaves;
    }
    Ok(total / f64::from(PROBES))
}

/// Chance's part of a line of play.
#[derive(Clone, Copy)]
struct Path {
    chance: f64,
    ledger: Ledger,
    plies: u32,
}

struct Walk<'a, 'p, 'b, 'v, G: Simulate> {
    problem: &'a mut Problem<'p, G>,
    budget: &'a mut Budget<'b>,
    visitor: &'a mut Visitor<'v, G>,
    allowance: Allowance,
    table: Table,
    decisions: [Vec<Decision>; 2],
    leaves: Vec<Leaf>,
    /// With a coarse view, the name of each row's whole view.
    whole_views: Vec<Name>,
    /// The moves of each position on the line.
    moves: Vec<G::Move>,
}

impl<G: Simulate> Walk<'_, '_, '_, '_, G> {
    fn position(
        &mut self,
        game: &G,
        lines: [&Line<'_, G>; 2],
        path: Path,
    ) -> Result<(), SolveError> {
        self.budget.work(1)?;
        let Some(player) = game.status().turn() else {
            let payoff = path.chance * self.problem.payoff(game)?;
            self.allowance.spend(SequenceForm::BYTES_PER_LEAF)?;
            self.allowance.reserve(&mut self.leaves, 1)?;
            self.leaves.push(Leaf { sequences: lines.map(|line| line.sequence), payoff });
            return Ok(());
        };
        if path.plies == PLY_LIMIT {
            return Err(SolveError::TooLong(PLY_LIMIT));
        }
        let first_move = self.moves.len();
        let (seat, view) = self.problem.turn(game, player, &mut self.moves)?;
        let (before, moves) = (lines[seat], self.moves.len() - first_move);
        let row = self.row(seat, before, &view, first_move)?;
        let row = self.table.rows[row];

        for index in 0..moves {
            let mv = self.moves[first_move + index];
            let sequence = row.cells().nth(index).map_or(before.sequence, Sequence::ending_in);
            let mut next = Some(Way::FIRST);
            while let Some(way) = next {
                let mut after = game.clone();
                let (feedback, drawn) = follow(way, path.ledger, || play(&mut after, mv))?;
                let (feedback, mut recall) = (&feedback?, before.recall.clone());
                recall.note(row.history, index, mv, feedback);
                let last = Some(Step { view: &view, mv, index, moves, feedback, before });
                let line = Line { recall, sequence, last };
                let lines = if seat == 0 { [&line, lines[1]] } else { [lines[0], &line] };
                let chance = path.chance / drawn.one_in as f64;
                self.position(
                    &after,
                    lines,
                    Path { chance, ledger: drawn.ledger, plies: path.plies + 1 },
                )?;
                next = drawn.next;
            }
        }
        self.moves.truncate(first_move);
        Ok(())
    }

    /// Finds or adds the row of a turn, whose moves are those from `first_move` on.
    fn row(
        &mut self,
        seat: Seat,
        line: &Line<'_, G>,
        view: &G::View,
        first_move: usize,
    ) -> Result<usize, SolveError> {
        let (moves, coarse) = (&self.moves[first_move..], self.problem.coarse);
        let turn = line.recall.turn(coarse, view, moves.len());
        let whole_view = coarse.map(|_| line.recall.turn(None, view, moves.len()).view);
        let place = self.table.recalled(turn, seat);
        let name = match place.map_err(|cause| coarse.map_or(cause, |_| SolveError::CoarseView))? {
            Place::Row(row) if self.whole_views.get(row).copied() == whole_view => return Ok(row),
            Place::Row(_) => return Err(SolveError::CoarseView),
            Place::Vacant(name) => name,
        };
        let row = self.table.add(name, turn.history, seat, moves.len(), &mut self.allowance)?;
        self.allowance.reserve(&mut self.whole_views, whole_view.iter().len())?;
        self.whole_views.extend(whole_view);
        let cells = self.table.rows[row].cells();
        if !cells.is_empty() {
            self.allowance.spend(cells.len() * SequenceForm::BYTES_PER_CELL)?;
            self.allowance.reserve(&mut self.decisions[seat], 1)?;
            self.decisions[seat].push(Decision::new(line.sequence, cells.clone()));
            let visit = Visit { line, view, moves, cells: &mut self.table.cells[cells] };
            (self.visitor)(visit, self.budget)?;
        }
        Ok(row)
    }
}
