//! The sampled method: Monte Carlo counterfactual regret minimisation.
//!
//! One seat at a time learns from one deal. Chance and the opponent make one random move at each
//! turn, and the learner tries each of its own (external sampling; Lanctot and others, 2009). That
//! would take time exponential in the length of the game, so it learns along only a few of the
//! lines, and just plays the others out (probing; Gibson and others, 2012). Whatever is done by
//! chance counts for more in proportion, so the regrets are right on average.

use alloc::vec;
use alloc::vec::Vec;

use super::SolveError;
use super::playing::{Choice, Playing, fraction};
use super::problem::{Problem, for_seat};
use super::table::{Allowance, Cell, Place, Table};
use crate::equilibrium::name::Name;
use crate::limits::Budget;
use crate::{Rng, Simulate};

/// The lines that a deal is learnt along, on average. More learn a short game sooner, and fewer a
/// long one, whose early turns then see more deals.
const LINES: f64 = 6.0;
/// This share of the lines is spread evenly over the moves, and the rest follows the policy.
const EXPLORATION: f64 = 0.3;
/// However bad some moves have proved, they are tried as often as if this many were picked at
/// random. Fewer make the regrets of a game with few moves too noisy.
const MOVES_TRIED: f64 = 4.0;

/// What a line of play is given.
#[derive(Clone, Copy)]
struct Share {
    /// How many lines it may split into.
    lines: f64,
    /// How much what is learnt on it counts.
    weight: f64,
}

pub(super) struct Sampler<'a, 'p, 'b, G: Simulate> {
    problem: &'a mut Problem<'p, G>,
    pub table: &'a mut Table,
    pub budget: &'a mut Budget<'b>,
    allowance: Allowance,
    pub plies: u64,
    pub is_full: bool,
    /// The turn that is being played through. It is kept only for its memory.
    passing: Choice<G::Move>,
}

impl<'a, 'p, 'b, G: Simulate> Sampler<'a, 'p, 'b, G> {
    pub fn new(
        problem: &'a mut Problem<'p, G>,
        table: &'a mut Table,
        budget: &'a mut Budget<'b>,
    ) -> Self {
        let allowance = Allowance(problem.max_bytes.saturating_sub(table.bytes()));
        Self { problem, table, budget, allowance, plies: 0, is_full: false, passing: Choice::new() }
    }

    /// Runs iteration `number`, counted from 1. It counts in proportion to that, so that poor early
    /// play is forgotten (linear CFR; Brown and Sandholm, 2019).
    pub fn iterate(&mut self, seed: u64, number: u64) -> Result<(), SolveError> {
        let rng = &mut Rng::quick(Name::EMPTY.and(seed).and(number).0);
        let share = Share { lines: LINES, weight: number as f64 };
        for learner in self.problem.players {
            let mut playing = Playing::new(G::start(self.problem.rules, rng));
            self.play_on(&mut playing, Some((learner, share.weight)), rng)?;
            self.learn(&playing, share, rng)?;
        }
        Ok(())
    }

    /// Learns at this turn of the learner's and at later ones, and gives the first seat's payoff.
    fn learn(
        &mut self,
        playing: &Playing<G>,
        share: Share,
        rng: &mut Rng,
    ) -> Result<f64, SolveError> {
        let mut choice = Choice::new();
        if !playing.look(self.problem, self.table, &mut choice)? {
            return self.problem.payoff(&playing.game);
        }
        let cells = self.row(&choice).map_or(0..0, |row| self.table.rows[row].cells());
        let factors = trial_factors(&self.table.cells[cells.clone()], choice.moves.len(), rng);
        let values = self.try_moves(playing, &choice, &factors, share, rng)?;
        let mean: f64 = values.iter().zip(&choice.policy).map(|(value, share)| value * share).sum();
        for ((cell, value), factor) in self.table.cells[cells].iter_mut().zip(values).zip(factors) {
            cell.regret += share.weight * factor * for_seat(choice.seat, value - mean);
        }
        Ok(mean)
    }

