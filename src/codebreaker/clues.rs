//! Bulls and Cows for the Monte Carlo search.

use core::fmt::{self, Debug};
use core::hash::{Hash, Hasher};

use super::{Candidates, Row};
use crate::bulls_cows::{BullsCows, Code, Feedback, Move, Rules, Score, View};
use crate::limits::Stopped;
use crate::{Game, Rng, Simulate};

/// The newest rows are kept. Guessing only possible secrets needs about half as many at the
/// largest size.
const ROWS: usize = 40;
/// More secrets make simulations more lifelike, but every simulated guess scores them all.
const SECRETS: usize = 256;
/// The steps in which the default rules can list all of their secrets, with room to spare.
const LISTING_STEPS: u64 = 100_000;
/// The steps spent on further secrets once one is found: some tens of milliseconds.
const SAMPLING_STEPS: u64 = 1_000_000;
/// The steps between looks at the limits: about a tenth of a millisecond.
const POLL_STEPS: u64 = 2_048;

/// What a guesser remembers for [`Mcts`](crate::search::Mcts): its guesses with their scores, and
/// a sample of the secrets that fit them. It is about 3 KiB, whatever the size of the code.
#[derive(Clone)]
pub struct Clues {
    /// Those of the last search.
    rules: Option<Rules>,
    /// The oldest first.
    rows: [(Code, Score); ROWS],
    played: usize,
    secrets: [Code; SECRETS],
    count: usize,
    /// Whether `secrets` is every secret that fits.
    is_complete: bool,
    /// Whether `secrets` was drawn after the last guess.
    is_fresh: bool,
}

impl Clues {
    fn rows(&self) -> &[(Code, Score)] {
        &self.rows[..self.played]
    }

    fn forget_oldest_row(&mut self) {
        self.rows.rotate_left(1);
        (self.played, self.is_complete) = (self.played - 1, false);
    }

    /// Whether these are the clues of an earlier game: one under other rules, or one that was won.
    fn are_stale(&self, rules: Rules) -> bool {
        let is_stale = |&(guess, score): &(Code, Score)| {
            score.bulls() == rules.slots() || rules.check(guess, rules.guess_digits()).is_err()
        };
        self.rules.is_some_and(|earlier| earlier != rules) || self.rows().iter().any(is_stale)
    }

    fn any_secret(&self, rng: &mut Rng) -> Option<Code> {
        rng.pick(&self.secrets[..self.count]).copied()
    }

    /// Adds `secret` to a uniform sample of the `seen` secrets before it (reservoir sampling).
    fn offer(&mut self, secret: Code, seen: u32, rng: &mut Rng) {
        let place = if self.count < SECRETS { self.count } else { rng.below(seen + 1) as usize };
        if let Some(kept) = self.secrets.get_mut(place) {
            *kept = secret;
            self.count = self.count.max(place + 1);
        }
    }

    /// Samples all of the secrets that fit, if they can be listed quickly.
    fn list(&mut self, rules: Rules, rng: &mut Rng, stop: &mut dyn FnMut() -> bool) -> bool {
        let mut listed = Self { count: 0, ..self.clone() };
        let mut seen = 0;
        let ended =
            Shuffled::new(rules, rng).search(self.rows(), &mut { LISTING_STEPS }, stop, |secret| {
                listed.offer(secret, seen, rng);
                seen += 1;
                true
            });
        if ended {
            *self = Self { is_complete: seen as usize <= SECRETS, ..listed };
        } else if self.count == 0 {
            // The first secrets of one search are much alike, but one is better than none.
            *self = Self { count: listed.count.min(1), ..listed };
        }
        ended
    }

    /// Adds the first secret of one shuffled search after another. Returns whether it found that
    /// the scores contradict each other.
    fn sample(&mut self, rules: Rules, rng: &mut Rng, stop: &mut dyn FnMut() -> bool) -> bool {
        let (mut left, mut allowance) = (SAMPLING_STEPS, LISTING_STEPS);
        while self.count < SECRETS && (left > 0 || self.count == 0) && !stop() {
            let (mut steps, mut found) = (allowance, None);
            let ended = Shuffled::new(rules, rng).search(self.rows(), &mut steps, stop, |secret| {
                found = Some(secret);
                false
            });
            left = left.saturating_sub(allowance - steps);
            match found {
                Some(secret) if self.secrets[..self.count].contains(&secret) => {}
                Some(secret) => self.offer(secret, 0, rng),
                None if ended => return true,
                // Some orders are far slower than others, so it pays to start again.
                None => allowance = allowance.saturating_mul(2),
            }
        }
        false
    }
}

/// The slots and the values under other names, so that a search meets secrets in a random order.
struct Shuffled {
    rules: Rules,
    slots: [u8; Rules::MAX_SLOTS],
    values: [u8; Rules::MAX_RANGE],
}

