//! The settings of a solver, and its runs.

mod error;
mod exact;
mod measure;
mod playing;
mod problem;
mod progress;
mod run;
mod sampled;
mod saving;
mod sequence_form;
mod table;
mod walk;

use alloc::vec::Vec;
use core::fmt::{self, Debug};

pub use error::SolveError;
pub use measure::Measurement;
use problem::Problem;
pub use progress::Progress;
use run::{Method, Run, prepare};

use super::fingerprint::Fingerprint;
use super::{CoarseView, Strategy, StrategyError};
use crate::{ForAim, Limits, Payoff, Simulate, Stop};

const DEFAULT_BYTES: usize = 256 << 20;

/// Finds an equilibrium of `G`, and measures how far any player is from one.
///
/// It uses the exact method if the game's tree fits in memory, and otherwise samples games.
///
/// ```standalone_crate
/// # mod kuhn { include!("../../../examples/equilibrium/games/kuhn.rs"); }
/// # use kuhn::Kuhn;
/// use threeply::{Limits, equilibrium::Solver};
///
/// let mut solver = Solver::<Kuhn>::new(());
/// let rough = solver.solve(Limits::new().nodes(10), |_| {})?;
/// let better = solver.solve(Limits::new().nodes(990), |progress| println!("{progress:?}"))?;
/// assert_eq!(better.iterations(), 1000);
/// assert!(rough.bounds().unwrap().exploitability() > 0.001);
/// assert!(better.bounds().unwrap().exploitability() < 0.001);
/// # Ok::<(), threeply::equilibrium::SolveError>(())
/// ```
#[must_use]
pub struct Solver<G: Simulate, P = ForAim> {
    rules: G::Rules,
    payoff: P,
    coarse: Option<CoarseView<G>>,
    max_bytes: usize,
    seed: u64,
    method: Method,
    run: Option<Run>,
}

impl<G: Simulate> Solver<G> {
    /// A solver that plays for the game's [`aim`](crate::Game::aim), in 256 MiB and with seed 0.
    pub fn new(rules: G::Rules) -> Self {
        let (max_bytes, method) = (DEFAULT_BYTES, Method::Either);
        Self { rules, payoff: ForAim, coarse: None, max_bytes, seed: 0, method, run: None }
    }
}

impl<G: Simulate, P: Payoff<G>> Solver<G, P> {
    /// The least [`target`](Self::target). Probabilities are stored to about nine places.
    pub const MIN_TARGET: f64 = 1e-8;

    /// Stops once the [exploitability](super::Bounds::exploitability) is at most this. Only the exact
    /// method can know that, so a game that does not suit it is then refused, and not sampled.
    pub fn target(self, exploitability: f64) -> Self {
        Self { method: Method::Exact { target: exploitability }, ..self }
    }

    /// Samples games even if the exact method would do. It replaces any [`target`](Self::target).
    pub fn sampled(self) -> Self {
        Self { method: Method::Sampled, ..self }
    }

    /// Sets the most memory for the tree or the table. Each strategy that is returned takes up to a
    /// third as much again.
    pub fn max_bytes(self, max_bytes: usize) -> Self {
        Self { max_bytes, ..self }
    }

    /// Sets the seed for sampling. A seed and a number of iterations give the same bytes on every
    /// run and platform, within one release.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Plays for `payoff`, and starts afresh. The two players' payoffs must have a constant sum.
    pub fn payoff<Q: Payoff<G>>(self, payoff: Q) -> Solver<G, Q> {
        let Self { rules, coarse, max_bytes, seed, method, .. } = self;
        Solver { rules, payoff, coarse, max_bytes, seed, method, run: None }
    }

    /// Plays alike in the views that `coarse` gives one number, and starts afresh. A large game is
    /// then learnt sooner and in less memory, but no longer tends to perfect play.
    ///
    /// Open the saved strategy with [`Strategy::with_coarse_view`].
    pub fn coarse_view(self, coarse: CoarseView<G>) -> Self {
        Self { coarse: Some(coarse), run: None, ..self }
    }

    /// Goes on from a [`checkpoint`](Self::checkpoint), by its method and with its coarse view.
    ///
    /// # Errors
    ///
    /// The strategy is not a checkpoint, or is for other rules than the solver's.
    pub fn resume(self, checkpoint: &Strategy<G, impl AsRef<[u8]>>) -> Result<Self, StrategyError> {
        let (header, coarse) = (&checkpoint.header, checkpoint.coarse);
        Fingerprint::of::<G>(&self.rules, coarse).check(header.fingerprint)?;
        Ok(Self { coarse, run: Some(Run::read(header, checkpoint.as_bytes())?), ..self })
    }

    /// Works until `limits` or the [`target`](Self::target) are reached, so set one or the other.
    /// Another call goes on from there.
    ///
    /// A node is one iteration: a pass over the whole game for each seat, or one sampled game for
    /// each. The depth is ignored. `progress` is called several times a second, and at the end.
    /// Writing the strategy comes after the limits, and takes time in proportion to its size.
    ///
    /// # Errors
    ///
    /// The game is not one of two opponents with listed moves, it does not suit the exact method
    /// and a target was set, or a limit was reached before the first iteration could start.
    pub fn solve(
        &mut self,
        mut limits: Limits<impl Stop>,
        mut progress: impl FnMut(Progress),
    ) -> Result<Strategy<G, Vec<u8>>, SolveError> {
        let payoff = |end: &G, player| self.payoff.payoff(end, player);
        let problem = &mut Problem::new(&self.rules, &payoff, self.coarse, self.max_bytes)?;
        let budget = &mut limits.start();
        let run = prepare(&mut self.run, self.method, problem, budget)?;
        if run.is_exact() {
            let target = if let Method::Exact { target } = self.method { target } else { 0.0 };
            run.iterate(target, budget, &mut progress);
        } else {
            run.sample(problem, self.seed, budget, &mut progress)?;
        }
        Ok(run.strategy(&self.rules, self.coarse, false))
    }

    /// The strategy so far, with all that [`resume`](Self::resume) needs to go on as if the solver
    /// had never stopped. It takes up to five times the bytes. It is `None` before the first run.
    pub fn checkpoint(&self) -> Option<Strategy<G, Vec<u8>>> {
        Some(self.run.as_ref()?.strategy(&self.rules, self.coarse, true))
    }
}

impl<G: Simulate, P> Debug for Solver<G, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut solver = f.debug_struct("Solver");
        solver.field("method", &self.method).field("max_bytes", &self.max_bytes);
        solver.field("seed", &self.seed).finish_non_exhaustive()
    }
}