    /// The row of the learner's turn, which is added if there is a choice to make, and room.
    fn row(&mut self, choice: &Choice<G::Move>) -> Option<usize> {
        let (Choice { seat, turn, .. }, moves) = (choice, choice.moves.len());
        match choice.place {
            Place::Row(row) => Some(row),
            Place::Vacant(_) if moves == 1 || self.is_full => None,
            Place::Vacant(name) => {
                let added = self.table.add(name, turn.history, *seat, moves, &mut self.allowance);
                self.is_full = added.is_err();
                added.ok()
            }
        }
    }

    /// The first seat's payoff after each move whose factor is not zero.
    fn try_moves(
        &mut self,
        playing: &Playing<G>,
        choice: &Choice<G::Move>,
        factors: &[f64],
        share: Share,
        rng: &mut Rng,
    ) -> Result<Vec<f64>, SolveError> {
        let (learner, even) = (self.problem.players[choice.seat], 1.0 / factors.len() as f64);
        let interest =
            |index: usize| EXPLORATION * even + (1.0 - EXPLORATION) * choice.policy[index];
        // With the same draws after each move, luck cancels out of the differences.
        let (reply_seed, rest_seed) = (rng.bits(), rng.bits());

        // Moves that end the game before the learner's next turn need none of the lines.
        let (mut values, mut open) = (vec![0.0; factors.len()], Vec::new());
        for (index, factor) in factors.iter().enumerate().filter(|&(_, &factor)| factor > 0.0) {
            // The proof of convergence needs weights that do not change with the policy. A coarse
            // view has no such proof, and does far better if it heeds its likely histories most.
            let heed = if self.problem.coarse.is_some() { interest(index) } else { even };
            let (mut next, weight) = (playing.clone(), share.weight * factor * heed);
            next.play(choice, index)?;
            self.play_on(&mut next, Some((learner, weight)), &mut Rng::quick(reply_seed))?;
            if next.game.status().is_over() {
                values[index] = self.problem.payoff(&next.game)?;
            } else {
                open.push((index, next, weight));
            }
        }

        let total_interest: f64 = open.iter().map(|&(index, ..)| interest(index)).sum();
        for (index, next, weight) in &mut open {
            let (lines, rest) =
                (share.lines * interest(*index) / total_interest, &mut Rng::quick(rest_seed));
            values[*index] = if fraction(rng) < lines {
                self.learn(
                    next,
                    Share { lines: lines.max(1.0), weight: *weight / lines.min(1.0) },
                    rest,
                )?
            } else {
                self.play_on(next, None, rest)?;
                self.problem.payoff(&next.game)?
            };
        }
        Ok(values)
    }

    /// Plays by the policy to the end. Given a `learner` and a weight, it stops at that player's
    /// turn, and adds the opponent's policy to the average.
    fn play_on(
        &mut self,
        playing: &mut Playing<G>,
        learner: Option<(G::Player, f64)>,
        rng: &mut Rng,
    ) -> Result<(), SolveError> {
        let choice = &mut self.passing;
        loop {
            self.plies += 1;
            self.budget.work(1)?;
            let has_arrived = playing.game.status().turn() == learner.map(|(player, _)| player);
            if has_arrived || !playing.look(self.problem, self.table, choice)? {
                return Ok(());
            }
            if let (&Place::Row(row), Some((_, weight))) = (&choice.place, learner) {
                let cells = self.table.cells[self.table.rows[row].cells()].iter_mut();
                cells.zip(&choice.policy).for_each(|(cell, share)| cell.weight += weight * share);
            }
            playing.play(choice, choice.draw(rng))?;
        }
    }
}

/// Draws the moves to try, sparing those whose regret is far below zero. Gives 0 for a move that is
/// skipped, and otherwise one over the chance that it had.
fn trial_factors(cells: &[Cell], moves: usize, rng: &mut Rng) -> Vec<f64> {
    let positive: f64 = cells.iter().map(|cell| cell.regret.max(0.0)).sum();
    let (drawn, mut factors) = (fraction(rng), vec![1.0; moves]);
    for (factor, cell) in factors.iter_mut().zip(cells) {
        if positive > 0.0 && cell.regret < -positive {
            let chance = (positive / -cell.regret).max(MOVES_TRIED / moves as f64).min(1.0);
            *factor = if drawn < chance { 1.0 / chance } else { 0.0 };
        }
    }
    factors
}
