//! The stored forms of the `serde` feature: `cargo test -p threeply-serde-tests`.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use threeply::bulls_cows::{self, BullsCows, Code, Digits, Feedback, Score};
use threeply::codebreaker::AdversaryRules;
use threeply::record::Record;
use threeply::search::{Level, Strength};
use threeply::{Dice, Newton, Outcome, Side, Solo, Status, newton};

const NEWTON: &str = include_str!("../fixtures/newton-v1.txt");
const BULLS: &str = include_str!("../fixtures/bulls-and-cows-v1.txt");
const NEWTON_JSON: &str = include_str!("../fixtures/newton-v1.json");
const BULLS_JSON: &str = include_str!("../fixtures/bulls-and-cows-v1.json");

#[track_caller]
fn is_frozen_as<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json.trim_end());
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
    assert_eq!(serde_json::from_reader::<_, T>(json.as_bytes()).unwrap(), value);
    let bytes = postcard::to_allocvec(&value).unwrap();
    assert_eq!(postcard::from_bytes::<T>(&bytes).unwrap(), value);
}

#[track_caller]
fn is_refused<T: DeserializeOwned + Debug>(json: &str, cause: &str) {
    let message = serde_json::from_str::<T>(json).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn every_form_is_frozen() {
    let rows = newton::Rules::new(2).unwrap();
    is_frozen_as(rows, r#""rows 2""#);
    is_frozen_as(newton::Move::Rotate(newton::Column::Two), r#""r2""#);
    is_frozen_as(Newton::from_moves(rows, "3").unwrap(), r#""...../..X.. O""#);

    let (rules, code) = (bulls_cows::Rules::MASTERMIND, Code::new(&[0, 5, 5, 1]).unwrap());
    is_frozen_as(rules, r#""slots 4, range 6, secrets repeats, guesses repeats""#);
    is_frozen_as(AdversaryRules::new(rules).unwrap(), &serde_json::to_string(&rules).unwrap());
    is_frozen_as(Digits::Distinct, r#""distinct""#);
    is_frozen_as(code, r#""0 5 5 1""#);
    is_frozen_as(Code::new(&[12]).unwrap(), r#""[12]""#);
    is_frozen_as(bulls_cows::Move::Guess(code), r#""0 5 5 1""#);
    is_frozen_as(bulls_cows::Move::GiveUp, r#""give up""#);
    is_frozen_as(Score::new(1, 2), r#""Bulls: 1, cows: 2""#);
    is_frozen_as(Feedback::Revealed(code), r#""Solution was 0 5 5 1""#);
    is_frozen_as(
        BullsCows::new(rules, code).unwrap(),
        r#""slots 4, range 6, secrets repeats, guesses repeats; secret 0 5 5 1; playing""#,
    );

    is_frozen_as::<Record<Newton>>(NEWTON.parse().unwrap(), NEWTON_JSON);
    is_frozen_as::<Record<BullsCows>>(BULLS.parse().unwrap(), BULLS_JSON);
}

#[test]
fn sides_results_levels_and_dice_are_frozen_in_text_and_in_binary() {
    #[track_caller]
    fn frozen<T: Serialize + DeserializeOwned + PartialEq + Debug>(
        value: T,
        json: &str,
        bytes: &[u8],
    ) {
        assert_eq!(postcard::to_allocvec(&value).unwrap(), bytes);
        is_frozen_as(value, json);
    }

    frozen(Side::X, r#""X""#, b"\x01X");
    frozen(Outcome::Win(Side::O), r#"{"win":"O"}"#, b"\x00\x01O");
    frozen(Outcome::Loss(Solo), r#"{"loss":null}"#, b"\x01");
    frozen(Outcome::<Side>::Draw, r#""draw""#, b"\x02");
    frozen(Status::Turn(Side::X), r#"{"turn":"X"}"#, b"\x00\x01X");
    frozen(Status::Over(Outcome::Win(Side::X)), r#"{"over":{"win":"X"}}"#, b"\x01\x00\x01X");
    frozen(Level::Easy, r#""easy""#, b"\x04easy");
    frozen(Level::Normal, r#""normal""#, b"\x06normal");
    frozen(Level::Hard, r#""hard""#, b"\x04hard");
    frozen(Strength::MAX, "10", b"\x0a");
    let dice: Dice = "00000000DEADBEEF".parse().unwrap();
    frozen(dice, r#""00000000deadbeef""#, b"\x1000000000deadbeef");

    is_refused::<Status<Side>>(r#"{"turn":"Z"}"#, "the sides are X and O");
    is_refused::<Level>(r#""expert""#, "easy, normal and hard");
    is_refused::<Strength>("11", "from 1 to 10");
    is_refused::<Dice>(r#""deadbeef""#, "16 hexadecimal digits");
}

#[test]
fn the_binary_form_of_a_record_is_frozen() {
    let bytes = postcard::to_allocvec(&NEWTON.parse::<Record<Newton>>().unwrap()).unwrap();
    assert_eq!(bytes, b"\x01\x06newton\x06rows 8\x06\x013\x012\x012\x02r2\x02r2\x012");
}

#[test]
fn nothing_impossible_loads() {
    is_refused::<newton::Rules>(r#""rows 9""#, "1 to 8 rows");
    is_refused::<newton::Move>(r#""r6""#, "the columns are 1 to 5");
    is_refused::<newton::Move>("3", "a move in Newton as a string");
    is_refused::<Newton>(r#""X..../..... O""#, "nothing under it");
    is_refused::<Code>(r#""1 16""#, "out of range");
    is_refused::<bulls_cows::Rules>(
        r#""slots 4, range 3, secrets distinct, guesses repeats""#,
        "4 distinct values",
    );
    is_refused::<AdversaryRules>(
        r#""slots 9, range 16, secrets distinct, guesses repeats""#,
        "secrets",
    );
    is_refused::<BullsCows>(
        r#""slots 2, range 3, secrets distinct, guesses repeats; secret 1 1; playing""#,
        "1 is repeated",
    );
    is_refused::<Record<Newton>>(BULLS_JSON, "bulls-and-cows");
    is_refused::<Record<Newton>>(&NEWTON_JSON.replace(":1,", ":2,"), "version 2");
    is_refused::<Record<Newton>>(
        &NEWTON_JSON.replace("s 8", "s 2"),
        "move 6 (2): column 2 is full",
    );
}
