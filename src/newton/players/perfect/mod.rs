//! The opponent that makes no mistakes.

mod book;
#[cfg(feature = "_regenerate")]
pub(super) mod making;
#[cfg(all(test, feature = "_regenerate"))]
mod tests;
mod winner;

use core::fmt::{self, Display};

use crate::agent::Agent;
use crate::newton::symmetry::MAX_FLAT_ROWS;
use crate::newton::{Move, Newton};
use crate::record::Record;
use crate::solver::{MemoryError, Tablebase};
use crate::{Game, Limits, Rng, Side};
use winner::Winner;

/// Room for any proof beyond the book many times over, and for the whole of a 4-row board.
const MEMORY: usize = 64 << 20;

/// An opponent that makes no mistakes. It needs the `newton-book` feature, and at most 64 MiB.
///
/// On up to 4 rows it plays either side from any position, by solving the whole board when it is
/// made. On 5 to 8 rows it plays a side that is proved to win, as X is from the empty board: it
/// follows a book while the rest of the proof is long, and proves the rest as it comes to it.
///
/// ```
/// use threeply::agent::{Random, play};
/// use threeply::newton::{Perfect, Rules};
/// use threeply::{Game, Newton, Outcome, Rng, Side, Status};
///
/// let mut game = Newton::new(Rules::default());
/// let mut perfect = Perfect::new(&game, Side::X)?;
/// play(&mut game, &mut [(Side::X, &mut perfect), (Side::O, &mut Random)], 1000, &mut Rng::new(1))?;
/// assert_eq!(game.status(), Status::Over(Outcome::Win(Side::X)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Perfect(Method);

#[derive(Debug)]
enum Method {
    Table(Tablebase<Newton>),
    Proof(Winner),
}

impl Perfect {
    /// The player for `side` in a game that goes on from `start`.
    ///
    /// # Errors
    ///
    /// The board has more than 4 rows and neither the book nor a short search shows that `side`
    /// wins from `start`, or there is not enough memory.
    pub fn new(start: &Newton, side: Side) -> Result<Self, PerfectError> {
        let mut method = Method::new(start).map_err(PerfectError::Memory)?;
        let can_play = match &mut method {
            Method::Table(_) => true,
            Method::Proof(winner) => winner.can_win(start, side),
        };
        if can_play { Ok(Self(method)) } else { Err(PerfectError::NotProved) }
    }

    /// Its move at the end of any game, for either side, or `None` if it has no proof there.
    ///
    /// Use this where a game can be loaded or taken back, with another player to fall back on. If
    /// the side to move has followed the book, it takes up the proof again. Anywhere else it looks
    /// for one only briefly, so it can be asked at every move.
    ///
    /// ```
    /// use threeply::newton::Perfect;
    /// use threeply::{Newton, Rng, Side, record::Record};
    ///
    /// let (mut record, mut rng) = (Record::new(Newton::default()), Rng::new(1));
    /// let mut perfect = Perfect::new(record.start(), Side::X)?;
    /// let opening = perfect.choose_after(&record, &mut rng).expect("X wins");
    /// record.play(opening)?;
    /// assert_eq!(perfect.choose_after(&record, &mut rng), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choose_after(&mut self, record: &Record<Newton>, rng: &mut Rng) -> Option<Move> {
        match self.method_for(record.position())? {
            Method::Table(table) => table.choose(record.position(), rng),
            Method::Proof(winner) => winner.choose_after(record),
        }
    }

    /// `None` if the game is over, or there is not enough memory.
    fn method_for(&mut self, game: &Newton) -> Option<&mut Method> {
        game.status().turn()?;
        if !self.0.covers(game) {
            self.0 = Method::new(game).ok()?;
        }
        Some(&mut self.0)
    }
}

impl Method {
    fn new(start: &Newton) -> Result<Self, MemoryError> {
        if is_low(start) {
            let table = Tablebase::new(start, MEMORY, Limits::new());
            table.map(Self::Table).map_err(|_| MemoryError::Unavailable)
        } else {
            Winner::new(MEMORY).map(Self::Proof)
        }
    }

    fn covers(&self, game: &Newton) -> bool {
        match self {
            Self::Table(table) => table.best_moves(game).next().is_some(),
            Self::Proof(_) => !is_low(game),
        }
    }
}

fn is_low(game: &Newton) -> bool {
    game.rules().rows() <= MAX_FLAT_ROWS
}

/// On more than 4 rows, in a position that does not follow from its own last move, it has no move to
/// offer unless the book or a short search decides the position.
impl Agent<Newton> for Perfect {
    fn choose(&mut self, game: &Newton, rng: &mut Rng) -> Option<Move> {
        match self.method_for(game)? {
            Method::Table(table) => table.choose(game, rng),
            Method::Proof(winner) => winner.choose(game),
        }
    }

    fn reset(&mut self) {
        if let Method::Proof(winner) = &mut self.0 {
            winner.reset();
        }
    }
}

/// Why there is no [`Perfect`] player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PerfectError {
    /// No win is proved for that side from that position.
    NotProved,
    /// Its table cannot be allocated.
    Memory(MemoryError),
}

impl Display for PerfectError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotProved => f.write_str(
                "no win is proved for that side from this position; \
                 the first player wins from the empty board on 5 to 8 rows, \
                 and either side can be played on up to 4",
            ),
            Self::Memory(cause) => cause.fmt(f),
        }
    }
}

impl core::error::Error for PerfectError {}
