use threeply::bulls_cows::{BullsCows, Code, Rules};
use threeply::{Game, Rng};

use crate::{dialogue, refuses_flags};

const HELP: &str = "Need help (0/1)? ";
const AGAIN: &str = "Play again (0/1)? ";
const SECRET: &[&str] = &["--secret", "3675"];

fn table(guess: &str, minimum: &str, sum: u8) -> String {
    [
        "          index: 0 1 2 3 4 5 6 7 8 9",
        "                --------------------",
        " soln frequency: 0 0 0 1 0 1 1 1 0 0",
        &format!("guess frequency: {guess}"),
        &format!("        minimum: {minimum}"),
        &format!("    sum minimum: {sum}\n"),
    ]
    .join("\n")
}

fn after<'a>(output: &'a str, label: &'a str) -> impl Iterator<Item = &'a str> {
    output.lines().filter_map(move |line| Some(line.split_once(label)?.1))
}

#[test]
fn the_sample_game() {
    let flags = ["--secret", "3675", "--show-solution", "--debug"];
    let expected = [
        "Need help (0/1)? Actual solution: 3 6 7 5\nGuess #1? ",
        &table("0 1 1 2 0 0 0 0 0 0", "0 0 0 1 0 0 0 0 0 0", 1),
        "Bulls: 1, cows: 0\nGuess #2? ",
        &table("0 1 1 1 1 0 0 0 0 0", "0 0 0 1 0 0 0 0 0 0", 1),
        "Bulls: 0, cows: 1\nGuess #3? ",
        &table("0 0 0 1 0 1 1 1 0 0", "0 0 0 1 0 1 1 1 0 0", 4),
        "Bulls: 4, cows: 0\nCongratulations!\nPlay again (0/1)? ",
    ];
    assert_eq!(dialogue("bulls", &flags, "0\n3 3 2 1\n2 3 1 4\n3 6 7 5\n0\n"), expected.concat());
}

#[test]
fn every_spelling_of_a_guess_is_read() {
    for guess in ["0 6 7 5", "0, 6, 7, 5", "0,6,7,5", "0675", " 0\t6  7 5 "] {
        assert_eq!(
            dialogue("bulls", &["--secret", "0675"], format!("0\n{guess}\n0\n")),
            format!("{HELP}Guess #1? Bulls: 4, cows: 0\nCongratulations!\n{AGAIN}")
        );
    }
}

#[test]
fn any_negative_number_gives_up() {
    for line in ["-1", "1 2 -3 4", "1 -99999999999999999999999"] {
        assert_eq!(
            dialogue("bulls", SECRET, format!("0\n{line}\n0\n")),
            format!("{HELP}Guess #1? Too bad! Solution was 3 6 7 5\n{AGAIN}")
        );
    }
}

#[test]
fn a_bad_guess_is_explained_and_keeps_its_number() {
    let cases: [(&[&str], &[u8], &str); 8] = [
        (&[], b"1 2 x 4", "'x' is not a digit"),
        (&[], b"123", "a code has 4 values, not 3"),
        (&[], b"1 2 3 4 5", "a code has 4 values, not 5"),
        (&[], b"1 2 3 99999999999999999999", "a value is out of range: use 0 to 9"),
        (&[], b"\xff", "the line is not UTF-8 text"),
        (&[], &[b'1'; 5000], "the line is longer than 4096 bytes"),
        (&["--range", "12"], b"1234", "put spaces or commas between the values"),
        (&["--guess-digits", "distinct"], b"1123", "1 is repeated, but values must be distinct"),
    ];
    for (flags, line, cause) in cases {
        assert_eq!(
            dialogue("bulls", flags, [b"0\n", line, b"\n\n"].concat()),
            format!("{HELP}Guess #1? *** Invalid guess: {cause}.\nGuess #1? Guess #1? \n")
        );
    }
}

#[test]
fn questions_take_digits_and_words_and_ask_again_otherwise() {
    for (yes, no) in [("1", "0"), ("y", "N"), ("YES", "no")] {
        let output = dialogue("bulls", SECRET, format!("2\n{no}\n-1\nmaybe\n{yes}\n-1\n{no}\n1\n"));
        let counts =
            [HELP, "Please answer", "Guess #1? ", AGAIN].map(|s| output.matches(s).count());
        assert_eq!(counts, [2, 2, 2, 3], "{output}");
        assert!(output.ends_with(AGAIN));
    }
}

