//! Deciding whether one move was a mistake.

use alloc::vec::Vec;

use super::rivals::{Narrowed, Rivals};
use super::turn::Turn;
use super::{Judgement, Mistake, Review, line};
use crate::agent::student_95;
use crate::analysis::watch::search;
use crate::analysis::{Figure, Unit};
use crate::game::{after, is_adversarial};
use crate::limits::{Budget, Stopped};
use crate::search::Mcts;
use crate::search::mcts::{MoveReport, Solved};
use crate::{Rng, Simulate};

/// The searches that look for a better move. Fewer would leave the prospects with no useful interval.
const OPINIONS: usize = 4;
/// A suspect move faces ever longer trials: so many measurements, each with so many times the
/// simulations. Most of what one search dislikes is noise, and fails the first. The last is for a
/// close call, since a search overrates a move that sets traps until it has seen through them.
const TRIALS: [(usize, u64); 3] = [(3, 1), (4, 4), (3, 16)];
/// The least cost of a mistake, in standard deviations of the game's result. A toss-up between
/// winning and losing has a deviation of one half, so there it is a tenth of a win.
const LEAST_DEVIATIONS: f64 = 0.2;
/// Points are whole, so a certain loss of one must count, and much less need not.
const LEAST_POINTS: f64 = 0.5;
/// The random games that measure the deviation of points, to about an eighth.
const PLAYOUTS: usize = 32;
/// The most forced moves that are played to reach a position that a search will put a value on.
const FORCED_PLIES: usize = 10_000;

/// What a move is worth to its player.
#[derive(Clone, Copy)]
struct Worth {
    value: f64,
    is_proved: bool,
}

impl Worth {
    fn of<Move>(report: MoveReport<Move>) -> Option<Self> {
        let value = match report.solved {
            Some(Solved::Win(_)) => 1.0,
            Some(Solved::Loss(_)) => 0.0,
            None if report.visits == 0 => return None,
            Some(Solved::Exact) | None => report.value.into(),
        };
        Some(Self { value, is_proved: report.solved.is_some() })
    }
}

/// One move to judge.
pub(super) struct Job {
    pub(super) ply: usize,
    pub(super) simulations: u64,
    pub(super) seed: u64,
}

/// One thread's searches.
pub(super) struct Judge<'a, G: Simulate> {
    review: &'a Review<G>,
    unit: Unit,
    search: Mcts<G>,
    narrowed: Option<Mcts<Narrowed<G>>>,
    rng: Rng,
}

impl<'a, G: Simulate> Judge<'a, G> {
    pub(super) fn new(review: &'a Review<G>, unit: Unit) -> Self {
        Self { review, unit, search: Mcts::new(), narrowed: None, rng: Rng::quick(0) }
    }

