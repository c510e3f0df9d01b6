//! The opponent that follows a proof.

mod file;
#[cfg(all(test, feature = "std"))]
mod making;

use core::fmt::{self, Display};
use core::ops::ControlFlow;

use super::{Guide, Move, Newton};
use crate::agent::Agent;
use crate::solver::{MemoryError, Prover, Verdict};
use crate::{Adversarial, Game, Rng, Side};

const MEMORY: usize = 64 << 20;
/// What is spent on proving a start that the book does not cover.
const START_NODES: u64 = 1 << 20;
/// Far more than any position on the book's lines needs; it bounds a search from elsewhere.
const MOVE_NODES: u64 = 1 << 28;

/// X's moves on the boards that have been solved, in the positions that take long to prove.
fn book(game: &Newton) -> Option<Move> {
    let book: &[u8] = match game.rules().rows() {
        5 => include_bytes!("rows5.bin"),
        6 => include_bytes!("rows6.bin"),
        7 => include_bytes!("rows7.bin"),
        8 => include_bytes!("rows8.bin"),
        _ => return None,
    };
    file::look_up(book, game).filter(|_| game.status().turn() == Some(Side::X))
}

/// An opponent that wins against every defence. It plays from a book while the rest of the proof
/// is long, and proves the rest as it comes to it. It needs the `newton-book` feature, and takes
/// 64 MiB.
///
/// ```
/// use threeply::agent::{Random, play};
/// use threeply::newton::{Perfect, Rules};
/// use threeply::{Game, Newton, Outcome, Rng, Side, Status};
///
/// let mut game = Newton::new(Rules::new(5)?);
/// let mut perfect = Perfect::new(&game, Side::X)?;
/// play(&mut game, &mut [(Side::X, &mut perfect), (Side::O, &mut Random)], 1000, &mut Rng::new(1))?;
/// assert_eq!(game.status(), Status::Over(Outcome::Win(Side::X)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Perfect {
    prover: Prover<Newton, Guide>,
}

impl Perfect {
    /// The player for `side` in a game that goes on from `start`.
    ///
    /// # Errors
    ///
    /// Neither the book nor a search of a million nodes shows that `side` wins from `start`, or
    /// there is not enough memory.
    pub fn new(start: &Newton, side: Side) -> Result<Self, PerfectError> {
        let prover = Prover::new(Guide, MEMORY).map_err(PerfectError::Memory)?;
        let mut perfect = Self { prover };
        let mut nodes = START_NODES;
        let mut wins_on_move = |game: &Newton| match game.status().outcome() {
            Some(outcome) => outcome.winner() == Some(side),
            None => {
                book(game).is_some() || matches!(perfect.search(game, &mut nodes), Verdict::Win(_))
            }
        };
        let proved = if start.status().turn() == Some(side.opponent()) {
            start.distinct_moves().all(|mv| {
                let mut next = *start;
                next.play(mv).is_ok() && wins_on_move(&next)
            })
        } else {
            wins_on_move(start)
        };
        if proved { Ok(perfect) } else { Err(PerfectError::NotProved) }
    }

    fn search(&mut self, game: &Newton, nodes: &mut u64) -> Verdict<Move> {
        let report = self.prover.prove(game, *nodes, |_| ControlFlow::Continue(()));
        *nodes -= report.map_or(0, |report| report.nodes());
        report.map_or(Verdict::Unknown, |report| report.verdict())
    }
}

impl Agent<Newton> for Perfect {
    fn choose(&mut self, game: &Newton, _: &mut Rng) -> Option<Move> {
        // Two proofs taken in turn could go round in a circle, so the book is not rejoined.
        let from_book = if self.prover.has_proved(game) { None } else { book(game) };
        from_book.or_else(|| self.search(game, &mut { MOVE_NODES }).best_move())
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
                 the first player wins from the empty board on 5 to 8 rows",
            ),
            Self::Memory(cause) => cause.fmt(f),
        }
    }
}

impl core::error::Error for PerfectError {}
