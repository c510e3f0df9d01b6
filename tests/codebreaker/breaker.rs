//! One game: candidates, ratings, suggestions, hints and contradictions.

use threeply::Rng;
use threeply::bulls_cows::Digits::{Distinct, Repeats};
use threeply::bulls_cows::{Code, CodeError, Rules, Score};
use threeply::codebreaker::{Batch, Codebreaker, Count, Error, Row, Strategy};

use crate::plain::{after_random_guesses, code, codes, possible, rules_up_to, split};
use crate::seeded::for_seeds;

/// The guess that a heuristic must make, straight from its definition.
fn plain_choice(rules: Rules, secrets: &[Code], strategy: Strategy) -> Code {
    let penalty = |guess| {
        let sizes = split(secrets, guess).into_values().map(|part| part.len() as f64);
        match strategy {
            Strategy::Minimax => sizes.fold(0.0, f64::max),
            Strategy::ExpectedSize => sizes.map(|size| size * size).sum(),
            Strategy::Entropy => sizes.map(|size| size * size.log2()).sum(),
            _ => -(sizes.len() as f64),
        }
    };
    let guesses = codes(rules, rules.guess_digits());
    let mut rated: Vec<_> = guesses.into_iter().map(|guess| (guess, penalty(guess))).collect();
    let least = rated.iter().map(|&(_, penalty)| penalty).fold(f64::MAX, f64::min);
    rated.retain(|&(_, penalty)| penalty < least + 1e-9);
    rated.iter().find(|(guess, _)| secrets.contains(guess)).unwrap_or(&rated[0]).0
}

#[test]
fn a_comparison_prefers_only_the_hint_and_only_if_it_leaves_fewer() {
    for_seeds(150, |rng| {
        let (rules, guesses) = (rng.pick(rules_up_to(130)).unwrap(), rng.pick(0..4).unwrap());
        let (breaker, _) = after_random_guesses(rules, guesses, rng);
        let (secrets, all) = (possible(rules, breaker.rows()), codes(rules, rules.guess_digits()));
        let leaves = |guess| {
            let unsolved = split(&secrets, guess).into_values().filter(|part| part != &[guess]);
            unsolved.map(|part| part.len().pow(2)).sum::<usize>() as f64 / secrets.len() as f64
        };
        let (guess, hint) = (*rng.choose(&all).unwrap(), breaker.hint().unwrap().guess);
        let least = leaves(guess).min(leaves(hint));
        let found = breaker.compare(guess).unwrap();
        assert_eq!((found.secrets, found.leaves), (secrets.len(), leaves(guess)));
        assert_eq!((found.best_leaves, leaves(found.best)), (least, least));
        assert_eq!(found.best, if found.leaves == least { guess } else { hint });
        assert_eq!(breaker.compare(hint).unwrap().best, hint);
    });
}

#[test]
fn candidates_counts_and_ratings_agree_with_filtering() {
    for_seeds(150, |rng| {
        let (rules, guesses) = (rng.pick(rules_up_to(7000)).unwrap(), rng.pick(0..5).unwrap());
        let (breaker, _) = after_random_guesses(rules, guesses, rng);
        let mut secrets = possible(rules, breaker.rows());
        secrets.sort_by_cached_key(|secret| {
            let mut values: Vec<u8> = secret.values().collect();
            values.sort_unstable();
            values
        });
        assert_eq!(breaker.candidates().collect::<Vec<_>>(), secrets);
        assert_eq!(breaker.count(), Ok(Count::Exactly(secrets.len() as u64)));

        let guess = after_random_guesses(rules, 1, rng).0.rows()[0].guess();
        let parts: Vec<_> = split(&secrets, guess).iter().map(|(&s, p)| (s, p.len())).collect();
        let rating = breaker.rate(guess).unwrap();
        assert_eq!((rating.parts(), rating.can_win()), (&parts[..], secrets.contains(&guess)));
        let scores = secrets.iter().map(|secret| secret.score(guess)).collect();
        assert_eq!(Batch::new(rules, &secrets).unwrap().scores(guess), Ok(scores));
    });
}

#[test]
fn heuristics_follow_their_definitions() {
    for_seeds(150, |rng| {
        let (rules, guesses) = (rng.pick(rules_up_to(750)).unwrap(), rng.pick(0..3).unwrap());
        let strategy = *rng.pick(&Strategy::ALL[1..5]).unwrap();
        let (breaker, _) = after_random_guesses(rules, guesses, rng);
        let expected = plain_choice(rules, &possible(rules, breaker.rows()), strategy);
        assert_eq!(breaker.suggest(strategy), Ok(expected));
    });
}