impl Shuffled {
    fn new(rules: Rules, rng: &mut Rng) -> Self {
        let number = |index| index as u8;
        let (mut slots, mut values) = (core::array::from_fn(number), core::array::from_fn(number));
        rng.shuffle(
            &mut <[u8; Rules::MAX_SLOTS]>::as_mut_slice(&mut slots)[..rules.slots().into()],
        );
        rng.shuffle(
            &mut <[u8; Rules::MAX_RANGE]>::as_mut_slice(&mut values)[..rules.range().into()],
        );
        Self { rules, slots, values }
    }

    fn rename(&self, code: Code) -> Code {
        let slots = self.slots[..self.rules.slots().into()].iter();
        slots.fold(Code::EMPTY, |new, &slot| new.pushed(self.values[usize::from(code.value(slot))]))
    }

    fn inverse(&self) -> Self {
        let mut inverse = Self { ..*self };
        (0..).zip(self.slots).for_each(|(index, slot)| inverse.slots[usize::from(slot)] = index);
        (0..)
            .zip(self.values)
            .for_each(|(index, value)| inverse.values[usize::from(value)] = index);
        inverse
    }

    /// Hands `take` the secrets that fit while it returns true. Returns whether they ran out.
    fn search(
        &self,
        rows: &[(Code, Score)],
        steps: &mut u64,
        stop: &mut dyn FnMut() -> bool,
        mut take: impl FnMut(Code) -> bool,
    ) -> bool {
        let mut renamed = [Row::new(Code::EMPTY, Score::new(0, 0)); ROWS];
        for (row, &(guess, score)) in renamed.iter_mut().zip(rows) {
            *row = Row::new(self.rename(guess), score);
        }
        let (mut candidates, inverse) =
            (Candidates::new(self.rules, &renamed[..rows.len()]), self.inverse());
        let mut step = || {
            *steps = steps.checked_sub(1).ok_or(Stopped)?;
            if *steps % POLL_STEPS == 0 && stop() { Err(Stopped) } else { Ok(()) }
        };
        while let Ok(found) = candidates.try_next(&mut step) {
            if found.is_none_or(|secret| !take(inverse.rename(secret))) {
                return found.is_none();
            }
        }
        false
    }
}

impl Default for Clues {
    fn default() -> Self {
        Self {
            rules: None,
            rows: [(Code::EMPTY, Score::new(0, 0)); ROWS],
            played: 0,
            secrets: [Code::EMPTY; SECRETS],
            count: 0,
            is_complete: false,
            is_fresh: false,
        }
    }
}

/// Hashes what the guesser knows, and not which secrets happen to be in the sample.
impl Hash for Clues {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.rows().hash(state);
    }
}

impl Debug for Clues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Clues").field("rows", &self.rows()).finish_non_exhaustive()
    }
}

/// There are too many guesses to list, so a search tries secrets that are still possible.
/// Once a guess has been remembered, [`prepare`](Simulate::prepare) finds those secrets.
impl Simulate for BullsCows {
    type Memory = Clues;

    fn imagine(view: &View, clues: &Clues, rng: &mut Rng) -> Option<Self> {
        view.status().turn()?;
        match clues.any_secret(rng) {
            Some(secret) => Self::new(view.rules(), secret).ok(),
            None => (clues.played == 0).then(|| Self::start(&view.rules(), rng)),
        }
    }

    fn sample_move(view: &View, clues: &Clues, rng: &mut Rng) -> Option<Move> {
        view.status().turn()?;
        clues.any_secret(rng).map(Move::Guess).or_else(|| Self::random_move(view, rng))
    }

    fn remember(clues: &mut Clues, mv: Move, feedback: &Feedback) {
        let (Move::Guess(guess), &Feedback::Scored(score)) = (mv, feedback) else {
            // The guesser gave up, so the next guess belongs to another game.
            *clues = Clues::default();
            return;
        };
        if clues.played == ROWS {
            clues.forget_oldest_row();
        }
        clues.rows[clues.played] = (guess, score);
        (clues.played, clues.is_fresh) = (clues.played + 1, false);
        let mut kept = 0;
        for index in 0..clues.count {
            let secret = clues.secrets[index];
            clues.secrets[kept] = secret;
            // Bulls are much the quicker to count, and rule out about half.
            kept +=
                usize::from(secret.bulls(guess) == score.bulls() && secret.score(guess) == score);
        }
        clues.count = kept;
    }

    fn prepare(view: &View, clues: &mut Clues, rng: &mut Rng, stop: &mut dyn FnMut() -> bool) {
        let rules = view.rules();
        if view.status().is_over() {
            return;
        } else if clues.are_stale(rules) {
            *clues = Clues::default();
        }
        clues.rules = Some(rules);
        if clues.is_fresh || clues.is_complete && clues.count > 0 {
            return;
        }
        // Scores that no secret fits are from a game that was abandoned, so the oldest go first.
        while (clues.list(rules, rng, stop) || clues.sample(rules, rng, stop)) && clues.count == 0 {
            clues.forget_oldest_row();
        }
        clues.is_fresh = clues.count > 0;
    }
}
