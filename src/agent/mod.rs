//! Players and the matches between them.
//!
//! An [`Agent`] chooses moves, [`play`] drives agents through one game, and a [`Match`] compares
//! them over many. Only threads need an allocator.
//!
//! ```
//! use threeply::agent::{Match, Random};
//! use threeply::{Adversarial, Game, Newton, Rng};
//!
//! let mut greedy = |game: &Newton, rng: &mut Rng| {
//!     game.winning_move().or_else(|| Newton::random_move(game, rng))
//! };
//! let report = Match::<Newton>::new(Default::default()).run(&mut greedy, &mut Random)?;
//! assert!(*report.confidence_interval().start() > 0.5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod driver;
mod entrant;
mod finish;
mod length;
mod matches;
mod repetition;
mod report;
mod searcher;
mod statistics;
#[cfg(feature = "alloc")]
mod threads;

pub use driver::{PlayError, Seat, play, play_with};
pub use entrant::Entrant;
pub use matches::Match;
pub use report::MatchReport;
#[cfg(feature = "alloc")]
pub(crate) use searcher::Effort;
pub use searcher::Searcher;
pub use statistics::Figure;
// What the analyses and the conformance kit share with matches.
#[cfg(feature = "alloc")]
pub(crate) use {
    driver::take_turn,
    entrant::{Contestant, Maker},
    finish::compare,
    length::{RANDOM_PLIES, play_at_random, play_out},
    statistics::{Sample, Sum, Z_95, student_95},
    threads::{Halt, Hire, in_order},
};
pub(crate) use {
    finish::{End, Finish},
    repetition::{KeyOf, key_of},
    report::Round,
};

#[cfg(feature = "alloc")]
use alloc::boxed::Box;

use crate::{Game, Key, Rng};

/// A player of `G`. It is shown views, never the game, so it cannot see a secret.
///
/// Any `FnMut(&G::View, &mut Rng) -> Option<G::Move>` is an agent.
///
/// ```
/// use threeply::{Adversarial, Newton, Rng, agent::Agent, newton::Move};
///
/// struct Leftmost;
///
/// impl Agent<Newton> for Leftmost {
///     fn choose(&mut self, game: &Newton, _: &mut Rng) -> Option<Move> {
///         game.legal_moves().next()
///     }
/// }
///
/// assert_eq!(Leftmost.choose(&Newton::default(), &mut Rng::new(0)), "1".parse().ok());
/// ```
pub trait Agent<G: Game> {
    /// Picks a move for the player whose view this is, or `None` if it has none to offer.
    /// Take any randomness from `rng`, so that a seed repeats the game.
    fn choose(&mut self, view: &G::View, rng: &mut Rng) -> Option<G::Move>;

    /// Learns the feedback to a move made for its own player. What it may know of other players'
    /// moves is in the next view.
    fn observe(&mut self, mv: G::Move, feedback: &G::Feedback) {
        let _ = (mv, feedback);
    }

    /// Forgets the game so far, ready for a new one.
    fn reset(&mut self) {}

    /// [`Adversarial::key`](crate::Adversarial::key), if the agent knows that its game has it, as
    /// the crate's searches do. A [`Match`] takes any game, so it needs one of its agents to give
    /// this before it can tell that play is going round in circles.
    fn position_key(&self) -> Option<fn(&G) -> Key> {
        None
    }
}

impl<G: Game, F: FnMut(&G::View, &mut Rng) -> Option<G::Move>> Agent<G> for F {
    fn choose(&mut self, view: &G::View, rng: &mut Rng) -> Option<G::Move> {
        self(view, rng)
    }
}

/// A blanket impl for pointers would overlap with the one for closures.
macro_rules! through_pointer {
    ($($pointer:ty),*) => {$(
        impl<G: Game> Agent<G> for $pointer {
            fn choose(&mut self, view: &G::View, rng: &mut Rng) -> Option<G::Move> {
                (**self).choose(view, rng)
            }

            fn observe(&mut self, mv: G::Move, feedback: &G::Feedback) {
                (**self).observe(mv, feedback);
            }

            fn reset(&mut self) {
                (**self).reset();
            }

            fn position_key(&self) -> Option<fn(&G) -> Key> {
                (**self).position_key()
            }
        }
    )*};
}

through_pointer!(&mut (dyn Agent<G> + '_));
#[cfg(feature = "alloc")]
through_pointer!(Box<dyn Agent<G> + '_>, Box<dyn Agent<G> + Send + '_>);

/// The agent that plays [`Game::random_move`], in any game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Random;

impl<G: Game> Agent<G> for Random {
    fn choose(&mut self, view: &G::View, rng: &mut Rng) -> Option<G::Move> {
        G::random_move(view, rng)
    }
}
