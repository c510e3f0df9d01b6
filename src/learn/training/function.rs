//! What the training loop trains.

use crate::learn::TrainError;
use crate::learn::outlook::{Outlook, Values};
use crate::limits::Stopped;
use crate::{Game, Rng};

/// A position, and the value that it should have for `viewer`, or else for the player to move.
#[derive(Clone)]
pub(crate) struct Sample<G: Game> {
    pub game: G,
    pub viewer: Option<G::Player>,
    pub value: f32,
}

impl<G: Game> Sample<G> {
    /// A position that has this worth to `player`.
    #[inline]
    pub(super) fn of(outlook: Outlook, game: G, player: G::Player, worth: f32) -> Self {
        let viewer = Some(player).filter(|_| outlook.knows_views);
        let seer = viewer.or_else(|| game.status().turn()).unwrap_or(player);
        let value = Outlook::sign(&game, player, seer) * (worth - outlook.banked(&game, player));
        Self { game, viewer, value }
    }
}

/// Anything that can judge positions and be corrected.
pub(crate) trait ValueFunction<G: Game>: Values<G> + Clone {
    /// The positions to fit at a time.
    fn batch_size(&self) -> usize;

    /// Refuses a position that it cannot read.
    fn check(&self, _: &G, _viewer: Option<G::Player>) -> Result<(), TrainError> {
        Ok(())
    }

    /// The size of a large value.
    fn unit(&self) -> f32 {
        1.0
    }

    /// Moves towards the values of `batch`, at `pace` times the usual highest learning rate.
    /// Returns the sum of the squared errors.
    fn fit(&mut self, batch: &[&Sample<G>], pace: f32, rng: &mut Rng) -> f32;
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
