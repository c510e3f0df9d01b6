use std::collections::HashSet;

use threeply::newton::{Heuristic, Rules};
use threeply::search::ThreePly;
use threeply::{Newton, Rng};

use crate::newton::{board, game, prompt};
use crate::{dialogue, refuses_flags};

const NAME: &str = "newton_vs_ai";

#[test]
fn the_default_opponent_is_the_seeded_three_ply_search() {
    let after_x = Newton::from_moves(Rules::default(), "3").unwrap();
    for seed in 0..4 {
        let reply = ThreePly::new(Heuristic).choose(&after_x, &mut Rng::new(seed)).unwrap();
        let after_o = Newton::from_moves(Rules::default(), &format!("3 {}", reply.best_move()));
        let expected = [
            board(".....") + &prompt(1),
            board("..X..") + &format!("2. O plays {}\n", reply.best_move()),
            format!("\n{}\n\n{}", after_o.unwrap().picture(), prompt(3)),
        ];
        assert_eq!(game(NAME, &["--seed", &seed.to_string()], "3\nx"), expected.concat());
    }
}

#[test]
fn every_opponent_takes_a_win() {
    let opponents: [&[&str]; 11] = [
        &["--level", "hard", "--threads", "2"],
        &["--strength", "1"],
        &["--strength", "10"],
        &[],
        &["--level", "easy"],
        &["--level", "Normal"],
        &["--level", "hard"],
        &["--depth", "1"],
        &["--time", "0"],
        &["--depth", "4", "--time", "60000"],
        &["--depth", "127", "--time", "18446744073709551615"],
    ];
    for opponent in opponents {
        let output = game(NAME, &[opponent, &["--moves", "r5 1 3 1 4 1 4 1 2"]].concat(), "");
        let ending = board("O..../O..../O..../O..X./OXXX.") + "*** O wins. ***\n";
        assert!(output.ends_with(&format!("10. O plays 1\n{ending}")), "{opponent:?} {output}");
    }
}

#[test]
fn the_person_is_congratulated() {
    let output = game(NAME, &["--moves", "1 3 1 4 1 4 1 2"], "1\n");
    assert!(output.ends_with("\n*** Congratulations X, you just won! ***\n"));
}

#[test]
fn the_computer_can_be_x() {
    let output = dialogue(NAME, &["--computer-first"], "u\nx");
    assert!(output.contains("You are O; the computer is X.") && output.contains("\n1. X plays "));
    assert!(output.ends_with(&(prompt(2) + "*** There is no move to take back.\n" + &prompt(2))));
    let output = game(NAME, &["--computer-first", "--moves", "1 3 1 4 1 4 1 2"], "");
    assert!(output.ends_with("\n*** X wins. ***\n"));
}

#[test]
fn undo_takes_back_the_reply_too() {
    let output = game(NAME, &[], "3\nu\nx");
    assert!(output.ends_with(&(prompt(3) + &board(".....") + &prompt(1))));
}

#[test]
fn only_a_seed_makes_games_repeat() {
    let games = |flags: &[&str]| -> HashSet<String> {
        (0..4).map(|_| game(NAME, flags, "r1\n".repeat(12))).collect()
    };
    assert_eq!(games(&["--level", "easy", "--seed", "5"]).len(), 1);
    assert!(games(&["--level", "easy"]).len() > 1);
}

#[test]
fn bad_flags_are_refused() {
    refuses_flags(NAME, &["--level", "expert"], "easy, normal, hard, perfect");
    refuses_flags(NAME, &["--level", "hard", "--depth", "4"], "cannot be used with");
    refuses_flags(NAME, &["--level", "hard", "--time", "4"], "cannot be used with");
    refuses_flags(NAME, &["--strength", "11"], "from 1 to 10");
    refuses_flags(NAME, &["--strength", "1", "--level", "easy"], "cannot be used with");
    refuses_flags(NAME, &["--threads", "0"], "zero");
    refuses_flags(NAME, &["--depth", "0"], "1..=127");
    refuses_flags(NAME, &["--time", "soon"], "invalid digit");
    #[cfg(not(feature = "newton-book"))]
    refuses_flags(NAME, &["--level", "perfect"], "newton-book");
}

#[cfg(feature = "newton-book")]
#[test]
fn the_perfect_level_plays_either_side_of_a_small_board() {
    let moves = "1\n2\n3\n4\n5\nr1\nr2\nr3\nr4\nr5\n".repeat(3);
    for (side, flag) in [("X", "--computer-first"), ("O", "--computer-second")] {
        let output = game(NAME, &["--level", "perfect", "--rows", "3", flag], &moves);
        assert!(output.contains(&format!("{side} plays")) && !output.contains("Congratulations"));
    }
    refuses_flags(NAME, &["--level", "perfect", "--rows", "5"], "proved");
}
