//! Slow, obviously right versions of the code-breaker's work, and games to try it on.

use std::collections::{BTreeMap, HashMap};

use threeply::bulls_cows::Digits::{Distinct, Repeats};
use threeply::bulls_cows::{BullsCows, Code, Digits, Move, Rules, Score};
use threeply::codebreaker::{Codebreaker, Row};
use threeply::{Game, Rng, Solo};

pub fn code(text: &str) -> Code {
    text.parse().unwrap()
}

/// Every rule set with at most so many legal guesses.
pub fn rules_up_to(guesses: u64) -> Vec<Rules> {
    let mut all = Vec::new();
    for (slots, range) in (1..=10).flat_map(|slots| (1..=16).map(move |range| (slots, range))) {
        for (secrets, digits) in [(Distinct, Distinct), (Distinct, Repeats), (Repeats, Repeats)] {
            if Rules::new(slots, range, digits, digits).is_ok_and(|r| r.secret_count() <= guesses) {
                all.extend(Rules::new(slots, range, secrets, digits));
            }
        }
    }
    all
}

pub fn codes(rules: Rules, digits: Digits) -> Vec<Code> {
    let mut codes = vec![vec![]];
    for _ in 0..rules.slots() {
        let longer = codes.iter().flat_map(|start: &Vec<u8>| {
            let values = (0..rules.range()).filter(|v| digits == Repeats || !start.contains(v));
            values.map(|value| [start.as_slice(), &[value]].concat())
        });
        codes = longer.collect();
    }
    codes.iter().map(|values| Code::new(values).unwrap()).collect()
}

pub fn possible(rules: Rules, rows: &[Row]) -> Vec<Code> {
    let mut secrets = codes(rules, rules.secret_digits());
    secrets.retain(|secret| rows.iter().all(|row| secret.score(row.guess()) == row.score()));
    secrets
}

pub fn split(secrets: &[Code], guess: Code) -> BTreeMap<Score, Vec<Code>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    secrets.iter().for_each(|&secret| parts.entry(secret.score(guess)).or_default().push(secret));
    parts
}

/// Adds a random guess, truly scored.
pub fn guess_at_random(breaker: &mut Codebreaker, game: &BullsCows, rng: &mut Rng) {
    let Some(Move::Guess(guess)) = BullsCows::random_move(&game.view(Solo), rng) else {
        panic!("the game is not over");
    };
    breaker.record(guess, game.secret().score(guess)).unwrap();
}

/// A game in progress, and its secret.
pub fn after_random_guesses(rules: Rules, guesses: usize, rng: &mut Rng) -> (Codebreaker, Code) {
    let (mut breaker, game) = (Codebreaker::new(rules), BullsCows::start(&rules, rng));
    (0..guesses).for_each(|_| guess_at_random(&mut breaker, &game, rng));
    (breaker, game.secret())
}

/// The least total of guesses, by trying every guess for every set. It knows no symmetry.
pub struct BruteForce {
    guesses: Vec<Code>,
    known: HashMap<Vec<Code>, u64>,
    /// Whether to skip a guess that would lose even if each part then took just two more.
    skips: bool,
}

impl BruteForce {
    pub fn new(rules: Rules, skips: bool) -> Self {
        Self { guesses: codes(rules, rules.guess_digits()), known: HashMap::new(), skips }
    }

    pub fn total(&mut self, secrets: &[Code]) -> u64 {
        if let Some(&total) = self.known.get(secrets) {
            return total;
        }
        let size = secrets.len() as u64;
        let mut best = u64::MAX;
        for guess in [secrets, &self.guesses].concat() {
            let mut parts: Vec<_> = split(secrets, guess).into_values().collect();
            parts.retain(|part| part != &[guess]);
            let floor = size + parts.iter().map(|part| 2 * part.len() as u64 - 1).sum::<u64>();
            if parts != [secrets] && !(self.skips && floor >= best) {
                best = best.min(size + parts.iter().map(|part| self.total(part)).sum::<u64>());
            }
            if self.skips && best < 2 * size {
                break;
            }
        }
        self.known.insert(secrets.to_vec(), best);
        best
    }
}
