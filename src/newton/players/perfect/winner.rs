//! Winning a won position: by the book, and then by proving each move.

use super::book;
use crate::game::{after, successors};
use crate::newton::{Guide, Move, Newton};
use crate::solver::{MemoryError, Prover, Verdict};
use crate::{Game, Limits, Side};

/// What is spent on a position that is not already known to be won: under a second.
const TRIAL_NODES: u64 = 1 << 18;

#[derive(Debug)]
pub(super) struct Winner {
    prover: Prover<Newton, Guide>,
    last_win: Option<Win>,
}

/// A move after which every reply loses.
#[derive(Debug)]
struct Win {
    position: Newton,
    from_book: bool,
}

impl Winner {
    pub fn new(bytes: usize) -> Result<Self, MemoryError> {
        Ok(Self { prover: Prover::new(Guide, bytes)?, last_win: None })
    }

    /// Whether the book or a short search shows that `side` wins.
    pub fn can_win(&mut self, start: &Newton, side: Side) -> bool {
        let mut nodes = TRIAL_NODES;
        let mut wins_on_move = |game: &Newton| match game.status().outcome() {
            Some(outcome) => outcome.winner() == Some(side),
            None => {
                book_move(game).is_some() || matches!(self.prove(game, &mut nodes), Verdict::Win(_))
            }
        };
        if start.status().turn() == Some(side.opponent()) {
            book_move(start).is_none() && replies(start).all(|next| wins_on_move(&next))
        } else {
            wins_on_move(start)
        }
    }

    pub fn choose(&mut self, game: &Newton) -> Option<Move> {
        let follows = |win: &Win| replies(&win.position).any(|next| next == *game);
        let last_win = self.last_win.take().filter(follows);
        // Two proofs taken in turn could go round in a circle, so the book is not rejoined.
        let has_left_book = last_win.as_ref().is_some_and(|win| !win.from_book);
        let from_book = if has_left_book { None } else { book_move(game) };
        let mut nodes = if last_win.is_some() { u64::MAX } else { TRIAL_NODES };
        let verdict = from_book.map_or_else(|| self.prove(game, &mut nodes), Verdict::Win);
        if let Verdict::Win(mv) = verdict {
            let from_book = from_book.is_some();
            self.last_win = after(game, mv).map(|position| Win { position, from_book });
        }
        verdict.best_move()
    }

    pub fn reset(&mut self) {
        self.prover.clear();
        self.last_win = None;
    }

    /// Proves with at most `nodes`, and takes what that used from them.
    fn prove(&mut self, game: &Newton, nodes: &mut u64) -> Verdict<Move> {
        let report = self.prover.prove_within(game, Limits::new().nodes(*nodes), |_| {});
        *nodes -= report.map_or(0, |report| report.nodes());
        report.map_or(Verdict::Unknown, |report| report.verdict())
    }
}

fn book_move(game: &Newton) -> Option<Move> {
    let book = (game.status().turn() == Some(Side::X)).then(|| book::shipped(game.rules()))?;
    book::look_up(book, game)
}

pub(super) fn replies(game: &Newton) -> impl Iterator<Item = Newton> {
    successors(game).map(|(_, next)| next)
}
