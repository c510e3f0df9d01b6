//! A seed's secrets never change, and every secret is as likely as any other.

use std::collections::HashMap;

use threeply::bulls_cows::Digits::{Distinct, Repeats};
use threeply::bulls_cows::{BullsCows, Rules};
use threeply::{Game, Rng};

#[test]
fn seeds_give_the_same_draws_in_every_release() {
    let largest = Rules::new(10, 16, Distinct, Repeats).unwrap();
    let games = [Rules::default(), Rules::default(), Rules::MASTERMIND, largest];
    // Worked out with a separate implementation of ChaCha8.
    let golden = [
        (0, ["6 7 5 3", "5 7 4 0", "1 5 3 3", "6 13 12 15 5 10 14 1 4 11"], 56),
        (1, ["5 3 9 0", "2 6 4 1", "4 1 5 4", "7 6 11 1 0 14 3 12 2 9"], 63),
        (42, ["2 7 1 9", "7 3 2 6", "4 1 3 0", "5 4 2 13 10 12 14 3 8 7"], 1),
        (u64::MAX, ["8 6 4 2", "0 4 6 5", "3 3 3 4", "15 3 4 14 1 6 5 13 2 11"], 32),
    ];
    for (seed, secrets, choice) in golden {
        let mut rng = Rng::new(seed);
        let drawn = games.map(|rules| BullsCows::start(&rules, &mut rng).secret().to_string());
        assert_eq!(drawn, secrets);
        assert_eq!(rng.choose(0..100), Some(choice));
    }
}

/// Pearson's test, with a margin of five standard deviations either way.
fn assert_uniform<T: Eq + std::hash::Hash>(kinds: u64, mut draw: impl FnMut() -> T) {
    const EACH: u64 = 100;
    let mut counts = HashMap::new();
    (0..kinds * EACH).for_each(|_| *counts.entry(draw()).or_insert(0.0) += 1.0);
    assert_eq!(counts.len() as u64, kinds);
    let each = EACH as f64;
    let statistic: f64 = counts.values().map(|count| (count - each).powi(2) / each).sum();
    let freedom = (kinds - 1) as f64;
    assert!((statistic - freedom).abs() < 5.0 * (2.0 * freedom).sqrt(), "{statistic}");
}

#[test]
fn secrets_and_choices_are_uniform() {
    let mut rng = Rng::new(5);
    let permutations = Rules::new(5, 5, Distinct, Distinct).unwrap();
    for rules in [Rules::default(), Rules::MASTERMIND, permutations] {
        assert_uniform(rules.secret_count(), || BullsCows::start(&rules, &mut rng).secret());
    }
    assert_uniform(100, || rng.choose(0..100));
    assert_eq!(rng.choose(0..0), None);
}
