//! Winning a won position: by the book, and then by proving each move.

use core::iter::once;

use super::book;
use crate::game::{after, successors};
use crate::newton::{Guide, Move, Newton};
use crate::record::Record;
use crate::solver::{MemoryError, Prover, Verdict};
use crate::{Game, Limits, Side};

/// What is spent on a position that is not already known to be won: under a second.
const TRIAL_NODES: u64 = 1 << 18;
/// What is spent where nothing suggests a win: about half the time of a move at strength 10.
const GLANCE_NODES: u64 = 1 << 11;

#[derive(Debug)]
pub(super) struct Winner {
    prover: Prover<Newton, Guide>,
    last_win: Option<Win>,
    /// Where [`choose_after`](Self::choose_after) last found no proof, unless it has found one since.
    last_failure: Option<Newton>,
}

/// A move after which every reply loses.
#[derive(Debug)]
struct Win {
    position: Newton,
    from_book: bool,
}

impl Winner {
    pub fn new(bytes: usize) -> Result<Self, MemoryError> {
        Ok(Self { prover: Prover::new(Guide, bytes)?, last_win: None, last_failure: None })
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
        self.choose_within(game, TRIAL_NODES)
    }

    /// Like `choose`, but the moves so far decide how much a proof is worth looking for.
    pub fn choose_after(&mut self, record: &Record<Newton>) -> Option<Move> {
        let game = record.position();
        let is_two_plies_on = |earlier| replies(&earlier).any(|next| leads_to(&next, game));
        let goes_on = self.last_win.as_ref().is_some_and(|win| leads_to(&win.position, game))
            || self.last_failure.is_some_and(is_two_plies_on);
        let trial_nodes = if goes_on { GLANCE_NODES } else { self.catch_up(record) };
        let mv = self.choose_within(game, trial_nodes);
        self.last_failure = mv.is_none().then_some(*game);
        mv
    }

    /// Goes through the game for as long as the side to move played as this player would, which
    /// shows that it still wins. Returns the nodes that the last position is worth if it did not.
    fn catch_up(&mut self, record: &Record<Newton>) -> u64 {
        let mover = record.position().status().turn();
        let positions = once(*record.start()).chain(record.replay().map(|(_, (), next)| next));
        self.last_win = None;
        for (game, &mv) in positions.zip(record.moves()) {
            if game.status().turn() == mover && self.choose_within(&game, 0) != Some(mv) {
                // Past the book's end many moves win, and another table may have found another.
                let has_left_book = self.last_win.take().is_some_and(|win| !win.from_book);
                return if has_left_book { TRIAL_NODES } else { GLANCE_NODES };
            }
        }
        GLANCE_NODES
    }

    /// Spends at most `trial_nodes` on a position that is not known to be won.
    fn choose_within(&mut self, game: &Newton, trial_nodes: u64) -> Option<Move> {
        let last_win = self.last_win.take().filter(|win| leads_to(&win.position, game));
        // Two proofs taken in turn could go round in a circle, so the book is not rejoined.
        let has_left_book = last_win.as_ref().is_some_and(|win| !win.from_book);
        let from_book = if has_left_book { None } else { book_move(game) };
        let mut nodes = if last_win.is_some() { u64::MAX } else { trial_nodes };
        let verdict = from_book.map_or_else(|| self.prove(game, &mut nodes), Verdict::Win);
        if let Verdict::Win(mv) = verdict {
            let from_book = from_book.is_some();
            self.last_win = after(game, mv).map(|position| Win { position, from_book });
        }
        verdict.best_move()
    }

    pub fn reset(&mut self) {
        self.prover.clear();
        (self.last_win, self.last_failure) = (None, None);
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

fn leads_to(earlier: &Newton, game: &Newton) -> bool {
    replies(earlier).any(|next| next == *game)
}

pub(super) fn replies(game: &Newton) -> impl Iterator<Item = Newton> {
    successors(game).map(|(_, next)| next)
}
