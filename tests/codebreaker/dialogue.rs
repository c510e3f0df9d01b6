//! The `codebreaker` example, run as a user runs it.

use threeply::bulls_cows::Rules;
use threeply::codebreaker::{Strategy, Tree};

use crate::run_example::{Run, run_example};

const MASTERMIND: &str = "--slots 4 --range 6 --secret-digits repeats --guess-digits repeats";

fn run(flags: &str, input: impl AsRef<[u8]>) -> Run {
    run_example("codebreaker", &flags.split_whitespace().collect::<Vec<_>>(), input)
}

/// What is printed after the instructions.
fn dialogue(flags: &str, input: impl AsRef<[u8]>) -> String {
    let Run { status, stdout, stderr } = run(flags, input);
    assert_eq!((status, stderr.as_str()), (0, ""));
    stdout.split_once("\n\n").unwrap().1.to_owned()
}

#[test]
fn every_form_of_score_leads_to_the_secret() {
    assert_eq!(
        dialogue("--strategy consistent", "0 0\r\n\n0A4B\nBulls: 4, cows: 0"),
        "Guess #1 is 0 1 2 3 (5040 possible). Score? \
         Guess #2 is 4 5 6 7 (360 possible). Score? \
         Guess #2 is 4 5 6 7 (360 possible). Score? \
         Guess #3 is 5 4 7 6 (9 possible). Score? \
         Your secret is 5 4 7 6, found in 3 guesses.\n"
    );
    assert!(dialogue("", "4 0\n").ends_with("Your secret is 0 1 2 3, found in 1 guess.\n"));
}

#[test]
fn scores_are_read_as_people_type_them() {
    let expected = dialogue("", "1 2\nl\n");
    for score in ["1-2", "1/2", "1b2c", "1 black 2 white", "1A2B", "c 2 b 1", "0 0\nc 1 1-2"] {
        let (_, list) = expected.split_once("Guess #2").unwrap();
        assert!(dialogue("", format!("{score}\nl\n")).ends_with(list), "{score}");
    }
}

#[test]
fn bad_input_gets_its_cause_and_the_same_question() {
    let output = dialogue("", b"what\nu\nc 3 1 1\nc\ng 12\n\xff\nx\n4 0\n");
    let messages: Vec<_> = output.split("Guess #1 is 0 1 2 3 (5040 possible). Score? ").collect();
    assert_eq!(
        messages[1..6],
        [
            "Sorry, a score is bulls then cows, such as 1 2 or 1A2B.\n",
            "Sorry, there is nothing to undo.\n",
            "Sorry, there is no row 3.\n",
            "Sorry, c needs a row and its score, such as c 1 0A2B.\n",
            "Sorry, a code has 4 values, not 2.\n",
        ]
    );
    assert!(messages[6].contains("UTF-8"));
    assert_eq!(messages[7..], [""]);
}

#[test]
fn a_contradiction_lists_its_rows_until_one_is_put_right() {
    let complaint = "Sorry, rows 1 and 2 cannot both be true:\n  \
                     1. 0 1 2 3  Bulls: 0, cows: 0\n  \
                     2. 4 5 6 7  Bulls: 0, cows: 1\n\
                     Correct a row (c ROW SCORE), undo (u), or score guess #2 again? ";
    for (repair, next) in [("u", "#2 is 4 5 6 7"), ("0 4", "#3 is 5 4 7 6"), ("C 1, 1A0B", "#3 is")]
    {
        let output = dialogue("--strategy consistent", format!("0 0\n0 1\n{repair}\n"));
        let (_, after) = output.split_once(complaint).expect(&output);
        assert!(after.starts_with(&format!("Guess {next}")), "{output}");
    }
}

#[test]
fn the_user_can_propose_a_guess_and_list_the_secrets() {
    let output = dialogue("--slots 2 --range 3", "g 2 2\n1 0\nl\n");
    assert!(output.contains("It makes 2 parts, leaves at most 4 and 3.3 on average"), "{output}");
    assert!(output.contains("Guess #1 is 2 2 (6 possible)"), "{output}");
    assert!(output.contains("Score? 0 2\n2 0\n1 2\n2 1\n"), "{output}");
}

#[test]
fn the_largest_game_starts_at_once() {
    let output = dialogue("--slots 10 --range 16", "1 5\n");
    assert!(output.contains("(29059430400 possible)") && output.contains("(at least "), "{output}");
}

#[test]
fn the_report_ends_with_the_total() {
    let report = run(&format!("{MASTERMIND} --strategy minimax --report"), "");
    assert_eq!((report.status, report.stderr.as_str()), (0, ""));
    assert!(report.stdout.ends_with("5      694\naverage 4.4761\ntotal 5801 worst 5\n"));
    let optimal = run(&format!("{MASTERMIND} --strategy optimal --report"), "");
    assert!(optimal.stdout.contains("total 5625 worst"));
}

#[test]
fn the_tree_is_written_in_the_format_of_its_extension() {
    let folder = tempfile::tempdir().unwrap();
    let tree = Tree::new(Rules::default(), Strategy::Consistent).unwrap();
    let write = |name: &str| {
        let path = folder.path().join(name);
        let flags = ["--strategy", "consistent", "--tree", path.to_str().unwrap()];
        (run_example("codebreaker", &flags, "").status, std::fs::read_to_string(path).ok())
    };
    assert_eq!(write("tree.txt"), (0, Some(tree.to_string())));
    assert_eq!(write("tree.DOT"), (0, Some(tree.graphviz().to_string())));
    assert_eq!(write("tree.strategy"), (0, Some(tree.compact().to_string())));
    assert_eq!(write("missing/tree.txt"), (1, None));
}

#[test]
fn impossible_flags_exit_2_with_the_cause() {
    for (flags, cause) in [
        ("--strategy best", "most-parts"),
        ("--slots 0", "1 to 10 slots"),
        ("--secret-digits repeats --guess-digits distinct", "cannot be found"),
        ("--slots 5 --strategy optimal", "entropy or most-parts"),
        ("--slots 10 --range 16 --report", "more than 2000000 secrets"),
    ] {
        let Run { status, stdout, stderr } = run(flags, "");
        assert_eq!((status, stdout.as_str()), (2, ""));
        assert!(stderr.contains(cause), "{stderr}");
    }
}
