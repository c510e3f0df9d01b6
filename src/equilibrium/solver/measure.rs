//! Measuring any player by a best response to it.

use alloc::vec;
use alloc::vec::Vec;
use core::num::NonZeroU32;

use super::problem::Problem;
use super::table::{Cell, normalise};
use super::walk::{Step, Visit, Visitor, walk};
use super::{SolveError, Solver};
use crate::agent::Agent;
use crate::equilibrium::format::CERTAIN;
use crate::equilibrium::improvise::improvise;
use crate::equilibrium::name::Recall;
use crate::equilibrium::{Bounds, Strategy};
use crate::game::script::{Ledger, Way, follow};
use crate::limits::Budget;
use crate::{Limits, Payoff, Rng, Simulate, Stop};

/// An agent is sampled if a way for its draws to fall is rarer than one in this many.
const MAX_WAYS: u64 = 1 << 16;
/// An agent is asked at least this often in each view, to catch one that has chance of its own.
const MIN_REPLAYS: u32 = 32;

/// The [`Bounds`] of an agent, and how far they can be trusted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measurement {
    /// Every way that the agent's draws can fall was followed.
    Exact(Bounds),
    /// These are the bounds of the frequencies with which the agent made its moves. A best response
    /// exploits their noise too, so few samples tend to overstate the exploitability.
    Estimated(Bounds),
}

impl Measurement {
    /// The bounds, whether exact or not.
    pub fn bounds(self) -> Bounds {
        let (Self::Exact(bounds) | Self::Estimated(bounds)) = self;
        bounds
    }
}

impl<G: Simulate, P: Payoff<G>> Solver<G, P> {
    /// Measures `strategy` exactly, in the whole game, however it was found. Of `limits`, only the
    /// time and the checks apply.
    ///
    /// # Errors
    ///
    /// The game does not suit the exact method, or a limit is reached.
    pub fn measure(
        &self,
        strategy: &Strategy<G, impl AsRef<[u8]>>,
        limits: Limits<impl Stop>,
    ) -> Result<Bounds, SolveError> {
        self.for_each_view(strategy, limits, |_, _| {})
    }

    /// As [`measure`](Self::measure), and shows `visit` each view that has a choice of moves, with
    /// their probabilities. A view that forgets is shown once for each history that leads to it.
    ///
    /// # Errors
    ///
    /// As for [`measure`](Self::measure).
    pub fn for_each_view(
        &self,
        strategy: &Strategy<G, impl AsRef<[u8]>>,
        limits: Limits<impl Stop>,
        mut visit: impl FnMut(&G::View, &[(G::Move, f64)]),
    ) -> Result<Bounds, SolveError> {
        self.best_response(limits, &mut |Visit { line, view, moves, cells }, _| {
            let mut recall = Recall::new();
            for &Step { view, mv, index, moves, feedback, .. } in line.steps() {
                recall.note(recall.turn(strategy.coarse, view, moves).history, index, mv, feedback);
            }
            let turn = recall.turn(strategy.coarse, view, moves.len());
            match strategy.parts(turn, moves.len()) {
                Some(parts) => {
                    let shares = parts.map(|parts| f64::from(parts) / f64::from(CERTAIN));
                    cells.iter_mut().zip(shares).for_each(|(cell, share)| cell.weight = share);
                }
                None => cells[improvise(strategy, view, &recall, turn)].weight = 1.0,
            }
            let row: Vec<_> =
                moves.iter().zip(cells).map(|(&mv, cell)| (mv, cell.weight)).collect();
            visit(view, &row);
            Ok(())
        })
    }

    /// Measures exactly the player who makes each move in proportion to its `weight`.
    ///
    /// ```standalone_crate
    /// # mod kuhn { include!("../../../examples/equilibrium/games/kuhn.rs"); }
    /// # use kuhn::Kuhn;
    /// use threeply::{Limits, equilibrium::Solver};
    ///
    /// let uniform = Solver::<Kuhn>::new(()).measure_weights(|_, _| 1.0, Limits::new())?;
    /// assert!((uniform.exploitability() - 11.0 / 24.0).abs() < 1e-12);
    /// # Ok::<(), threeply::equilibrium::SolveError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`measure`](Self::measure), or a view's weights are negative, not finite or all zero.
    pub fn measure_weights(
        &self,
        mut weight: impl FnMut(&G::View, G::Move) -> f64,
        limits: Limits<impl Stop>,
    ) -> Result<Bounds, SolveError> {
        self.best_response(limits, &mut |Visit { view, moves, cells, .. }, _| {
            cells.iter_mut().zip(moves).for_each(|(cell, &mv)| cell.weight = weight(view, mv));
            let total: f64 = cells.iter().map(|cell| cell.weight).sum();
            let is_valid = total.is_normal() && cells.iter().all(|cell| cell.weight >= 0.0);
            if is_valid { Ok(()) } else { Err(SolveError::BadPlayer) }
        })
    }

