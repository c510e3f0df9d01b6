//! Whole strategies: their totals, limits and text forms.

use threeply::bulls_cows::Digits::{Distinct, Repeats};
use threeply::bulls_cows::{ParseError, Rules, Score};
use threeply::codebreaker::{Codebreaker, Error, ParseTreeError, Row, Strategy, Tree};

use crate::cases;
use crate::plain::{code, codes, rules_up_to};

fn check_totals(slow: bool) {
    let mut checked = 0;
    for case in cases::read("codebreaker-totals.tsv") {
        let (slots, range) = (case.parse("slots"), case.parse("range"));
        let rules = Rules::new(slots, range, case.parse("secrets"), case.parse("guesses")).unwrap();
        let strategy = case.parse("strategy");
        if slow == (strategy == Strategy::Optimal && rules.secret_count() > 2000) {
            let tree = Tree::new(rules, strategy).unwrap();
            tree.check().unwrap();
            assert_eq!(tree.total(), case.parse::<u64>("total"), "{case:?}");
            if &case["worst"] != "-" {
                assert_eq!(tree.worst(), case.parse::<usize>("worst"), "{case:?}");
            }
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn known_totals() {
    check_totals(false);
}

#[test]
#[ignore = "slow"]
fn known_totals_of_the_largest_searches() {
    check_totals(true);
}

#[test]
fn every_tree_replays_round_trips_and_matches_the_suggestions() {
    for rules in rules_up_to(130) {
        for &strategy in Strategy::ALL {
            if strategy == Strategy::Optimal && rules.range() > 8 && rules.slots() > 1 {
                continue;
            }
            let tree = Tree::new(rules, strategy).unwrap();
            tree.check().unwrap();
            assert_eq!(tree.histogram().iter().sum::<u64>(), rules.secret_count());
            assert_eq!(Tree::from_compact(&tree.compact().to_string()).as_ref(), Ok(&tree));
            if strategy == Strategy::Optimal {
                // Equally good guesses may differ.
                continue;
            }
            for secret in codes(rules, rules.secret_digits()).into_iter().step_by(17) {
                let mut breaker = Codebreaker::new(rules);
                while let Some(guess) = tree.guess(breaker.rows()) {
                    assert_eq!(breaker.suggest(strategy), Ok(guess), "{strategy} {breaker:?}");
                    breaker.record(guess, secret.score(guess)).unwrap();
                }
                assert!(breaker.has_won());
            }
        }
    }
}

#[test]
fn rows_that_leave_the_tree_have_no_guess() {
    let tree = Tree::new(Rules::MASTERMIND, Strategy::Minimax).unwrap();
    assert_eq!(tree.guess(&[]), Some(code("0011")));
    assert_eq!(tree.guess(&[Row::new(code("0012"), Score::new(0, 0))]), None);
    assert_eq!(tree.guess(&[Row::new(code("0011"), Score::new(1, 3))]), None);
}

#[test]
fn sizes_past_a_limit_are_refused_with_what_would_work() {
    let five = Rules::new(5, 10, Distinct, Repeats).unwrap();
    assert_eq!(
        Tree::new(five, Strategy::Optimal).unwrap_err().to_string(),
        "optimal handles up to 10000 legal guesses, and these rules have 100000; use fewer slots \
         or values, or the strategy consistent, minimax, expected-size, entropy or most-parts"
    );
    let largest = Rules::new(10, 16, Repeats, Repeats).unwrap();
    assert_eq!(Tree::new(largest, Strategy::Consistent), Err(Error::TooManySecrets));
    let refusal = Error::Unsupported(Strategy::Entropy, largest);
    assert_eq!(Codebreaker::new(largest).suggest(Strategy::Entropy), Err(refusal));
}

const TINY: &str = "slots 2, range 2, secrets repeats, guesses repeats";

#[test]
fn exports() {
    let tree = Tree::new(TINY.parse().unwrap(), Strategy::Minimax).unwrap();
    let outline = "0 0 (4)\n  0A0B: 1 1 (1)\n  1A0B: 0 1 (2)\n    0A2B: 1 0 (1)\n";
    assert_eq!(tree.to_string(), format!("{TINY}\ntotal 8 worst 3\n{outline}"));
    assert_eq!(tree.compact().to_string(), format!("{TINY}\n00 01\n"));
    let graph = r#"digraph strategy {
  rankdir=LR;
  node [shape=box];
  n0 [label="0 0 (4)"];
  n1 [label="1 1 (1)"];
  n0 -> n1 [label="0A0B"];
  n2 [label="0 1 (2)"];
  n0 -> n2 [label="1A0B"];
  n3 [label="1 0 (1)"];
  n2 -> n3 [label="0A2B"];
}
"#;
    assert_eq!(tree.graphviz().to_string(), graph);
}

#[test]
fn a_bad_compact_tree_names_its_cause() {
    let read = |guesses: &str| Tree::from_compact(&format!("\u{feff}\r\n{TINY}\r\n{guesses}\r\n"));
    assert_eq!(read("00 01").map(|tree| tree.total()), Ok(8));
    assert_eq!(read("00"), Err(ParseTreeError::Unfinished));
    assert_eq!(read("00 01 10"), Err(ParseTreeError::Surplus(3)));
    for word in ["02", "0", "011", "é", "0g"] {
        assert_eq!(read(&format!("00 {word}")), Err(ParseTreeError::Guess(2)));
    }
    assert_eq!(read(&"00 ".repeat(1000)), Err(ParseTreeError::TooDeep));
    assert_eq!(Tree::from_compact(""), Err(ParseTreeError::Rules(ParseError::NotRules)));
    let huge = Tree::from_compact("slots 10, range 16, secrets repeats, guesses repeats");
    assert_eq!(huge, Err(ParseTreeError::TooManySecrets));
}
