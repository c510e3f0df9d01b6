//! The opponent that follows a proof.

mod file;
#[cfg(all(test, feature = "std"))]
mod making;
#[cfg(all(test, feature = "std"))]
mod tests;

use core::fmt::{self, Display};
use core::ops::ControlFlow;

use crate::agent::Agent;
use crate::game::{self, after};
use crate::newton::{Guide, Move, Newton, Rules};
use crate::solver::{MemoryError, Prover, Verdict};
use crate::{Game, Rng, Side};

const MEMORY: usize = 64 << 20;
/// What is spent on a position that is not already known to be won.
const TRIAL_NODES: u64 = 1 << 18;

/// X's moves on a board that X wins, in the positions that take longest to prove.
fn book_for(rules: Rules) -> &'static [u8] {
    match rules.rows() {
        5 => include_bytes!("rows5.bin"),
        6 => include_bytes!("rows6.bin"),
        7 => include_bytes!("rows7.bin"),
        8 => include_bytes!("rows8.bin"),
        _ => &[],
    }
}

fn book(game: &Newton) -> Option<Move> {
    let book = (game.status().turn() == Some(Side::X)).then(|| book_for(game.rules()))?;
    file::look_up(book, game)
}

fn successors(game: &Newton) -> impl Iterator<Item = Newton> {
    game::successors(game).map(|(_, next)| next)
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
/// let mut game = Newton::new(Rules::default());
/// let mut perfect = Perfect::new(&game, Side::X)?;
/// play(&mut game, &mut [(Side::X, &mut perfect), (Side::O, &mut Random)], 1000, &mut Rng::new(1))?;
/// assert_eq!(game.status(), Status::Over(Outcome::Win(Side::X)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Perfect {
    prover: Prover<Newton, Guide>,
    /// The position after its last move, if every reply to that loses.
    won: Option<Newton>,
}

impl Perfect {
    /// The player for `side` in a game that goes on from `start`.
    ///
    /// # Errors
    ///
    /// Neither the book nor a short search shows that `side` wins from `start`, or
    /// there is not enough memory.
    pub fn new(start: &Newton, side: Side) -> Result<Self, PerfectError> {
        let prover = Prover::new(Guide, MEMORY).map_err(PerfectError::Memory)?;
        let mut perfect = Self { prover, won: None };
        let mut nodes = TRIAL_NODES;
        let mut wins_on_move = |game: &Newton| match game.status().outcome() {
            Some(outcome) => outcome.winner() == Some(side),
            None => {
                book(game).is_some() || matches!(perfect.search(game, &mut nodes), Verdict::Win(_))
            }
        };
        let proved = if start.status().turn() == Some(side.opponent()) {
            book(start).is_none() && successors(start).all(|next| wins_on_move(&next))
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

/// In a position that does not follow from its own last move, it has no move to offer unless the
/// book or a short search decides the position.
impl Agent<Newton> for Perfect {
    fn choose(&mut self, game: &Newton, _: &mut Rng) -> Option<Move> {
        let is_won = self.won.take().is_some_and(|won| successors(&won).any(|next| next == *game));
        // Two proofs taken in turn could go round in a circle, so the book is not rejoined.
        let from_book = if self.prover.has_proved(game) { None } else { book(game) };
        let mut nodes = if is_won { u64::MAX } else { TRIAL_NODES };
        let verdict = from_book.map_or_else(|| self.search(game, &mut nodes), Verdict::Win);
        if let Verdict::Win(mv) = verdict {
            self.won = after(game, mv);
        }
        verdict.best_move()
    }

    fn reset(&mut self) {
        self.prover.clear();
        self.won = None;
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
