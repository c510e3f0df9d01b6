//! What the training loop trains.

use crate::Rng;
use crate::learn::TrainError;
use crate::limits::Stopped;

/// A position, and the value that it should have for the player to move.
#[derive(Clone)]
pub(crate) struct Sample<G> {
    pub game: G,
    pub value: f32,
}

/// Anything that can judge positions and be corrected.
pub(crate) trait ValueFunction<G>: Clone {
    /// The positions to fit at a time.
    fn batch_size(&self) -> usize;

    /// Refuses a position that it cannot read.
    fn check(&self, _: &G) -> Result<(), TrainError> {
        Ok(())
    }

    /// The value of an unfinished position for the player to move, from -1 to 1.
    fn value(&self, game: &G) -> f32;

    /// Moves towards the values of `batch`, at `pace` times the usual highest learning rate.
    /// Returns the sum of the squared errors.
    fn fit(&mut self, batch: &[Sample<G>], pace: f32, rng: &mut Rng) -> f32;
}

/// Why training cannot go on.
pub(super) enum Halt {
    Stopped,
    Refused(TrainError),
}

impl Halt {
    /// A limit is the usual end of a run, and no error.
    pub fn refusal(ended: Result<(), Self>) -> Result<(), TrainError> {
        if let Err(Self::Refused(cause)) = ended { Err(cause) } else { Ok(()) }
    }
}

impl From<Stopped> for Halt {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl From<TrainError> for Halt {
    fn from(cause: TrainError) -> Self {
        Self::Refused(cause)
    }
}
