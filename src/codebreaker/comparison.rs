//! How a guess compares with the best one.

use super::{Codebreaker, Error, Rating, Strategy};
use crate::bulls_cows::Code;

/// A guess beside the one that leaves the fewest secrets, from [`Codebreaker::compare`].
/// A guess that turns out to be the secret leaves none.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Comparison {
    /// The number of secrets that are possible before the guess.
    pub secrets: usize,
    /// The number that the guess leaves, on average.
    pub leaves: f64,
    /// A guess that leaves the fewest. It is the guess itself if none leaves fewer.
    pub best: Code,
    /// The number that `best` leaves, on average.
    pub best_leaves: f64,
}

impl Codebreaker {
    /// Compares a guess with the best one, by the secrets that each leaves on average. To review
    /// a game, call this before you [`record`](Self::record) each guess.
    ///
    /// # Errors
    ///
    /// Those of [`rate`](Self::rate), and of [`suggest`](Self::suggest) for
    /// [`Strategy::ExpectedSize`].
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
        let best = self.suggest(Strategy::ExpectedSize)?;
        let rating = self.rate(guess)?;
        let secrets = rating.parts().iter().map(|&(_, size)| size).sum();
        let (own, least) = (total_left(&rating), total_left(&self.rate(best)?));
        Ok(Comparison {
            secrets,
            leaves: own as f64 / secrets as f64,
            best: if own == least { guess } else { best },
            best_leaves: least as f64 / secrets as f64,
        })
    }
}

/// The secrets that the guess leaves, summed over every secret. It is exact, so ties are too.
fn total_left(rating: &Rating) -> u64 {
    let squares = rating.parts().iter().map(|&(_, size)| (size as u64).pow(2));
    squares.sum::<u64>() - u64::from(rating.can_win())
}
