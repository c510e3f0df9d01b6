//! The secrets that fit the scores so far, found without an allocator.

use core::convert::Infallible;
use core::iter::FusedIterator;

use crate::bulls_cows::{Code, Digits, Rules, Score};

type Frequencies = [u8; Rules::MAX_RANGE];

/// A guess and the score that it got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    guess: Code,
    score: Score,
    frequencies: Frequencies,
}

impl Row {
    /// The row for a guess and its score.
    pub fn new(guess: Code, score: Score) -> Self {
        Self { guess, score, frequencies: guess.frequencies() }
    }

    /// The guess.
    pub const fn guess(&self) -> Code {
        self.guess
    }

    /// The score.
    pub const fn score(&self) -> Score {
        self.score
    }

    #[inline]
    fn matches(&self, frequencies: &Frequencies) -> u8 {
        self.frequencies.iter().zip(frequencies).map(|(a, b)| *a.min(b)).sum()
    }
}

/// The secrets that would give every row its score. It needs no allocator and works at any size.
///
/// Guessing the first of them is the [`Consistent`](super::Strategy::Consistent) strategy:
///
/// ```
/// use threeply::bulls_cows::{Code, Rules, Score};
/// use threeply::codebreaker::{Candidates, Row};
///
/// let secret: Code = "3675".parse()?;
/// let mut rows = [Row::new(secret, Score::new(0, 0)); 10];
/// let mut played = 0;
/// while let Some(guess) = Candidates::new(Rules::default(), &rows[..played]).next() {
///     if guess == secret {
///         break;
///     }
///     rows[played] = Row::new(guess, secret.score(guess));
///     played += 1;
/// }
/// assert!(played < 8);
/// # Ok::<(), threeply::bulls_cows::CodeError>(())
/// ```
///
/// Secrets come in the order of their sorted values, and then in their own order.
// The search first picks the values, which the sums of bulls and cows constrain, and only then
// arranges them, which the bulls constrain. That is far less work than going slot by slot.
#[derive(Clone, Debug)]
pub struct Candidates<'a> {
    rules: Rules,
    rows: &'a [Row],
    /// The values picked so far, in rising order.
    picked: Code,
    /// The start of an arrangement of them.
    placed: Code,
    /// The values picked and not placed.
    pool: Frequencies,
    /// The lowest value still to try for the next pick or place.
    next: u8,
}

impl<'a> Candidates<'a> {
    /// Starts the search. There are no candidates if the rows contradict each other, or if a
    /// guess has the wrong number of slots.
    pub fn new(rules: Rules, rows: &'a [Row]) -> Self {
        let next = if is_plainly_impossible(rules, rows) { rules.range() } else { 0 };
        let pool = [0; Rules::MAX_RANGE];
        Self { rules, rows, picked: Code::EMPTY, placed: Code::EMPTY, pool, next }
    }

    /// Like `next`, but gives up if `step`, which is called for every value tried, fails.
    pub(super) fn try_next<E>(
        &mut self,
        mut step: impl FnMut() -> Result<(), E>,
    ) -> Result<Option<Code>, E> {
        let slots = self.rules.slots();
        loop {
            let value = self.next;
            if value >= self.rules.range() {
                if !self.back_up() {
                    return Ok(None);
                }
                continue;
            }
            let placing = self.picked.slots() == slots;
            if placing && self.pool[usize::from(value)] == 0 {
                self.next += 1;
                continue;
            }
            step()?;
            if !(if placing { self.place(value) } else { self.pick(value) }) {
                self.back_up();
            } else if self.placed.slots() == slots {
                let secret = self.placed;
                self.back_up();
                return Ok(Some(secret));
            }
        }
    }

    /// Picks a value, and says whether every row can still get its bulls plus cows.
    fn pick(&mut self, value: u8) -> bool {
        self.picked = self.picked.pushed(value);
        self.pool[usize::from(value)] += 1;
        let left = self.rules.slots() - self.picked.slots();
        let repeats = self.rules.secret_digits() == Digits::Repeats;
        let (lowest, copies) = if repeats { (value, left) } else { (value + 1, 1) };
        self.next = if left == 0 { 0 } else { lowest };
        let most: Frequencies =
            core::array::from_fn(|v| self.pool[v] + if v as u8 >= lowest { copies } else { 0 });
        self.rows.iter().all(|row| {
            let (wanted, found) = (row.score.bulls() + row.score.cows(), row.matches(&self.pool));
            found <= wanted && wanted <= row.matches(&most).min(found + left)
        })
    }

    /// Places a value, and says whether every row can still get its bulls.
    fn place(&mut self, value: u8) -> bool {
        self.placed = self.placed.pushed(value);
        self.pool[usize::from(value)] -= 1;
        self.next = 0;
        let left = self.rules.slots() - self.placed.slots();
        self.rows.iter().all(|row| {
            let missing = row.score.bulls().wrapping_sub(self.placed.bulls(row.guess));
            missing == 0 || missing <= left && missing <= self.bulls_within_reach(row.guess)
        })
    }

    fn bulls_within_reach(&self, guess: Code) -> u8 {
        let in_pool = |&slot: &u8| self.pool[usize::from(guess.value(slot))] > 0;
        (self.placed.slots()..self.rules.slots()).filter(in_pool).count() as u8
    }

    /// Takes back the last value placed or picked, if there is one.
    fn back_up(&mut self) -> bool {
        let value = if let Some(value) = self.placed.pop() {
            self.pool[usize::from(value)] += 1;
            value
        } else if let Some(value) = self.picked.pop() {
            self.pool[usize::from(value)] -= 1;
            value
        } else {
            return false;
        };
        self.next = value + 1;
        true
    }
}

/// Catches the slips that the search would be slowest to refute: a score that no guess can get,
/// and bulls that change by more than the guess did.
fn is_plainly_impossible(rules: Rules, rows: &[Row]) -> bool {
    // More rows than a real game has, yet thousands of rows still take linear time.
    const NEIGHBOURS: usize = 32;
    let slots = rules.slots();
    rows.iter().enumerate().any(|(index, row)| {
        let (bulls, cows) = (row.score.bulls(), row.score.cows());
        row.guess.slots() != slots
            || bulls.saturating_add(cows) > slots
            || (bulls, cows) == (slots - 1, 1)
            || rows[index.saturating_sub(NEIGHBOURS)..index].iter().any(|earlier| {
                bulls.abs_diff(earlier.score.bulls()) > slots - row.guess.bulls(earlier.guess)
            })
    })
}

impl Iterator for Candidates<'_> {
    type Item = Code;

    fn next(&mut self) -> Option<Code> {
        let Ok(secret) = self.try_next(|| Ok::<(), Infallible>(()));
        secret
    }
}

impl FusedIterator for Candidates<'_> {}
