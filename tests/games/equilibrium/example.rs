//! The `equilibrium` example.

use super::assert_near;
use crate::run_example::{Run, run_example};

fn example(flags: &str, input: &str) -> Run {
    run_example("equilibrium", &flags.split(' ').collect::<Vec<_>>(), input)
}

/// The value and the exploitability on the last line.
fn figures(run: &Run) -> [f64; 2] {
    let words: Vec<_> = run.stdout.lines().last().unwrap().split(' ').collect();
    let ["value", value, "exploitability", exploitability] = words[..] else { panic!("{run:?}") };
    [value, exploitability].map(|figure| figure.parse().unwrap())
}

#[test]
fn it_solves_measures_and_prints() {
    let solved = example("kuhn --target 0.00001 --table", "");
    let [value, exploitability] = figures(&solved);
    assert_near(value, -1.0 / 18.0, 2e-5);
    assert!(exploitability <= 1e-5);
    assert!(solved.stdout.contains("Jack: check       check (66.7%), bet (33.3%)\n"), "{solved:?}");
    assert_near(figures(&example("goofspiel --uniform", ""))[1], 0.775, 1e-9);
    assert_near(figures(&example("kuhn --measure random", ""))[1], 0.458333, 1e-6);
    assert_eq!(example("kuhn --target 0", "").status, 2);
}

#[test]
fn it_plays_a_person() {
    let played = example("kuhn --play O --seed 1", "check\nfold\n");
    assert!(played.stdout.contains(" wins") && played.stdout.contains("X saw "), "{played:?}");
}
