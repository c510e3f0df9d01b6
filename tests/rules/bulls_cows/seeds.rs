//! A seed's secrets never change, and every secret is as likely as any other.

use std::collections::HashMap;

use threeply::bulls_cows::Digits::{Distinct, Repeats};
use threeply::bulls_cows::{BullsCows, Rules};
use threeply::{Dice, Game, Rng};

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

#[test]
fn seeds_give_the_same_dice_and_shuffles_in_every_release() {
    // Worked out with separate implementations of ChaCha8 and SplitMix64.
    let golden = [
        (0, "b585f767a79a3b6c", [2, 3, 2, 4, 14, 1042978349], [5, 1, 2, 6, 0, 3, 9, 8, 4, 7]),
        (42, "ae90bfb5395d5ba1", [1, 2, 1, 3, 15, 2111346711], [4, 9, 0, 5, 3, 7, 2, 6, 8, 1]),
    ];
    for (seed, text, rolls, order) in golden {
        let mut rng = Rng::new(seed);
        let mut dice = Dice::new(&mut rng);
        assert_eq!((dice.to_string().as_str(), text.parse()), (text, Ok(dice)));
        assert_eq!([6, 6, 6, 6, 20, 3_000_000_000].map(|sides| dice.roll(sides)), rolls);
        let mut deck = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        rng.shuffle(&mut deck);
        assert_eq!(deck, order);
    }
}

#[test]
fn seeds_give_the_same_picks_in_every_release() {
    // An iterator that hides its length is read in batches of 16, after its first item.
    const COUNTS: [u32; 8] = [1, 2, 6, 16, 17, 18, 33, 100];
    // Worked out with a separate implementation of ChaCha8.
    let golden = [
        (0, [0, 1, 4, 7, 8, 12, 18, 6], [0, 0, 4, 9, 8, 15, 9, 3], 350_785),
        (42, [0, 1, 0, 15, 13, 7, 11, 62], [0, 1, 4, 3, 6, 3, 11, 5], 592_978),
    ];
    for (seed, exact, hidden, last) in golden {
        let mut rng = Rng::new(seed);
        assert_eq!(COUNTS.map(|count| rng.pick(0..count).unwrap()), exact);
        assert_eq!(COUNTS.map(|count| rng.pick((0..count).filter(|_| true)).unwrap()), hidden);
        assert_eq!((rng.pick(0..0), rng.pick((0..9).filter(|_| false))), (None, None));
        // This also fixes how many draws the others took.
        assert_eq!(rng.pick(0..1_000_000), Some(last));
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

#[test]
fn picks_shuffles_and_rolls_are_uniform() {
    let mut rng = Rng::new(6);
    // An iterator that hides its length is read in batches of 16, after its first item.
    for count in [2, 16, 17, 18, 33, 100] {
        assert_uniform(count, || rng.pick(0..count).unwrap());
        assert_uniform(count, || rng.pick((0..count).filter(|_| true)).unwrap());
    }
    assert_eq!((rng.pick(0..0), rng.pick((0..9).filter(|_| false))), (None, None));
    assert_uniform(120, || {
        let mut deck = [0, 1, 2, 3, 4];
        rng.shuffle(&mut deck);
        deck
    });
    let mut dice = Dice::new(&mut rng);
    assert_uniform(216, || [6; 3].map(|sides| dice.roll(sides)));
    assert_eq!([dice.roll(0), dice.roll(1)], [1, 1]);
}