#[test]
fn a_contradiction_names_a_smallest_set_of_rows() {
    for_seeds(150, |rng| {
        let rules = rng.pick(rules_up_to(400)).unwrap();
        let (mut breaker, secret) = after_random_guesses(rules, 7, rng);
        let wrong = rng.choose(0..7).unwrap();
        let other = rng.choose(codes(rules, rules.secret_digits())).unwrap();
        let guess = breaker.rows()[wrong].guess();
        breaker.correct(wrong, other.score(guess)).unwrap();

        let conflicts = |set: &u32| {
            let rows = (0..7).filter(|i| set >> i & 1 == 1).map(|i| breaker.rows()[i]);
            possible(rules, &rows.collect::<Vec<Row>>()).is_empty()
        };
        match ((0..1 << 7).filter(conflicts).map(u32::count_ones).min(), breaker.count()) {
            (Some(fewest), Err(Error::Contradiction(rows))) => {
                assert!(rows.is_sorted() && conflicts(&rows.iter().map(|row| 1 << row).sum()));
                assert_eq!(rows.len(), fewest as usize);
            }
            (fewest, count) => assert!(fewest.is_none() && count.is_ok(), "{count:?}"),
        }
        breaker.correct(wrong, secret.score(guess)).unwrap();
        assert!(breaker.candidates().any(|candidate| candidate == secret));
    });
}

#[test]
fn a_rating_gives_the_usual_figures() {
    let rules = Rules::new(2, 2, Repeats, Repeats).unwrap();
    let rating = Codebreaker::new(rules).rate(code("00")).unwrap();
    assert_eq!((rating.largest(), rating.expected_size(), rating.entropy()), (2, 1.5, 1.5));
    let empty = Batch::new(rules, &[]).unwrap().rate(code("00")).unwrap();
    assert_eq!((empty.largest(), empty.expected_size(), empty.entropy()), (0, 0.0, 0.0));
}

#[test]
fn bad_rows_are_refused_or_named() {
    let mut breaker = Codebreaker::default();
    let short = Error::Code(CodeError::Count { expected: 4, found: 3 });
    assert_eq!(breaker.record(code("012"), Score::new(0, 0)), Err(short.clone()));
    assert_eq!(breaker.rate(code("012")), Err(short));
    assert_eq!(breaker.correct(0, Score::new(0, 0)), Err(Error::NoSuchRow(0)));
    assert_eq!(breaker.undo(), None);
    assert!(Batch::new(Rules::default(), &[code("0012")]).is_err());

    breaker.record(code("0123"), Score::new(0, 1)).unwrap();
    for (bulls, cows) in [(3, 1), (5, 0), (2, 3), (255, 255)] {
        breaker.record(code("4567"), Score::new(bulls, cows)).unwrap();
        for &strategy in Strategy::ALL {
            assert_eq!(breaker.suggest(strategy), Err(Error::Contradiction(vec![1])));
        }
        assert_eq!(breaker.undo(), Some(Row::new(code("4567"), Score::new(bulls, cows))));
    }
    assert_eq!(breaker.count(), Ok(Count::Exactly(1440)));
}

#[test]
fn one_slip_among_thousands_of_rows_is_found() {
    let (mut breaker, _) = after_random_guesses(Rules::default(), 5000, &mut Rng::new(1));
    assert_eq!(breaker.count(), Ok(Count::Exactly(1)));
    let score = breaker.rows()[3210].score();
    breaker.correct(3210, Score::new(0, (score.cows() + 1) % 2)).unwrap();
    let Err(Error::Contradiction(rows)) = breaker.count() else { panic!("no contradiction") };
    assert!(rows.len() == 2 && rows.contains(&3210), "{rows:?}");
}

#[test]
fn the_largest_games_are_won_by_hints_and_by_consistent_guesses() {
    for digits in [Distinct, Repeats] {
        let rules = Rules::new(10, 16, digits, digits).unwrap();
        let (mut breaker, secret) = after_random_guesses(rules, 0, &mut Rng::new(2));
        assert_eq!(breaker.count(), Ok(Count::Exactly(rules.secret_count())));
        while !breaker.has_won() {
            let guess = breaker.suggest(Strategy::Consistent).unwrap();
            breaker.record(guess, secret.score(guess)).unwrap();
        }
        assert!(breaker.rows().len() < 25);

        let (mut breaker, secret) = after_random_guesses(rules, 1, &mut Rng::new(2));
        let hint = breaker.hint().unwrap();
        assert!(matches!(hint.remaining, Count::AtLeast(1000..)));
        assert_eq!(hint.guess.score(breaker.rows()[0].guess()), breaker.rows()[0].score());
        assert_eq!(breaker.rate(secret), Err(Error::TooManySecrets));
        (breaker, _) = after_random_guesses(rules, 30, &mut Rng::new(2));
        let hint = breaker.hint().unwrap();
        assert_eq!((hint.guess, hint.remaining), (secret, Count::Exactly(1)));
    }
}

#[test]
fn strategy_names_round_trip() {
    for &strategy in Strategy::ALL {
        assert_eq!(strategy.to_string().parse(), Ok(strategy));
    }
    assert_eq!(" Most_Parts".parse(), Ok(Strategy::MostParts));
    assert!("best".parse::<Strategy>().unwrap_err().to_string().ends_with("most-parts, optimal"));
}
