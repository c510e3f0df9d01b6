//! Text, as the library writes it and as people type it.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use rand::RngExt;
use threeply::bulls_cows::Digits::{Distinct, Repeats};
use threeply::bulls_cows::{
    BullsCows, Code, CodeError, Feedback, Move, ParseError, Rules, RulesError, Score,
};
use threeply::{Game, Rng, Solo};

use super::{CASES, any_rules, code};
use crate::common::seeded::for_seeds;

fn round_trips<T: Display + FromStr<Err: Debug> + Debug + PartialEq>(value: T) {
    assert_eq!(value.to_string().parse::<T>().unwrap(), value);
}

/// Whatever is accepted must be written in a form that means the same.
fn reads_safely<T: Display + FromStr<Err: Debug> + Debug + PartialEq>(text: &str) {
    text.parse::<T>().into_iter().for_each(round_trips);
}

#[test]
fn everything_round_trips() {
    for_seeds(CASES, |rng| {
        let rules = any_rules(rng);
        let mut game = BullsCows::start(&rules, rng);
        let guess = BullsCows::random_move(&game.view(Solo), rng).unwrap();
        let mv = if rng.random() { Move::GiveUp } else { guess };
        round_trips(rules);
        round_trips(game.secret());
        round_trips(mv);
        assert_eq!(rules.parse_move(&mv.to_string()), Ok(mv));
        round_trips(game.play(mv).unwrap());
        round_trips(game);
    });
}

/// A number, a separator, any character, or a word of the notation.
fn any_token(rng: &mut Rng) -> String {
    let words = ["a", "b", "give", "up", "solution", "was", "bulls", "cows", "slots"];
    match rng.random_range(0..3 + words.len()) {
        0 => (0..rng.random_range(1..=3)).map(|_| rng.random_range('0'..='9')).collect(),
        1 => rng.pick(" ,;:[]-".chars()).unwrap().into(),
        2 if rng.random() => rng.random_range(' '..='~').into(),
        2 => rng.random::<char>().into(),
        word => words[word - 3].into(),
    }
}

#[test]
fn no_text_panics() {
    for_seeds(CASES, |rng| {
        let rules = any_rules(rng);
        let text: String = (0..rng.random_range(0..=12)).map(|_| any_token(rng)).collect();
        reads_safely::<Move>(&text);
        reads_safely::<Feedback>(&text);
        reads_safely::<Rules>(&text);
        reads_safely::<BullsCows>(&format!("{rules}; secret {text}; won"));
        if let Ok(mv) = rules.parse_move(&text) {
            assert!(BullsCows::start(&rules, &mut Rng::new(0)).play(mv).is_ok());
        }
    });
}

#[test]
fn guesses_as_people_type_them() {
    let guess = Move::Guess(Code::new(&[0, 6, 7, 5]).unwrap());
    for text in ["0 6 7 5", "0, 6, 7, 5", "0675", "\u{feff} 0\t6,7  05\r\n", "[0, 6, 7, 5]"] {
        assert_eq!(Rules::default().parse_move(text), Ok(guess), "{text:?}");
    }
    for text in ["-1", "1 2 -3 4", "junk,-7", "-99999999999999999999999", "\u{2212}1", "Give Up"] {
        assert_eq!(Rules::default().parse_move(text), Ok(Move::GiveUp), "{text:?}");
    }
}

#[test]
fn a_bad_guess_names_its_cause() {
    for (text, message) in [
        (" ,", "no values are given"),
        ("12a4", "'a' is not a digit"),
        ("1-2-3-4", "'-' is not a digit"),
        ("-0", "'-' is not a digit"),
        ("-", "'-' is not a digit"),
        ("1 2 3 \u{1b}", "character U+001B is not a digit"),
        ("7", "a code has 4 values, not 1"),
        ("12 34", "a code has 4 values, not 2"),
        ("012345678901", "a code has 4 values, not 12"),
        ("1 2 3 10", "a value is out of range: use 0 to 9"),
        ("1 2 3 256", "a value is out of range: use 0 to 9"),
    ] {
        assert_eq!(Rules::default().parse_move(text).unwrap_err().to_string(), message);
    }
    assert_eq!(Rules::default().parse_secret("1123"), Err(CodeError::Repeated(1)));
}

#[test]
fn values_of_two_digits_are_never_split() {
    let wide = Rules::new(2, 16, Distinct, Repeats).unwrap();
    assert_eq!(wide.parse_move("12"), Err(CodeError::NeedsSeparators));
    assert_eq!(wide.parse_secret("12 0"), Code::new(&[12, 0]));
    let lone = Rules::new(1, 16, Distinct, Repeats).unwrap();
    assert_eq!(lone.parse_secret("12"), Code::new(&[12]));
    assert_eq!(code("[12]"), Code::new(&[12]).unwrap());
}

#[test]
fn scores_as_people_type_them() {
    let bare = "1 2|1,2|1-2|1 - 2|1\u{2013}2|1/2|1:2|1+2|(1, 2)";
    let lettered = "1A2B| 1a 2b\r|2B1A|1A-2B|1b2c|2C1B|1B/2W|b=1; c=2|1 bull 2 b";
    let worded = "BULLS 1 COWS 2|cows: 2, bulls: 1|1 black 2 white|2 white pegs and 1 red peg";
    for text in [bare, lettered, worded].iter().flat_map(|texts| texts.split('|')) {
        assert_eq!(text.parse(), Ok(Score::new(1, 2)), "{text:?}");
    }
    for text in [
        "", "12", "1 2 3", "1A2A", "1b2b", "1c2w", "1-2-3", "1-", "1A", "-1 2", "1 256", "1.0 2",
        "one two",
    ] {
        assert_eq!(text.parse::<Score>(), Err(ParseError::NotAScore), "{text:?}");
    }
}

#[test]
fn an_impossible_position_is_refused() {
    let good = "slots 4, range 10, secrets distinct, guesses repeats; secret 3 6 7 5; playing";
    assert_eq!(BullsCows::new(Rules::default(), code("3675")).unwrap().to_string(), good);
    for (from, to, error) in [
        ("slots 4", "slots 0", ParseError::Rules(RulesError::Slots(0))),
        ("range 10, ", "", ParseError::NotRules),
        ("distinct", "unique", ParseError::NotDigits),
        ("7 5", "7 7", ParseError::Secret(CodeError::Repeated(7))),
        ("playing", "drawn", ParseError::NotAPosition),
    ] {
        assert_eq!(good.replace(from, to).parse::<BullsCows>(), Err(error));
    }
}
