//! Checking a strategy by playing it.

use alloc::vec;
use core::fmt::{self, Display};

use super::batch::all_codes;
use super::{Row, Tree};
use crate::Game;
use crate::bulls_cows::{BullsCows, Code, Feedback, Move};

impl Tree {
    /// Plays every secret in a real [`BullsCows`] game, and compares the numbers of guesses with
    /// the [`histogram`](Tree::histogram).
    ///
    /// # Errors
    ///
    /// The first secret for which the tree fails.
    pub fn check(&self) -> Result<(), ReplayError> {
        let mut unclaimed = self.histogram.clone();
        for secret in all_codes(self.rules(), self.rules().secret_digits()) {
            let claimed = self.replay(secret).and_then(|guesses| {
                let count = unclaimed.get_mut(guesses - 1)?;
                count.checked_sub(1).map(|left| *count = left)
            });
            claimed.ok_or(ReplayError { secret })?;
        }
        Ok(())
    }

    /// The number of guesses that win a game with this secret.
    fn replay(&self, secret: Code) -> Option<usize> {
        let mut game = BullsCows::new(self.rules(), secret).ok()?;
        let mut rows = vec![];
        while !game.status().is_over() {
            let guess = self.guess(&rows)?;
            let Ok(Feedback::Scored(score)) = game.play(Move::Guess(guess)) else { return None };
            rows.push(Row::new(guess, score));
        }
        Some(rows.len())
    }
}

/// A [`Tree`] does not find a secret in the number of guesses that it claims.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReplayError {
    /// The secret.
    pub secret: Code,
}

impl Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the strategy does not find {} as it claims", self.secret)
    }
}

impl core::error::Error for ReplayError {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bulls_cows::Rules;
    use crate::codebreaker::Strategy;

    #[test]
    fn the_check_catches_a_wrong_guess_and_a_wrong_histogram() {
        let tree = Tree::new(Rules::MASTERMIND, Strategy::MostParts).unwrap();
        assert_eq!(tree.check(), Ok(()));

        let mut wrong_guess = tree.clone();
        let leaf = wrong_guess.nodes.last_mut().unwrap();
        let secret = core::mem::replace(&mut leaf.guess, tree.nodes[0].guess);
        assert_eq!(wrong_guess.check(), Err(ReplayError { secret }));

        let mut boastful = tree;
        boastful.histogram[3] += 1;
        boastful.histogram[4] -= 1;
        assert!(boastful.check().is_err());
    }
}
