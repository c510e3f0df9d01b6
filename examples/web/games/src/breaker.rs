//! The code-breaker, which gives hints, reviews guesses and finds the player's secret. The page
//! calls it from a worker.

use threeply::bulls_cows::{Code, Score};
use threeply::codebreaker::{Codebreaker, Error};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Breaker(Codebreaker);

/// A guess to make, or else the rows that contradict each other, or else nothing: a very large
/// game can be too hard.
#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Advice {
    pub guess: Vec<u8>,
    /// The number of secrets still possible, such as `12` or `at least 12`.
    pub remaining: String,
    pub conflict: Vec<u32>,
    /// As in `rows 1 and 3 cannot both be true`.
    pub complaint: String,
}

/// The secrets that a guess leaves and that the better of it and the hint leaves, on average.
#[wasm_bindgen(getter_with_clone)]
pub struct Comparison {
    pub leaves: f64,
    pub best: Vec<u8>,
    #[wasm_bindgen(js_name = bestLeaves)]
    pub best_leaves: f64,
}

#[wasm_bindgen]
impl Breaker {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &str) -> Result<Self, JsError> {
        Ok(Self(Codebreaker::new(rules.parse()?)))
    }

    pub fn record(&mut self, guess: &[u8], bulls: u8, cows: u8) -> Result<(), JsError> {
        Ok(self.0.record(Code::new(guess)?, Score::new(bulls, cows))?)
    }

    pub fn advise(&self) -> Result<Advice, JsError> {
        match self.0.hint() {
            Ok(hint) => Ok(Advice {
                guess: hint.guess.values().collect(),
                remaining: hint.remaining.to_string(),
                ..Advice::default()
            }),
            Err(ref error @ Error::Contradiction(ref rows)) => Ok(Advice {
                conflict: rows.iter().map(|&row| row as u32).collect(),
                complaint: error.to_string(),
                ..Advice::default()
            }),
            Err(Error::TooHard) => Ok(Advice::default()),
            Err(error) => Err(error.into()),
        }
    }

    /// Nothing if too many secrets are possible to go through them all.
    pub fn compare(&self, guess: &[u8]) -> Result<Option<Comparison>, JsError> {
        let found = match self.0.compare(Code::new(guess)?) {
            Err(Error::TooManySecrets | Error::TooHard) => return Ok(None),
            found => found?,
        };
        Ok(Some(Comparison {
            leaves: found.leaves,
            best: found.best.values().collect(),
            best_leaves: found.best_leaves,
        }))
    }
}
