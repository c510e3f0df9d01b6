//! The rules of Bulls and Cows, its seeds and its notation.

mod notation;
mod play;
mod seeds;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use threeply::bulls_cows::{Code, Digits, Rules};

fn seeded() -> Config {
    let rng_seed = RngSeed::Fixed(1);
    Config { cases: 2000, failure_persistence: None, rng_seed, ..Config::default() }
}

fn code(text: &str) -> Code {
    text.parse().unwrap()
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let digits = || prop_oneof![Just(Digits::Distinct), Just(Digits::Repeats)];
    (1..=10_u8, 1..=16_u8, digits(), digits())
        .prop_filter_map("no such rules", |(s, r, a, b)| Rules::new(s, r, a, b).ok())
}