#[test]
fn input_may_end_at_any_prompt() {
    for (input, prompt) in [("", HELP), ("0\n", "Guess #1? "), ("0\n3675\n", AGAIN)] {
        assert!(dialogue("bulls", SECRET, input).ends_with(&format!("{prompt}\n")));
    }
}

#[test]
fn the_seed_fixes_every_secret_and_the_secret_flag_only_the_first() {
    let mut rng = Rng::new(7);
    let [first, second] = [(); 2].map(|()| BullsCows::start(&Rules::default(), &mut rng).secret());
    let secrets = |flags: &[&str]| -> Vec<Code> {
        let output = dialogue("bulls", flags, "0\n-1\n1\n-1\n0\n");
        after(&output, "Solution was ").map(|code| code.parse().unwrap()).collect()
    };
    assert_eq!(secrets(&["--seed", "7"]), [first, second]);
    assert_eq!(secrets(&["--seed", "7", "--secret", "3675"]), ["3675".parse().unwrap(), first]);
    assert_ne!(secrets(&["--slots", "10"]), secrets(&["--slots", "10"]));
}

#[test]
fn help_fits_the_size_and_its_example_is_scored_truly() {
    for (slots, range) in [(4, 10), (1, 1), (1, 16), (2, 2), (3, 3), (10, 16)] {
        let flags = ["--slots", &slots.to_string(), "--range", &range.to_string()];
        let output = dialogue("bulls", &flags, "1\n-1\n1\n");
        assert!(output.contains(&format!("{slots} value")), "{output}");
        assert!(output.contains(&format!("from 0 to {}", range - 1)), "{output}");
        let code = |label| after(&output, label).next().unwrap().parse::<Code>().unwrap();
        let (secret, guess) = (code("secret: "), code("guess:  "));
        assert_eq!((secret.slots(), guess.slots()), (slots, slots));
        assert!(after(&output, "answer: ").eq([secret.score(guess).to_string()]), "{output}");
    }
}

#[test]
fn mastermind_secrets_may_repeat() {
    let flags = ["--range", "6", "--secret-digits", "repeats", "--secret", "1123"];
    assert!(dialogue("bulls", &flags, "0\n0111\n").contains("Bulls: 1, cows: 1\n"));
}

#[test]
fn a_hint_counts_the_secrets_left_and_costs_no_guess() {
    let output = dialogue("bulls", SECRET, "0\nh\n0124\nH\n3657\n3567\n3765\n3756\nh\n");
    let hints: Vec<&str> = after(&output, "? Hint: try ").collect();
    assert!(hints[0].ends_with(" (5040 secrets left)"), "{output}");
    assert!(hints[1].ends_with(" (360 secrets left)"), "{output}");
    assert_eq!(hints[2], "3 6 7 5 (1 secret left)");
    assert!(output.ends_with("Guess #6? \n"));
}

#[test]
fn the_largest_game_still_gets_a_hint() {
    let output = dialogue("bulls", &["--slots", "10", "--range", "16"], "0\nh\n");
    assert!(output.contains("Hint: try "), "{output}");
}

#[test]
fn the_adversary_dodges_for_as_long_as_it_can() {
    let output =
        dialogue("bulls", &["--adversary", "--slots", "1", "--range", "3"], "0\n1\n0\n2\n0");
    assert!(after(&output, "Bulls: ").eq(["0, cows: 0", "0, cows: 0", "1, cows: 0"]));
    assert!(output.ends_with(&format!("Congratulations!\n{AGAIN}")));
}

#[test]
fn bad_flags_are_refused() {
    refuses_flags("bulls", &["--slots", "0"], "1 to 10 slots, not 0");
    refuses_flags("bulls", &["--slots", "5", "--range", "4"], "5 slots need 5 distinct values");
    refuses_flags("bulls", &["--range", "17"], "1 to 16, not 17");
    refuses_flags("bulls", &["--secret", "1123"], "--secret: 1 is repeated");
    refuses_flags("bulls", &["--secret", "123"], "4 values, not 3");
    refuses_flags("bulls", &["--secret-digits", "some"], "'distinct' or 'repeats'");
    refuses_flags("bulls", &["--seed", "x"], "invalid digit");
    refuses_flags("bulls", &["--adversary", "--secret", "3675"], "cannot be used with");
    refuses_flags("bulls", &["--adversary", "--show-solution"], "cannot be used with");
    refuses_flags("bulls", &["--adversary", "--slots", "10", "--range", "16"], "secrets");
    refuses_flags("bulls", &["--load", "game", "--slots", "3"], "cannot be used with");
}
