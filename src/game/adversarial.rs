//! What a game must add to be searched and solved.

use core::hash::Hash;

use super::{Game, Key, Outcome, Side, after};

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
    /// A good kind is the cell that the move fills. With `None`, the default, a move is known by
    /// its place in the list of moves.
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

    /// A [`key`](Self::key) that this position may share with its mirror images and rotations,
    /// which then are solved only once.
    #[inline]
    fn symmetric_key(&self) -> Key {
        self.key()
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