    /// Measures any agent. For each view, the agent is reset and taken through its earlier turns, so
    /// it may remember what it likes.
    ///
    /// The result is exact if the agent draws only as a game may, by [`Rng::pick`] and its like.
    /// Any other, such as a Monte Carlo search, is asked `samples` times in each view.
    ///
    /// ```standalone_crate
    /// # mod kuhn { include!("../../../examples/equilibrium/games/kuhn.rs"); }
    /// # use kuhn::Kuhn;
    /// use threeply::equilibrium::{Measurement, Solver};
    /// use threeply::{Limits, agent::Random};
    ///
    /// let measured = Solver::<Kuhn>::new(()).measure_agent(&mut Random, 1000.try_into()?, Limits::new())?;
    /// assert!(matches!(measured, Measurement::Exact(_)));
    /// assert!((measured.bounds().exploitability() - 11.0 / 24.0).abs() < 1e-12);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`measure`](Self::measure), or the agent gives no legal move.
    pub fn measure_agent(
        &self,
        agent: &mut dyn Agent<G>,
        samples: NonZeroU32,
        limits: Limits<impl Stop>,
    ) -> Result<Measurement, SolveError> {
        let (mut rng, mut is_exact) = (Rng::new(self.seed), true);
        let bounds =
            self.best_response(limits, &mut |Visit { line, view, moves, cells }, budget| {
                let mut replay = Replay { agent, steps: line.steps(), view, moves, budget };
                // After one view has been sampled, listing the others would make nothing exact.
                is_exact = is_exact && replay.list(cells)?;
                if is_exact { Ok(()) } else { replay.sample(cells, samples, &mut rng) }
            })?;
        Ok(if is_exact { Measurement::Exact(bounds) } else { Measurement::Estimated(bounds) })
    }

    /// `weigh` sets the weights of each view's moves.
    fn best_response(
        &self,
        mut limits: Limits<impl Stop>,
        weigh: &mut Visitor<'_, G>,
    ) -> Result<Bounds, SolveError> {
        let payoff = |end: &G, player| self.payoff.payoff(end, player);
        let problem = &mut Problem::new(&self.rules, &payoff, None, self.max_bytes)?;
        let (table, form) = walk(problem, &mut limits.start(), weigh)?;
        let policy =
            |cells: &[Cell], policy: &mut [f64]| normalise(cells, policy, |cell| cell.weight);
        Ok(form.measure(&form.plan(&table.cells, policy)))
    }
}

/// Takes an agent to one view, over and over.
struct Replay<'a, 'b, G: Simulate> {
    agent: &'a mut dyn Agent<G>,
    steps: Vec<&'a Step<'a, G>>,
    view: &'a G::View,
    moves: &'a [G::Move],
    budget: &'a mut Budget<'b>,
}

impl<G: Simulate> Replay<'_, '_, G> {
    /// The place in the list of the agent's move, or `None` if it turned off the line before the
    /// view. Leaving those out is right even for an agent whose choices depend on each other.
    fn once(&mut self, rng: &mut Rng) -> Result<Option<usize>, SolveError> {
        self.budget.poll()?;
        self.agent.reset();
        for step in &self.steps {
            if self.agent.choose(step.view, rng).ok_or(SolveError::BadPlayer)? != step.mv {
                let is_forced = step.moves == 1;
                return if is_forced { Err(SolveError::BadPlayer) } else { Ok(None) };
            }
            self.agent.observe(step.mv, step.feedback);
        }
        let chosen = self.agent.choose(self.view, rng);
        self.moves.iter().position(|&mv| Some(mv) == chosen).map(Some).ok_or(SolveError::BadPlayer)
    }

    /// Sets the exact weights, or gives false if the agent's draws cannot be listed.
    fn list(&mut self, cells: &mut [Cell]) -> Result<bool, SolveError> {
        let (mut first_round, mut replays) = (None, 0);
        while replays < MIN_REPLAYS {
            let (mut weights, mut next) = (vec![0.0; cells.len()], Some(Way::FIRST));
            while let Some(way) = next {
                replays += 1;
                let followed = follow(way, Ledger::default(), || self.once(&mut Rng::scripted()));
                let Ok((index, drawn)) = followed else { return Ok(false) };
                if drawn.one_in > MAX_WAYS {
                    return Ok(false);
                }
                index?.into_iter().for_each(|index| weights[index] += 1.0 / drawn.one_in as f64);
                next = drawn.next;
            }
            if *first_round.get_or_insert_with(|| weights.clone()) != weights {
                return Ok(false);
            }
            cells.iter_mut().zip(weights).for_each(|(cell, weight)| cell.weight = weight);
        }
        Ok(true)
    }

    fn sample(
        &mut self,
        cells: &mut [Cell],
        samples: NonZeroU32,
        rng: &mut Rng,
    ) -> Result<(), SolveError> {
        cells.fill(Cell::default());
        for _ in 0..samples.get() {
            self.once(rng)?.into_iter().for_each(|index| cells[index].weight += 1.0);
        }
        Ok(())
    }
}
