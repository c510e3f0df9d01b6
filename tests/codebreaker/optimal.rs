//! The exact search against brute force, and the shipped strategy.

use std::cell::Cell;

use threeply::Limits;
use threeply::bulls_cows::Digits::{Distinct, Repeats};
use threeply::bulls_cows::{BullsCows, Feedback, Move, Rules};
use threeply::codebreaker::{Codebreaker, Error, Progress, Strategy, Tree};
use threeply::{Game, Rng};

use crate::plain::{BruteForce, codes, guess_at_random, possible, rules_up_to, split};

const SHIPPED: &str = include_str!("../../src/codebreaker/optimal/default.strategy");

fn whole_games_match(all: Vec<Rules>, skips: bool) {
    for rules in all {
        let tree = Tree::new(rules, Strategy::Optimal).unwrap();
        tree.check().unwrap();
        let total = BruteForce::new(rules, skips).total(&possible(rules, &[]));
        assert_eq!(tree.total(), total, "{rules}");
    }
}

#[test]
fn small_games_match_a_search_with_no_symmetry_or_bounds() {
    // With one slot, every subset of the values would be searched.
    let quick = |rules: &Rules| rules.range() <= 6;
    whole_games_match(rules_up_to(64).into_iter().filter(quick).collect(), false);
}

#[test]
#[ignore = "slow"]
fn larger_games_match_a_search_with_no_symmetry() {
    let sizes =
        [(4, 3, Repeats), (3, 5, Repeats), (7, 2, Repeats), (4, 4, Distinct), (3, 6, Distinct)];
    let rules =
        sizes.map(|(slots, range, secrets)| Rules::new(slots, range, secrets, Repeats).unwrap());
    whole_games_match(rules.into(), true);
}

/// The guesses that optimal suggestions take, over all the secrets still possible.
fn total_as_played(breaker: &mut Codebreaker) -> u64 {
    let secrets: Vec<_> = breaker.candidates().collect();
    let guess = breaker.suggest(Strategy::Optimal).unwrap();
    let mut total = secrets.len() as u64;
    for (score, _) in split(&secrets, guess).into_iter().filter(|(_, part)| part != &[guess]) {
        breaker.record(guess, score).unwrap();
        total += total_as_played(breaker);
        breaker.undo();
    }
    total
}

fn middle_games_match(rules: Rules, games: usize, sizes: std::ops::RangeInclusive<usize>) {
    let mut rng = Rng::new(3);
    let mut tried = 0;
    while tried < games {
        let (mut breaker, game) = (Codebreaker::new(rules), BullsCows::start(&rules, &mut rng));
        while breaker.candidates().count() > *sizes.end() {
            guess_at_random(&mut breaker, &game, &mut rng);
        }
        let secrets = possible(rules, breaker.rows());
        if sizes.contains(&secrets.len()) {
            let total = BruteForce::new(rules, true).total(&secrets);
            assert_eq!(total_as_played(&mut breaker), total, "{breaker:?}");
            tried += 1;
        }
    }
}

#[test]
fn small_middle_games_match_a_search_with_no_symmetry() {
    middle_games_match(Rules::default(), 4, 8..=14);
    middle_games_match(Rules::MASTERMIND, 4, 12..=24);
    middle_games_match(Rules::new(5, 4, Repeats, Repeats).unwrap(), 4, 15..=30);
}

#[test]
#[ignore = "slow"]
fn large_middle_games_match_a_search_with_no_symmetry() {
    middle_games_match(Rules::default(), 6, 20..=40);
    middle_games_match(Rules::new(4, 7, Distinct, Repeats).unwrap(), 4, 49..=70);
    middle_games_match(Rules::MASTERMIND, 6, 49..=80);
}

#[test]
fn the_shipped_strategy_finds_every_secret_in_26254_guesses() {
    let tree = Tree::from_compact(SHIPPED).unwrap();
    tree.check().unwrap();
    assert_eq!((tree.rules(), tree.total(), tree.worst()), (Rules::default(), 26254, 7));
}

#[test]
fn optimal_play_under_the_default_rules_needs_no_search() {
    let (rules, tree) = (Rules::default(), Tree::from_compact(SHIPPED).unwrap());
    for secret in codes(rules, Distinct).into_iter().step_by(101) {
        let (mut breaker, mut game) =
            (Codebreaker::new(rules), BullsCows::new(rules, secret).unwrap());
        while !breaker.has_won() {
            let suggestion =
                breaker.suggest_within(Strategy::Optimal, Limits::new().nodes(0), |_| {});
            let guess = suggestion.ok().filter(|it| it.finished).expect("there is no search").guess;
            assert_eq!(Some(guess), tree.guess(breaker.rows()));
            assert_eq!(breaker.hint().unwrap().guess, guess);
            let Ok(Feedback::Scored(score)) = game.play(Move::Guess(guess)) else { panic!() };
            breaker.record(guess, score).unwrap();
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_search_proves_and_regenerates_the_shipped_strategy() {
    let tree = Tree::new(Rules::default(), Strategy::Optimal).unwrap();
    assert_eq!(Ok(tree), Tree::from_compact(SHIPPED));
}

#[test]
fn progress_rises_to_the_end_and_a_cancel_stops_the_search() {
    for &strategy in Strategy::ALL {
        let mut seen = Vec::new();
        let watch = |progress: Progress| seen.push(progress.fraction);
        let tree = Tree::within(Rules::MASTERMIND, strategy, Limits::new(), watch);
        assert!(tree.is_ok() && seen.is_sorted());
        assert!(seen[0] == 0.0 && (0.99..=1.0).contains(seen.last().unwrap()));
        assert!(seen.iter().any(|fraction| (0.3..0.7).contains(fraction)));

        let calls = Cell::new(0);
        let limits = Limits::new().stop_when(|| calls.get() == 10);
        let cancelled =
            Tree::within(Rules::MASTERMIND, strategy, limits, |_| calls.set(calls.get() + 1));
        assert_eq!((cancelled, calls.get()), (Err(Error::Cancelled), 10));
    }
}
