//! The rules of Bulls and Cows, its seeds and its notation.

mod notation;
mod play;
#[path = "../common/seeded.rs"]
mod seeded;
mod seeds;

use threeply::Rng;
use threeply::bulls_cows::{Code, Digits, Rules};

fn code(text: &str) -> Code {
    text.parse().unwrap()
}

fn any_rules(rng: &mut Rng) -> Rules {
    loop {
        let [slots, range] = [10, 16].map(|most| rng.pick(1..=most).unwrap());
        let [secrets, guesses] =
            [(); 2].map(|()| rng.pick([Digits::Distinct, Digits::Repeats]).unwrap());
        if let Ok(rules) = Rules::new(slots, range, secrets, guesses) {
            return rules;
        }
    }
}
