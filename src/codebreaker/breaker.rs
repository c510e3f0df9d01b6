//! The guesser's side of one game.

use alloc::vec::Vec;
use core::fmt::{self, Display};

use super::steps::Steps;
use super::strategy::MAX_LISTED;
use super::{Batch, Candidates, Error, Rating, Row, contradiction};
use crate::Limits;
use crate::bulls_cows::{Code, Rules, Score};
use crate::limits::{Budget, Stopped};

/// The steps allowed for finding one secret that fits: a few seconds, since there is no answer
/// without one.
const FINDING_STEPS: u64 = 100_000_000;
/// The steps allowed for counting the rest, where the rules have too many secrets to list. It is
/// too short a time for a player to notice.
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

    /// The next of the candidates, which must be the first.
    pub(super) fn first(
        &self,
        candidates: &mut Candidates<'_>,
        budget: &mut Budget<'_>,
    ) -> Result<Code, Error> {
        let mut steps = Steps::new(FINDING_STEPS, budget);
        match candidates.try_next(|| steps.spend(1)) {
            Ok(Some(secret)) => Ok(secret),
            Ok(None) => {
                Err(Error::Contradiction(contradiction::smallest(self.rules, &self.rows, budget)))
            }
            Err(Stopped) if budget.is_stopped() => Err(Error::Cancelled),
            Err(Stopped) => Err(Error::TooHard),
        }
    }

    /// As many of the secrets still possible as can be listed quickly, and their number.
    pub(super) fn survey(&self) -> Result<(Vec<Code>, Count), Error> {
        let (mut candidates, mut unlimited) = (self.candidates(), Limits::new());
        let mut budget = unlimited.start();
        let mut secrets = alloc::vec![self.first(&mut candidates, &mut budget)?];
        let listable = self.rules.secret_count() <= MAX_LISTED;
        let mut steps = Steps::new(if listable { u64::MAX } else { COUNTING_STEPS }, &mut budget);
        let count = loop {
            let listed = secrets.len() as u64;
            match candidates.try_next(|| steps.spend(1)) {
                Ok(None) => break Count::Exactly(listed),
                Ok(Some(secret)) if listed < MAX_LISTED => secrets.push(secret),
                _ if self.rows.is_empty() => break Count::Exactly(self.rules.secret_count()),
                _ => break Count::AtLeast(listed),
            }
        };
        Ok((secrets, count))
    }

    /// All the secrets still possible, in order.
    pub(super) fn secrets(&self) -> Result<Vec<Code>, Error> {
        let (mut secrets, count) = self.survey()?;
        if count != Count::Exactly(secrets.len() as u64) {
            return Err(Error::TooManySecrets);
        }
        secrets.sort_unstable();
        Ok(secrets)
    }
}
