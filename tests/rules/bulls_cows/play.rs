//! Rules, scores and moves.

use threeply::bulls_cows::Digits::{Distinct, Repeats};
use threeply::bulls_cows::{
    BullsCows, Code, CodeError, Feedback, Move, MoveError, Rules, RulesError, Score,
};
use threeply::{Game, Outcome, Rng, Solo, Status};

use super::{CASES, any_rules, code};
use crate::common::seeded::for_seeds;

/// Crosses out the bulls, and then one slot of the secret for each cow.
fn plain_score(secret: Code, guess: Code) -> Score {
    let others = secret.values().zip(guess.values()).filter(|(a, b)| a != b);
    let (mut unused, guessed): (Vec<u8>, Vec<u8>) = others.unzip();
    let bulls = secret.slots() - unused.len() as u8;
    let mut cows = 0;
    for value in guessed {
        if let Some(index) = unused.iter().position(|&other| other == value) {
            unused.remove(index);
            cows += 1;
        }
    }
    Score::new(bulls, cows)
}

#[test]
fn scores_and_breakdowns_agree_with_a_plain_scorer() {
    for_seeds(CASES, |rng| {
        let mut game = BullsCows::start(&any_rules(rng), rng);
        let Some(Move::Guess(guess)) = BullsCows::random_move(&game.view(Solo), rng) else {
            panic!("a new game has a guess");
        };
        let score = plain_score(game.secret(), guess);
        assert_eq!(game.breakdown(guess).unwrap().matches(), score.bulls() + score.cows());
        assert_eq!(guess.score(game.secret()), score);
        assert_eq!(game.play(Move::Guess(guess)), Ok(Feedback::Scored(score)));
        assert_eq!(game.status().is_over(), guess == game.secret());
    });
}

#[test]
fn known_scores() {
    for (secret, guess, bulls, cows) in [
        ("3145", "3254", 1, 2),
        ("3675", "3321", 1, 0),
        ("3675", "2314", 0, 1),
        ("1234", "1122", 1, 1),
        ("1807", "7810", 1, 3),
        ("4271", "1234", 1, 2),
        ("1123", "0111", 1, 1),
        ("1122", "1112", 3, 0),
        ("100", "10", 2, 0),
    ] {
        assert_eq!(code(secret).score(code(guess)), Score::new(bulls, cows), "{secret} {guess}");
    }
}

#[test]
fn impossible_rules_are_refused_with_the_reason() {
    assert_eq!(Rules::new(0, 10, Distinct, Repeats), Err(RulesError::Slots(0)));
    assert_eq!(Rules::new(11, 16, Distinct, Repeats), Err(RulesError::Slots(11)));
    assert_eq!(Rules::new(4, 0, Repeats, Repeats), Err(RulesError::Range(0)));
    assert_eq!(Rules::new(4, 17, Repeats, Repeats), Err(RulesError::Range(17)));
    let too_few = RulesError::TooFewValues { slots: 5, range: 4 };
    assert_eq!(Rules::new(5, 4, Distinct, Repeats), Err(too_few));
    assert_eq!(Rules::new(4, 6, Repeats, Distinct), Err(RulesError::Unguessable));
    assert_eq!(Rules::new(10, 10, Distinct, Distinct).map(Rules::secret_count), Ok(3_628_800));
    assert_eq!(Rules::new(10, 16, Repeats, Repeats).map(Rules::secret_count), Ok(1 << 40));
}

#[test]
fn an_illegal_code_is_refused_and_changes_nothing() {
    let rules = Rules::new(4, 6, Distinct, Distinct).unwrap();
    let start = BullsCows::new(rules, code("0123")).unwrap();
    for (text, cause) in [
        ("012", CodeError::Count { expected: 4, found: 3 }),
        ("0126", CodeError::OutOfRange { range: 6 }),
        ("0121", CodeError::Repeated(1)),
    ] {
        let mut game = start;
        assert_eq!(game.play(Move::Guess(code(text))), Err(MoveError::Guess(cause)));
        assert_eq!(game, start);
        assert_eq!(game.breakdown(code(text)), Err(cause));
        assert_eq!(BullsCows::new(rules, code(text)), Err(cause));
    }
    assert_eq!(Code::new(&[]), Err(CodeError::Empty));
    assert_eq!(Code::new(&[0; 11]), Err(CodeError::TooLong));
    assert_eq!(Code::new(&[16]), Err(CodeError::OutOfRange { range: 16 }));
}

#[test]
fn giving_up_reveals_the_secret_and_ends_the_game() {
    let mut game = BullsCows::new(Rules::default(), code("3675")).unwrap();
    assert_eq!(game.play(Move::GiveUp), Ok(Feedback::Revealed(code("3675"))));
    assert_eq!(game.status(), Status::Over(Outcome::Loss(Solo)));
    assert_eq!(game.play(Move::Guess(code("3675"))), Err(MoveError::GameOver));
    assert_eq!(BullsCows::random_move(&game.view(Solo), &mut Rng::new(0)), None);
}

#[test]
fn the_view_and_debug_do_not_depend_on_the_secret() {
    let [a, b] = ["3675", "0129"].map(|text| BullsCows::new(Rules::default(), code(text)).unwrap());
    assert_eq!(a.view(Solo), b.view(Solo));
    assert_eq!(format!("{a:#?}"), format!("{b:#?}"));
}

#[test]
fn the_breakdown_draws_the_table() {
    let game = BullsCows::new(Rules::default(), code("3675")).unwrap();
    let table = "          index: 0 1 2 3 4 5 6 7 8 9
                --------------------
 soln frequency: 0 0 0 1 0 1 1 1 0 0
guess frequency: 0 1 1 2 0 0 0 0 0 0
        minimum: 0 0 0 1 0 0 0 0 0 0
    sum minimum: 1";
    assert_eq!(game.breakdown(code("3321")).unwrap().to_string(), table);
}
