//! The guesser's side of one game.

use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::ops::ControlFlow;

use super::candidates::OutOfSteps;
use super::heuristic::Heuristic;
use super::optimal::{Search, book};
use super::progress::Monitor;
use super::strategy::MAX_LISTED;
use super::{Batch, Candidates, Error, Progress, Rating, Row, Strategy, contradiction};
use crate::bulls_cows::{Code, Rules, Score};

/// The steps allowed for finding one secret that fits.
const FINDING_STEPS: u64 = 100_000_000;
/// The steps allowed for counting the rest, where the rules have too many secrets to list.
const COUNTING_STEPS: u64 = 2_000_000;

/// A guesser that sees only guesses and their scores, under any [`Rules`].
///
/// ```
/// use threeply::bulls_cows::{Code, Rules};
/// use threeply::codebreaker::{Codebreaker, Strategy};
///
/// let secret: Code = "3675".parse()?;
/// let mut breaker = Codebreaker::new(Rules::default());
/// while !breaker.has_won() {
///     let guess = breaker.suggest(Strategy::Entropy)?;
///     breaker.record(guess, secret.score(guess))?;
/// }
/// assert!(breaker.rows().len() <= 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// It keeps rows that contradict each other, so that whichever is wrong can be put right:
///
/// ```
/// use threeply::bulls_cows::{Rules, Score};
/// use threeply::codebreaker::{Codebreaker, Error};
///
/// let mut breaker = Codebreaker::new(Rules::default());
/// breaker.record("0123".parse()?, Score::new(0, 0))?;
/// breaker.record("4567".parse()?, Score::new(1, 1))?;
/// breaker.record("3210".parse()?, Score::new(0, 1))?;
/// assert_eq!(breaker.count(), Err(Error::Contradiction(vec![0, 2])));
/// breaker.correct(0, Score::new(1, 0))?;
/// assert!(breaker.count().is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Codebreaker {
    rules: Rules,
    rows: Vec<Row>,
}

/// The number of secrets still possible. It displays as `12` or `at least 12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// All of them were counted.
    Exactly(u64),
    /// Counting stopped here, to stay quick.
    AtLeast(u64),
}

