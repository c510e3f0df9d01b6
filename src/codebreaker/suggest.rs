//! Choosing the next guess of one game.

use super::heuristic::Heuristic;
use super::optimal::{Search, book};
use super::progress::Monitor;
use super::{Batch, Codebreaker, Count, Error, Progress, Rating, Strategy};
use crate::bulls_cows::Code;
use crate::limits::Budget;
use crate::{Limits, Stop};

/// The guesses that a hint compares under huge rules. Each is scored against up to two million
/// secrets, so this many take about a tenth of a second.
const HINT_SAMPLE: usize = 64;

/// A guess from [`Codebreaker::suggest_within`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// A legal guess.
    pub guess: Code,
    /// Whether the strategy ran to its end. If not, the guess is the best that it had found.
    pub finished: bool,
}

/// Quick advice, from [`Codebreaker::hint`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// A good guess.
    pub guess: Code,
    /// The number of secrets still possible.
    pub remaining: Count,
}

impl Codebreaker {
    /// The guess that a strategy makes next.
    ///
    /// [`Strategy::Optimal`] answers at once under the default rules, for as long as its own
    /// guesses are played. Otherwise it searches, which takes seconds at that size and far longer
    /// near its limit: see [`suggest_within`](Self::suggest_within).
    ///
    /// # Errors
    ///
    /// [`Error::Unsupported`], or those of [`count`](Self::count).
    pub fn suggest(&self, strategy: Strategy) -> Result<Code, Error> {
        self.suggest_within(strategy, Limits::new(), |_| {}).map(|suggestion| suggestion.guess)
    }

    /// Like [`suggest`](Self::suggest), but stops at the limits with the best guess so far. An
    /// exact search also reports its progress.
    ///
    /// A node is a set of secrets for which the guesses are compared, so a heuristic takes one.
    /// The depth limit is not used.
    ///
    /// # Errors
    ///
    /// Those of `suggest`. With [`Strategy::Consistent`] under large rules, [`Error::Cancelled`]
    /// if time runs out, or a check says stop, before a secret that fits the rows is found.
    ///
    /// ```
    /// use threeply::Limits;
    /// use threeply::bulls_cows::Rules;
    /// use threeply::codebreaker::{Codebreaker, Strategy};
    ///
    /// let breaker = Codebreaker::new(Rules::MASTERMIND);
    /// let hasty = breaker.suggest_within(Strategy::Optimal, Limits::new().nodes(10), |_| {})?;
    /// assert!(!hasty.finished);
    /// println!("Try {}", hasty.guess);
    /// # Ok::<(), threeply::codebreaker::Error>(())
    /// ```
    pub fn suggest_within(
        &self,
        strategy: Strategy,
        mut limits: Limits<impl Stop>,
        mut progress: impl FnMut(Progress),
    ) -> Result<Suggestion, Error> {
        self.search(strategy, limits.start(), &mut progress)
    }

    fn search(
        &self,
        strategy: Strategy,
        mut budget: Budget<'_>,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Suggestion, Error> {
        let rules = self.rules();
        Error::check_support(strategy, rules)?;
        let known = match strategy {
            Strategy::Consistent => Some(self.first(&mut self.candidates(), &mut budget)?),
            Strategy::Optimal => book::guess(rules, self.rows()),
            _ => None,
        };
        if let Some(guess) = known {
            return Ok(Suggestion { guess, finished: true });
        }
        // The other strategies support only rules whose secrets are listed in milliseconds.
        let secrets = self.secrets()?;
        Ok(match strategy {
            Strategy::Optimal => {
                Search::new(rules, &secrets, Monitor::new(budget, progress)).choose(&secrets)
            }
            _ => Heuristic::new(rules, strategy, secrets.len()).choose(&secrets, &mut budget),
        })
    }

    /// A good guess and the number of secrets left, quickly, under any rules. The guess is the
    /// optimal one where that is known without search, and otherwise the best by entropy, of all
    /// guesses or of a sample.
    ///
    /// # Errors
    ///
    /// Those of [`count`](Self::count).
    ///
    /// ```
    /// use threeply::codebreaker::{Codebreaker, Count};
    ///
    /// assert_eq!(Codebreaker::default().hint()?.remaining, Count::Exactly(5040));
    /// # Ok::<(), threeply::codebreaker::Error>(())
    /// ```
    pub fn hint(&self) -> Result<Hint, Error> {
        let (rules, (mut secrets, remaining)) = (self.rules(), self.survey()?);
        let guess = if let Some(guess) = book::guess(rules, self.rows()) {
            guess
        } else if Strategy::Entropy.supports(rules) {
            secrets.sort_unstable();
            let heuristic = Heuristic::new(rules, Strategy::Entropy, secrets.len());
            heuristic.choose(&secrets, &mut Limits::new().start()).guess
        } else {
            let batch = Batch::of(rules, &secrets);
            let entropy = |guess| Rating::new(rules.slots(), batch.sizes(guess)).entropy();
            let sample = secrets.iter().step_by(secrets.len().div_ceil(HINT_SAMPLE));
            let rated = sample.map(|&guess| (entropy(guess), guess));
            rated.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(secrets[0], |(_, guess)| guess)
        };
        Ok(Hint { guess, remaining })
    }
}

impl Suggestion {
    /// The guess, if the strategy ran to its end.
    pub(super) fn if_finished(self) -> Result<Code, Error> {
        if self.finished { Ok(self.guess) } else { Err(Error::Cancelled) }
    }
}
