//! `Limits` bound every strategy.

use std::time::Duration;

use threeply::bulls_cows::Digits::{Distinct, Repeats};
use threeply::bulls_cows::{Rules, Score};
use threeply::codebreaker::{Codebreaker, Error, Strategy, Tree};
use threeply::{Limits, Stop};

use crate::run_example::run_example;

/// Rules under which the optimal search would not end in any test.
fn endless() -> Rules {
    Rules::new(4, 10, Repeats, Repeats).unwrap()
}

/// Limits whose check says stop from its `nth` call on.
fn stopping_at(nth: u32) -> Limits<impl Stop> {
    let mut calls = 0;
    Limits::new().stop_when(move || {
        calls += 1;
        calls >= nth
    })
}

#[test]
fn any_limit_of_zero_gives_a_legal_guess_and_no_tree() {
    let (all, checked) = (Limits::new(), |limits: Limits, stop| limits.stop_when(move || stop));
    let zero = [
        checked(all.nodes(0), false),
        checked(all.time(Duration::ZERO), false),
        checked(all, true),
    ];
    for (&strategy, limits) in Strategy::ALL.iter().flat_map(|s| zero.map(|limits| (s, limits))) {
        let mut breaker = Codebreaker::new(Rules::MASTERMIND);
        let suggestion = breaker.suggest_within(strategy, limits, |_| {}).unwrap();
        assert_eq!(suggestion.finished, strategy == Strategy::Consistent);
        assert_eq!(breaker.record(suggestion.guess, Score::new(0, 0)), Ok(()));
        assert_eq!(
            Tree::within(Rules::MASTERMIND, strategy, limits, |_| {}),
            Err(Error::Cancelled)
        );
    }
}

#[test]
fn a_limit_that_is_not_reached_changes_nothing() {
    let rules = Rules::new(3, 5, Repeats, Repeats).unwrap();
    let (breaker, limits) = (Codebreaker::new(rules), Limits::new().nodes(100_000).depth(1));
    for &strategy in Strategy::ALL {
        let suggestion = breaker.suggest_within(strategy, limits, |_| {}).unwrap();
        assert_eq!((Ok(suggestion.guess), suggestion.finished), (breaker.suggest(strategy), true));
        assert_eq!(Tree::within(rules, strategy, limits, |_| {}), Tree::new(rules, strategy));
        assert_eq!(Tree::within(rules, strategy, limits.nodes(5), |_| {}), Err(Error::Cancelled));
    }
}

#[test]
fn a_stopped_exact_search_gives_its_most_promising_guess() {
    let breaker = Codebreaker::new(endless());
    let suggestion = breaker.suggest_within(Strategy::Optimal, Limits::new().nodes(1), |_| {});
    let suggestion = suggestion.unwrap();
    assert_eq!((suggestion.guess.to_string().as_str(), suggestion.finished), ("0 1 2 3", false));
}

#[test]
fn a_heuristic_is_stopped_in_the_middle_of_its_one_node() {
    let mut breaker = Codebreaker::new(endless());
    breaker.record("0123".parse().unwrap(), Score::new(0, 1)).unwrap();
    let suggestion = breaker.suggest_within(Strategy::Entropy, stopping_at(2), |_| {}).unwrap();
    assert!(!suggestion.finished);
}

#[test]
fn the_search_for_a_secret_that_fits_is_stopped() {
    let mut breaker = Codebreaker::new(Rules::new(10, 16, Distinct, Repeats).unwrap());
    // Only the last slots of an arrangement show that it fails.
    for (guess, bulls) in
        [("0123456789", 1), ("0123456798", 0), ("0123456788", 0), ("0123456799", 0)]
    {
        let matches = if guess.contains("88") || guess.contains("99") { 9 } else { 10 };
        breaker.record(guess.parse().unwrap(), Score::new(bulls, matches - bulls)).unwrap();
    }
    let suggestion = breaker.suggest_within(Strategy::Consistent, stopping_at(1), |_| {});
    assert_eq!(suggestion, Err(Error::Cancelled));
}

#[test]
fn the_example_takes_a_time_limit() {
    let flags = ["--secret-digits", "repeats", "--strategy", "optimal", "--time", "1"];
    let run = run_example("codebreaker", &flags, "4 0\n");
    assert!(run.stdout.ends_with("found in 1 guess.\n"), "{}", run.stderr);
}