impl Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(count) => write!(f, "{count}"),
            Self::AtLeast(count) => write!(f, "at least {count}"),
        }
    }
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
    /// A code-breaker that has seen no guesses.
    pub const fn new(rules: Rules) -> Self {
        Self { rules, rows: Vec::new() }
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The rows so far, oldest first.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Whether the last row is all bulls.
    pub fn has_won(&self) -> bool {
        self.rows.last().is_some_and(|row| row.score() == Score::new(self.rules.slots(), 0))
    }

    /// Adds a row, for any guess, suggested or not. A contradiction is reported by the next
    /// question, such as [`count`](Self::count).
    ///
    /// # Errors
    ///
    /// The rules do not allow the guess.
    pub fn record(&mut self, guess: Code, score: Score) -> Result<(), Error> {
        self.rules.check(guess, self.rules.guess_digits())?;
        self.rows.push(Row::new(guess, score));
        Ok(())
    }

    /// Takes back the last row, if there is one.
    pub fn undo(&mut self) -> Option<Row> {
        self.rows.pop()
    }

    /// Changes the score of the row at `index`, and keeps the rows after it.
    ///
    /// # Errors
    ///
    /// There is no such row.
    pub fn correct(&mut self, index: usize, score: Score) -> Result<(), Error> {
        let row = self.rows.get_mut(index).ok_or(Error::NoSuchRow(index))?;
        *row = Row::new(row.guess(), score);
        Ok(())
    }

    /// Lists the secrets still possible.
    pub fn candidates(&self) -> Candidates<'_> {
        Candidates::new(self.rules, &self.rows)
    }

    /// Counts the secrets still possible. The count is exact if the rules have at most 2,000,000
    /// secrets, and otherwise whenever that takes only a moment.
    ///
    /// # Errors
    ///
    /// [`Error::Contradiction`] if there are none, or [`Error::TooHard`].
    pub fn count(&self) -> Result<Count, Error> {
        self.survey().map(|(_, count)| count)
    }

    /// Shows how a guess would split the secrets still possible.
    ///
    /// # Errors
    ///
    /// The rules do not allow the guess, or [`count`](Self::count) fails or cannot list them all.
    ///
    /// ```
    /// use threeply::codebreaker::Codebreaker;
    ///
    /// let rating = Codebreaker::default().rate("0123".parse()?)?;
    /// assert_eq!((rating.parts().len(), rating.largest()), (14, 1440));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rate(&self, guess: Code) -> Result<Rating, Error> {
        Ok(Batch::of(self.rules, &self.secrets()?).rate(guess)?)
    }

    /// The guess that a strategy makes next.
    ///
    /// [`Strategy::Optimal`] answers at once under the default rules, for as long as its own
    /// guesses are played. Otherwise it searches, which takes seconds at that size, and far longer near its limit: see
    /// [`suggest_with_progress`](Self::suggest_with_progress).
    ///
    /// # Errors
    ///
    /// [`Error::Unsupported`], or those of [`count`](Self::count).
    pub fn suggest(&self, strategy: Strategy) -> Result<Code, Error> {
        self.suggest_with_progress(strategy, |_| ControlFlow::Continue(()))
    }

    /// Like [`suggest`](Self::suggest), but an exact search reports its progress.
    ///
    /// # Errors
    ///
    /// Those of `suggest`, or [`Error::Cancelled`].
    pub fn suggest_with_progress(
        &self,
        strategy: Strategy,
        mut progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Code, Error> {
        Error::check_support(strategy, self.rules)?;
        match strategy {
            Strategy::Consistent => self.first(&mut self.candidates()),
            Strategy::Optimal => match book::guess(self.rules, &self.rows) {
                Some(guess) => Ok(guess),
                None => {
                    let secrets = self.secrets()?;
                    Search::new(self.rules, &secrets, Monitor::new(&mut progress)).choose(&secrets)
                }
            },
            _ => {
                let secrets = self.secrets()?;
                Ok(Heuristic::new(self.rules, strategy, secrets.len()).choose(&secrets))
            }
        }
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
        const SAMPLE: usize = 64;
        let (mut secrets, remaining) = self.survey()?;
        let guess = if let Some(guess) = book::guess(self.rules, &self.rows) {
            guess
        } else if Strategy::Entropy.supports(self.rules) {
            secrets.sort_unstable();
            Heuristic::new(self.rules, Strategy::Entropy, secrets.len()).choose(&secrets)
        } else {
            let batch = Batch::of(self.rules, &secrets);
            let entropy = |guess| Rating::new(self.rules.slots(), batch.sizes(guess)).entropy();
            let sample = secrets.iter().step_by(secrets.len().div_ceil(SAMPLE));
            let rated = sample.map(|&guess| (entropy(guess), guess));
            rated.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(secrets[0], |(_, guess)| guess)
        };
        Ok(Hint { guess, remaining })
    }

    fn first(&self, candidates: &mut Candidates<'_>) -> Result<Code, Error> {
        match candidates.next_within(&mut { FINDING_STEPS }) {
            Ok(Some(secret)) => Ok(secret),
            Ok(None) => Err(Error::Contradiction(contradiction::smallest(self.rules, &self.rows))),
            Err(OutOfSteps) => Err(Error::TooHard),
        }
    }

    /// As many of the secrets still possible as can be listed quickly, and their number.
    fn survey(&self) -> Result<(Vec<Code>, Count), Error> {
        let mut candidates = self.candidates();
        let mut secrets = alloc::vec![self.first(&mut candidates)?];
        let listable = self.rules.secret_count() <= MAX_LISTED;
        let mut steps = if listable { u64::MAX } else { COUNTING_STEPS };
        let count = loop {
            let listed = secrets.len() as u64;
            match candidates.next_within(&mut steps) {
                Ok(None) => break Count::Exactly(listed),
                Ok(Some(secret)) if listed < MAX_LISTED => secrets.push(secret),
                _ if self.rows.is_empty() => break Count::Exactly(self.rules.secret_count()),
                _ => break Count::AtLeast(listed),
            }
        };
        Ok((secrets, count))
    }

    /// All the secrets still possible, in order.
    fn secrets(&self) -> Result<Vec<Code>, Error> {
        let (mut secrets, count) = self.survey()?;
        if count != Count::Exactly(secrets.len() as u64) {
            return Err(Error::TooManySecrets);
        }
        secrets.sort_unstable();
        Ok(secrets)
    }
}
