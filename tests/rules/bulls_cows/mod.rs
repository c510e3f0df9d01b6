//! The rules of Bulls and Cows, its seeds and its notation.

mod notation;
mod play;
mod seeds;

use rand::RngExt;
use threeply::Rng;
use threeply::bulls_cows::{Code, Digits, Rules};

/// The seeds that each property is tried with.
const CASES: u64 = 2000;

fn code(text: &str) -> Code {
    text.parse().unwrap()
}

fn any_rules(rng: &mut Rng) -> Rules {
    loop {
        let [secrets, guesses] =
            [(); 2].map(|()| rng.pick([Digits::Distinct, Digits::Repeats]).unwrap());
        let (slots, range) = (rng.random_range(1..=10), rng.random_range(1..=16));
        if let Ok(rules) = Rules::new(slots, range, secrets, guesses) {
            return rules;
        }
    }
}
