//! What the guesser can do, and what it is told.

use super::{Code, Score};

/// A move. A guess is written as its [`Code`]. Giving up is written `give up`, and also parses
/// from any text with a negative number in it.
///
/// ```
/// use threeply::bulls_cows::Move;
///
/// assert_eq!("3, 6, 7, 5".parse(), Ok(Move::Guess("3675".parse()?)));
/// assert_eq!("3 -1".parse(), Ok(Move::GiveUp));
/// # Ok::<(), threeply::bulls_cows::CodeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Asks for the score of a code, and wins if it is the secret.
    Guess(Code),
    /// Loses the game, and asks for the secret.
    GiveUp,
}

/// The answer to a move. As text, `Bulls: 1, cows: 2` or `Solution was 3 6 7 5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Feedback {
    /// The score of the guess.
    Scored(Score),
    /// The secret, after giving up.
    Revealed(Code),
}