    pub(super) fn judge(
        &mut self,
        Job { ply, simulations, seed }: Job,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Judgement<G>>, Stopped> {
        self.rng = Rng::quick(seed);
        let Some(mut turn) = Turn::replay(&self.review.start, &self.review.moves, ply) else {
            return Ok(None);
        };
        let opinions = self.opinions(&turn, simulations, budget)?;
        let worths: Vec<_> = opinions.iter().filter_map(|&opinion| Worth::of(opinion)).collect();
        let votes = |mv: &G::Move| opinions.iter().filter(|opinion| opinion.mv == *mv).count();
        let others = opinions.iter().map(|opinion| opinion.mv).filter(|&mv| mv != turn.played);
        let mistake = match others.max_by_key(votes) {
            Some(better) => self.try_move(&mut turn, better, simulations, budget)?,
            None => None,
        };
        let prospects = self.figure(&worths, 0.0);
        Ok(Some(Judgement {
            ply,
            player: turn.player,
            played: turn.played,
            simulations,
            prospects,
            mistake,
        }))
    }

    /// The choices of independent searches. There are none if the move was forced.
    fn opinions(
        &mut self,
        turn: &Turn<G>,
        simulations: u64,
        budget: &mut Budget<'_>,
    ) -> Result<Vec<MoveReport<G::Move>>, Stopped> {
        let mut opinions: Vec<MoveReport<G::Move>> = Vec::new();
        for _ in 0..if G::list_moves(&turn.view).take(2).count() == 1 { 0 } else { OPINIONS } {
            turn.brief(&mut self.search);
            let report = search(&mut self.search, &turn.view, simulations, &mut self.rng, budget)?;
            match report.map(|report| report.best()) {
                Some(proved) if proved.solved.is_some() => return Ok(alloc::vec![proved]),
                opinion => opinions.extend(opinion),
            }
        }
        Ok(opinions)
    }

    /// The searches that chose `better` are not asked what it gains, as they chose it partly by luck.
    fn try_move(
        &mut self,
        turn: &mut Turn<G>,
        better: G::Move,
        simulations: u64,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Mistake<G>>, Stopped> {
        turn.prepare(&mut self.rng, budget)?;
        let (least, mut costs) = (self.least_cost(turn, budget)?, Vec::<Worth>::new());
        for (measurements, effort) in TRIALS {
            let simulations = simulations.saturating_mul(effort);
            costs.retain(|cost| cost.is_proved);
            for _ in 0..measurements {
                if !costs.iter().any(|cost| cost.is_proved) {
                    costs.extend(self.cost(turn, better, simulations, budget)?);
                }
            }
            match self.figure(&costs, -1.0) {
                Some(cost) if effort > 1 && cost.low >= 2.0 * least => break,
                Some(cost) if cost.value >= if effort > 1 { least } else { least / 2.0 } => {}
                _ => return Ok(None),
            }
        }
        let is_clear = |cost: &Figure| cost.value >= least && cost.low > least / 2.0;
        let Some(cost) = self.figure(&costs, -1.0).filter(is_clear) else { return Ok(None) };
        let is_proved = costs.iter().any(|cost| cost.is_proved);
        let is_open = is_adversarial::<G>();
        let line = line::find(turn, is_open, &mut self.search, simulations, &mut self.rng, budget)?;
        Ok(line.map(|(line, line_end)| Mistake { cost, better, is_proved, line, line_end }))
    }

    fn least_cost(&mut self, turn: &Turn<G>, budget: &mut Budget<'_>) -> Result<f64, Stopped> {
        let by_wins = (self.unit == Unit::Wins).then_some(LEAST_DEVIATIONS * 0.5);
        if let Some(least) = self.review.least_cost.or(by_wins) {
            return Ok(least);
        }
        let mut points = Vec::new();
        for _ in 0..PLAYOUTS {
            if let Some(deal) = turn.deal(&mut self.rng) {
                points.extend(turn.random_payoff(&deal, &mut self.rng, budget)?);
            }
        }
        Ok((LEAST_DEVIATIONS * mean_and_deviation(&points).1).max(LEAST_POINTS))
    }

    /// One measurement of what the move that was played gives up.
    fn cost(
        &mut self,
        turn: &Turn<G>,
        better: G::Move,
        simulations: u64,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Worth>, Stopped> {
        let moves = [better, turn.played];
        let [better, played] = if is_adversarial::<G>() && self.unit == Unit::Wins {
            let [better, played] = moves.map(|mv| self.worth_after(turn, mv, simulations, budget));
            [better?, played?]
        } else {
            // A view need not be `Clone`, but every deal gives it again.
            let Some(deal) = turn.deal(&mut self.rng) else { return Ok(None) };
            let view = Rivals { of: deal.view(turn.player), moves: Some(moves) };
            let narrowed = self.narrowed.get_or_insert_with(Mcts::new);
            turn.brief(narrowed);
            search(narrowed, &view, simulations.saturating_mul(2), &mut self.rng, budget)?;
            moves.map(|mv| narrowed.moves().find(|report| report.mv == mv).and_then(Worth::of))
        };
        Ok(better.zip(played).map(|(better, played)| Worth {
            value: better.value - played.value,
            is_proved: better.is_proved && played.is_proved,
        }))
    }

    /// With nothing hidden, the position after a move can be searched by itself, which can prove it.
    fn worth_after(
        &mut self,
        turn: &Turn<G>,
        mv: G::Move,
        simulations: u64,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Worth>, Stopped> {
        let mut next = turn.deal(&mut self.rng).and_then(|game| after(&game, mv));
        self.search.clear();
        for _ in 0..FORCED_PLIES {
            let Some(game) = next else { break };
            let Some(mover) = game.status().turn() else {
                let share = game.standing(turn.player).map(|standing| standing.share().into());
                return Ok(share.map(|value| Worth { value, is_proved: true }));
            };
            let view = game.view(mover);
            let report = search(&mut self.search, &view, simulations, &mut self.rng, budget)?;
            // A search that stops early with no proof has found that its move is forced.
            let valued =
                report.filter(|r| r.best().solved.is_some() || r.simulations() >= simulations);
            if let Some(worth) = valued.and_then(|report| Worth::of(report.best())) {
                let value = if mover == turn.player { worth.value } else { 1.0 - worth.value };
                return Ok(Some(Worth { value, ..worth }));
            }
            next = report.and_then(|report| after(&game, report.best_move()));
        }
        Ok(None)
    }

    /// A proved worth exactly, or else the mean with Student's interval. Each is itself a mean of
    /// many simulations, so none is a rare event to allow for. Shares lie from `least_share` to 1.
    fn figure(&self, worths: &[Worth], least_share: f64) -> Option<Figure> {
        if let Some(&Worth { value, .. }) = worths.iter().find(|worth| worth.is_proved) {
            return Some(Figure { value, low: value, high: value });
        }
        let values: Vec<f64> = worths.iter().map(|worth| worth.value).collect();
        let ((mean, deviation), count) = (mean_and_deviation(&values), values.len() as f64);
        let margin = student_95(count) * deviation / libm::sqrt(count);
        let [value, low, high] = [mean, mean - margin, mean + margin].map(|value| {
            if self.unit == Unit::Wins { value.clamp(least_share, 1.0) } else { value }
        });
        (values.len() > 1).then_some(Figure { value, low, high })
    }
}

/// They are NaN if there are too few values.
fn mean_and_deviation(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
    (mean, libm::sqrt(squares / (count - 1.0)))
}
