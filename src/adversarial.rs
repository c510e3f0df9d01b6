//! What a game must add to be searched and solved.

use core::hash::{Hash, Hasher};

use crate::{Game, Outcome, Side};

/// A two-player game with nothing hidden, which can therefore be searched and solved.
///
/// Only [`legal_moves`](Adversarial::legal_moves) is required. The other methods are correct as
/// provided; override them for speed.
///
/// A position should hold no history or move number, so that the same position reached by two
/// routes compares and hashes equal.
///
/// A game with a secret has a view that is not the whole position, so it cannot implement this
/// trait, and searching it does not compile.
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
        self.legal_moves().find(|&mv| {
            let mut next = self.clone();
            next.play(mv).is_ok()
                && next.status().outcome().and_then(Outcome::winner) == Some(mover)
        })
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
        let mut hasher = KeyHasher(0x9e37_79b9_7f4a_7c15);
        self.hash(&mut hasher);
        Key(hasher.0)
    }
}

/// The name of a position in a table. Its value may change between releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(u64);

impl Key {
    /// Makes a key from a packed position or a hash of one. Different numbers give different
    /// keys, and need not be well mixed.
    ///
    /// ```
    /// use threeply::Key;
    ///
    /// assert_ne!(Key::new(1), Key::new(2));
    /// ```
    #[inline]
    pub const fn new(packed: u64) -> Self {
        Self(mix(packed))
    }

    /// Sixty-four well-mixed bits.
    #[inline]
    pub(crate) const fn bits(self) -> u64 {
        self.0
    }
}

/// A bijection in which every input bit affects every output bit.
#[inline]
const fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    bits = (bits ^ bits >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    bits ^ bits >> 32
}

struct KeyHasher(u64);

impl Hasher for KeyHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.0 = mix(self.0 ^ u64::from_le_bytes(word)).wrapping_add(chunk.len() as u64);
        }
    }

    /// Slice lengths and enum tags hash alike on 32- and 64-bit targets.
    #[inline]
    fn write_usize(&mut self, value: usize) {
        self.write_u64(value as u64);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
