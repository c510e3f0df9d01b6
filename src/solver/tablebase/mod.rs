//! The exact result of every position of a small game, by backward induction.

mod census;
mod component;
mod induction;
mod memory;
mod rating;
mod store;

use core::fmt::{self, Debug, Display};
use core::marker::PhantomData;

use super::Verdict;
use crate::game::successors;
use crate::limits::Stopped;
use crate::{Adversarial, Limits, Status, Stop};
use rating::Rating;
use store::{State, Store};

/// The result of perfect play, and the plies that it takes, for every position that can be reached
/// from a start. It needs no evaluator, and endless play is a draw.
///
/// It is also an [`Agent`](crate::agent::Agent) for either side, which wins as soon as it can,
/// never gives up a draw and loses as late as it can. It picks at random among equal moves.
///
/// ```
/// use threeply::solver::{Tablebase, Verdict};
/// use threeply::{Limits, Newton, newton::Rules};
///
/// let start = Newton::new(Rules::new(2)?);
/// let table = Tablebase::new(&start, 16 << 20, Limits::new())?;
/// assert!(matches!(table.verdict(&start), Verdict::Draw(_)));
///
/// let game = Newton::from_moves(start.rules(), "1 1 2 2 3 3 4 4")?;
/// assert_eq!((table.verdict(&game), table.plies(&game)), (Verdict::Win("5".parse()?), Some(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Tablebase<G> {
    store: Store,
    game: PhantomData<fn(&G)>,
}

impl<G: Adversarial> Tablebase<G> {
    /// Solves every position that can be reached from `start`, in at most `bytes` of memory. It
    /// takes only what it needs, which is 15 to 23 bytes for each position, and more while it
    /// works if very many positions can all be reached from each other. Positions with one
    /// [`symmetric_key`](Adversarial::symmetric_key) count once.
    ///
    /// A node is one position, and [`Limits::depth`] is ignored.
    ///
    /// # Errors
    ///
    /// The positions do not fit, or a limit is reached. A game that is far too large is refused
    /// after a sample of random games, long before the memory is full.
    pub fn new(
        start: &G,
        bytes: usize,
        mut limits: Limits<impl Stop>,
    ) -> Result<Self, TablebaseError> {
        Ok(Self { store: induction::solve(start, bytes, &mut limits.start())?, game: PhantomData })
    }

    /// The number of unfinished positions that it holds.
    pub fn positions(&self) -> usize {
        self.store.len()
    }

    /// The result for the side to move, with the first of the [best moves](Self::best_moves).
    /// It is `Unknown` if the game is over or the table does not hold the position.
    pub fn verdict(&self, game: &G) -> Verdict<G::Move> {
        match (self.rating(game), self.best_moves(game).next()) {
            (Some(rating), Some(mv)) => rating.verdict(mv),
            _ => Verdict::Unknown,
        }
    }

    /// The plies to the end of a won or lost game, if the winner hurries and the loser delays.
    /// `None` for any other verdict.
    pub fn plies(&self, game: &G) -> Option<u32> {
        self.rating(game)?.plies()
    }

    /// The [distinct](Adversarial::distinct_moves) moves that win soonest, or else keep the draw,
    /// or else lose latest.
    pub fn best_moves(&self, game: &G) -> impl Iterator<Item = G::Move> {
        let (best, mover) = (self.rating(game), game.status().turn());
        successors(game).filter_map(move |(mv, next)| {
            let rating = match next.status() {
                Status::Over(outcome) => Rating::of_ending(outcome, mover?),
                Status::Turn(side) => self.rating(&next)?.before_move(side == mover?),
            };
            (rating == best?).then_some(mv)
        })
    }

    /// The proof of a win or a loss, in the form that the prover's take.
    ///
    /// # Errors
    ///
    /// The verdict is neither of those.
    #[cfg(feature = "std")]
    pub fn export(&self, game: &G) -> Result<super::Proof<G>, super::ExportError> {
        use super::{ExportError, Flaw, Proof};
        let winner = match (self.verdict(game), game.status()) {
            (Verdict::Win(_), Status::Turn(mover)) => mover,
            (Verdict::Loss(_), Status::Turn(mover)) => mover.opponent(),
            _ => return Err(ExportError::NotProved),
        };
        let proof = Proof::of(game, winner, &mut Limits::new().start(), |game, _, _| {
            self.best_moves(game).next().ok_or(Flaw::Unanswered)
        });
        // Only a key that joins unlike positions can make the proof fail.
        proof.map_err(|_| ExportError::NotProved)
    }

    fn rating(&self, game: &G) -> Option<Rating> {
        game.status().turn()?;
        match self.store.get(game.symmetric_key().bits())? {
            State::Solved(rating) => Some(rating),
            State::Waiting(_) => None,
        }
    }
}

impl<G> Debug for Tablebase<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tablebase").field("positions", &self.store.len()).finish_non_exhaustive()
    }
}

/// Why there is no [`Tablebase`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TablebaseError {
    /// The positions that can be reached do not fit in the memory given.
    TooLarge,
    /// The allocator refused memory that was within the amount given.
    Unavailable,
    /// A limit was reached first.
    Stopped,
}

impl From<Stopped> for TablebaseError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl Display for TablebaseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLarge => "the game has too many positions for the memory given",
            Self::Unavailable => "the memory for the game's positions cannot be allocated",
            Self::Stopped => "a limit was reached before every position was solved",
        })
    }
}

impl core::error::Error for TablebaseError {}
