//! What a game must add to be searched and solved.

use core::hash::Hash;

use super::{Game, Key, Outcome, Side, Status, after};

/// A two-player game with nothing hidden, which can therefore be searched and solved.
///
/// Only [`legal_moves`](Adversarial::legal_moves) is required. The other methods are correct as
/// provided; override them for speed.
///
/// A position should hold no history or move number, so that the same position reached by two
/// routes compares and hashes equal.
///
/// A game with a secret has a view that is not the whole position, so it cannot implement this
/// trait. Nor should a game with dice: if its position hides a seed, a search reads every future
/// roll from it. Such games use [`Dice`](super::Dice) and implement [`Simulate`](super::Simulate).
pub trait Adversarial: Game<Player = Side, View = Self> + Eq + Hash {
    /// Every move that [`play`](Game::play) accepts, once each and always in the same order.
    /// There are none if and only if the game is over.
    ///
    /// ```
    /// use threeply::{Adversarial, Newton};
    ///
    /// assert_eq!(Newton::default().legal_moves().count(), 10);
    /// ```
    fn legal_moves(&self) -> impl Iterator<Item = Self::Move>;

    /// The legal moves, less any that reach the same position as a move that is kept.
    fn distinct_moves(&self) -> impl Iterator<Item = Self::Move> {
        self.legal_moves()
    }

    /// A move that wins at once for the side to move, if and only if there is one.
    fn winning_move(&self) -> Option<Self::Move> {
        let mover = self.status().turn()?;
        let winner = |next: Self| next.status().outcome().and_then(Outcome::winner);
        self.legal_moves().find(|&mv| after(self, mv).and_then(winner) == Some(mover))
    }

    /// Sorts a legal move into one of 1,024 kinds, so that what a search learns about one move
    /// helps it to order others of that kind. Any answer is correct; only speed depends on it.
    ///
    /// A good kind is the cell that the move fills. With `None`, the default, the Monte Carlo
    /// search knows a move by its hash, and the engine by its place in the list of moves.
    #[inline]
    fn move_kind(&self, mv: Self::Move) -> Option<u16> {
        let _ = mv;
        None
    }

    /// Names this position in tables. Equal positions must have equal keys, and positions with
    /// equal keys are taken to be equal. The default hashes the position to 64 bits.
    fn key(&self) -> Key {
        Key::of(self)
    }

    /// A hint for [`Engine::solve`](crate::search::Engine::solve): the distinct moves that do not
    /// lose, either at once or to the opponent's [`winning_move`](Self::winning_move) in reply.
    /// They may come in any fixed order. It is asked only when the mover has no winning move.
    #[inline]
    fn safe_moves(&self) -> impl Iterator<Item = Self::Move> {
        self.distinct_moves().filter(|&mv| is_safe(self, mv))
    }

    /// A hint for `Engine::solve`: `side` cannot force a win in fewer plies than this, or cannot
    /// force one at all if it is `None`. The default, `Some(1)`, claims nothing.
    /// It is asked only of unfinished games in which the mover has no winning move.
    #[inline]
    fn soonest_win(&self, side: Side) -> Option<u16> {
        let _ = side;
        Some(1)
    }

    /// A hint for `Engine::solve`: the game ends within this many plies, and each move lowers the
    /// count. The number of empty cells often serves. The default, `None`, claims nothing.
    #[inline]
    fn plies_left(&self) -> Option<u16> {
        None
    }

    /// A [`key`](Self::key) that this position shares with its mirror images and rotations, which
    /// then are solved only once. Positions that share it have the same status and final points,
    /// and their moves lead to the same symmetric keys.
    #[inline]
    fn symmetric_key(&self) -> Key {
        self.key()
    }
}

/// Whether `mv` neither loses at once nor leaves the opponent a winning move.
#[inline]
pub(crate) fn is_safe<G: Adversarial>(game: &G, mv: G::Move) -> bool {
    let Some(mover) = game.status().turn() else { return false };
    after(game, mv).is_some_and(|next| loses_by(&next, mover).is_none())
}

/// If `side` has lost, or the opponent is to move and can win at once, the plies to the end.
#[inline]
pub(crate) fn loses_by<G: Adversarial>(game: &G, side: Side) -> Option<u8> {
    match game.status() {
        Status::Over(outcome) => (outcome.winner() == Some(side.opponent())).then_some(0),
        Status::Turn(mover) => (mover != side && game.winning_move().is_some()).then_some(1),
    }
}

/// Each distinct move, with the position that it leads to.
#[cfg(feature = "alloc")]
#[inline]
pub(crate) fn successors<G: Adversarial>(game: &G) -> impl Iterator<Item = (G::Move, G)> {
    game.distinct_moves().filter_map(
        #[inline(always)]
        |mv| Some((mv, after(game, mv)?)),
    )
}
