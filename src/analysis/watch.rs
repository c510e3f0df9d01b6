//! Work that keeps an eye on the limits of the whole analysis.

use core::num::NonZeroUsize;
use core::ops::ControlFlow;

use super::Progress;
use crate::agent::{End, Halt, Hire, PlayError, Random, in_order, play_out, take_turn};
use crate::limits::{Budget, Stopped};
use crate::search::Mcts;
use crate::search::mcts::Report;
use crate::{Game, Limits, Rng, Simulate};

/// The jobs of an analysis, at a node each.
pub(super) struct Jobs<'a, Job> {
    pub(super) all: &'a mut dyn Iterator<Item = Job>,
    pub(super) total: u64,
    pub(super) threads: NonZeroUsize,
}

impl<Job: Send> Jobs<'_, Job> {
    /// Hands the results to `take` until it has enough, and says whether no limit cut it short.
    pub(super) fn run<G: Game<Player: Send, Move: Send, Error: Send>, Done: Send>(
        self,
        budget: &mut Budget<'_>,
        hire: &Hire<'_, G, Job, Done>,
        take: &mut dyn FnMut(Done) -> ControlFlow<()>,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<bool, PlayError<G>> {
        let (mut done, mut has_enough) = (0, false);
        let ended = in_order(budget, self.threads, self.all, hire, &mut |result| {
            let flow = take(result);
            (done, has_enough) = (done + 1, flow.is_break());
            progress(Progress { done, total: self.total });
            flow
        });
        match ended {
            Err(Halt::Failed(error)) => Err(error),
            _ => Ok(has_enough || done == self.total),
        }
    }
}

/// Counts work and looks at the limits at once, since the next move may take far longer.
pub(super) fn spend(budget: &mut Budget<'_>, steps: u64) -> Result<(), Stopped> {
    budget.work(steps)?;
    budget.poll()
}

/// A search that is either whole or, if the analysis is stopped, not used.
pub(super) fn search<G: Simulate>(
    search: &mut Mcts<G>,
    view: &G::View,
    simulations: u64,
    rng: &mut Rng,
    budget: &mut Budget<'_>,
) -> Result<Option<Report<G::Move>>, Stopped> {
    let limits = Limits::new().nodes(simulations).stop_when(|| budget.poll().is_err());
    let report = search.search(view, limits, rng);
    spend(budget, report.map_or(1, |report| report.simulations()))?;
    Ok(report)
}

/// Where up to `plies` random moves lead. `see` is shown each position before its move.
pub(super) fn play_randomly<G: Game>(
    start: &G,
    plies: u32,
    rng: &mut Rng,
    budget: &mut Budget<'_>,
    see: &mut dyn FnMut(&G),
) -> Result<End<G>, Halt<G>> {
    play_out(start, Some(plies), None, &mut |game, mover| {
        budget.work(1)?;
        see(game);
        take_turn(game, mover, &mut Random, rng)?;
        Ok(())
    })
}
