//! How a search knows that it may start threads.
//!
//! Only a search with threads may ask for `Send` and `Sync`, so it needs functions that were made
//! where those bounds hold. Keeping them in the search would make it invariant in its evaluator.
//! So the evaluator's type makes them, through [`Evaluator::parallel`].

use super::{Estimate, Evaluator};

/// The evaluator of an [`Engine`](super::Engine) or a [`Prover`](crate::solver::Prover) after a
/// call to its `threads`. It gives the same estimates as `E`.
///
/// ```
/// use threeply::search::{Engine, Threaded};
/// use threeply::{Newton, newton::Heuristic};
///
/// let cores = std::thread::available_parallelism()?;
/// let engine: Engine<Newton, Threaded<Heuristic>> = Engine::new(Heuristic).threads(cores);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Threaded<E>(pub(crate) E);

impl<G: Send + Sync, E: Evaluator<G> + Sync> Evaluator<G> for Threaded<E> {
    #[inline]
    fn evaluate(&self, game: &G) -> Estimate {
        self.0.evaluate(game)
    }

    fn parallel<P: Parallel<G, Self>>() -> Option<P> {
        Some(P::new())
    }
}

/// The functions by which a search works on several threads.
pub trait Parallel<G, E> {
    /// Makes them, given that the game and the evaluator can be shared.
    fn new() -> Self
    where
        G: Send + Sync,
        E: Sync;
}
