//! How a guess compares with the hint.

use super::{Batch, Codebreaker, Error, Rating};
use crate::bulls_cows::Code;

/// A guess beside the [hint](Codebreaker::hint), from [`Codebreaker::compare`].
/// A guess that turns out to be the secret leaves none.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Comparison {
    /// The number of secrets that are possible before the guess.
    pub secrets: usize,
    /// The number that the guess leaves, on average.
    pub leaves: f64,
    /// The hint if it leaves fewer, and otherwise the guess itself.
    pub best: Code,
    /// The number that `best` leaves, on average.
    pub best_leaves: f64,
}

impl Codebreaker {
    /// Compares a guess with the [`hint`](Self::hint), by the secrets that each leaves on average,
    /// so a player who follows the hint is never told of a better guess. To review a game, call
    /// this before you [`record`](Self::record) each guess.
    ///
    /// # Errors
    ///
    /// Those of [`rate`](Self::rate).
    ///
    /// ```
    /// use threeply::codebreaker::Codebreaker;
    ///
    /// let opening = Codebreaker::default().compare("0000".parse()?)?;
    /// assert_eq!((opening.secrets, opening.best), (5040, "0123".parse()?));
    /// assert!(opening.leaves > 2.0 * opening.best_leaves);
    /// # Ok::<(), threeply::codebreaker::Error>(())
    /// ```
    pub fn compare(&self, guess: Code) -> Result<Comparison, Error> {
        let secrets = self.secrets()?;
        let batch = Batch::of(self.rules(), &secrets);
        let own = total_left(&batch.rate(guess)?);
        let hint = self.hint()?.guess;
        let hinted = total_left(&batch.rate(hint)?);
        Ok(Comparison {
            secrets: secrets.len(),
            leaves: own as f64 / secrets.len() as f64,
            best: if hinted < own { hint } else { guess },
            best_leaves: own.min(hinted) as f64 / secrets.len() as f64,
        })
    }
}

/// The secrets that the guess leaves, summed over every secret. It is exact, so ties are too.
fn total_left(rating: &Rating) -> u64 {
    let squares = rating.parts().iter().map(|&(_, size)| (size as u64).pow(2));
    squares.sum::<u64>() - u64::from(rating.can_win())
}
