//! The workbench's commands, through the `nim` example. The gauntlet tries them on ten more games.

use std::fs;

use crate::run_example::run_example;
use crate::saving::{scratch, text_of};
use crate::{dialogue, refuses_flags};

const SAVED: &str = include_str!("../fixtures/nim-v1.game");

#[track_caller]
fn nim(flags: &str, input: &str) -> String {
    dialogue("nim", &flags.split_whitespace().collect::<Vec<_>>(), input)
}

#[test]
fn a_person_plays_the_computer_with_hints_and_undo() {
    let output = nim("", "undo\nhint\n4\n1\nu\n 2 \r\nh\nx\n");
    for expected in [
        "| | | | | | | | | | (10)\n\nMoves: 1, 2, 3\nX, your move: *** There is no move to take back.",
        "X, your move: Hint: 2\nX, your move: *** Sorry, that is not one of the legal moves.",
        "O plays 1.\n\n| | | | | | | | (8)",
    ] {
        assert!(output.contains(expected), "{output}");
    }
    assert_eq!(output.matches("(10)").count(), 2);
    assert!(nim("play human human", "3\n3\n3\n1\n").ends_with("*** O wins. ***\n"));
}

#[test]
fn a_saved_game_of_version_1_opens_and_is_written_back_the_same() {
    let (_folder, path) = scratch();
    let untidy = format!("\u{feff}# Notes\r\n\r\n{}", SAVED.to_uppercase().replace('\n', " \r\n"));
    for text in [&untidy, SAVED] {
        fs::write(&path, text).unwrap();
        assert!(nim(&format!("--load {path} --save {path}"), "").contains("| (9)\n"));
    }
    assert_eq!(text_of(&path), SAVED);
    nim(&format!("--load {path} --save {path}"), "undo\n");
    assert!(text_of(&path).ends_with("moves:\n"));
}

#[test]
fn a_saved_game_that_does_not_fit_is_refused_with_the_cause() {
    let (_folder, path) = scratch();
    for (from, to, cause) in [
        ("game 1", "game 2", "line 1: the record has version 2"),
        ("Nim", "Go", "a game of \"Go\", not \"Nim\""),
        ("twelve", "eleven", "only standard and twelve"),
        ("twelve", "standard", "no longer starts as it did"),
        ("seed: 1\n", "", "line 4: expected 'seed:'"),
        ("2. 2", "2. 4", "line 10: move 2: that is not one of the legal moves"),
    ] {
        fs::write(&path, SAVED.replace(from, to)).unwrap();
        let run = run_example("nim", &["--load", &path], "");
        assert!(run.status == 1 && run.stderr.contains(cause), "{run:?}");
    }
}

#[test]
fn review_finds_the_move_that_gave_the_win_away() {
    let (_folder, path) = scratch();
    fs::write(&path, SAVED).unwrap();
    let review = nim(&format!("review {path} --report {path}.html"), "");
    assert!(
        review.contains("1 mistake found") && review.contains("Move 2: O plays 2\n"),
        "{review}"
    );
    assert!(review.contains("which is proved. Better is 3.\nWhat follows: X plays 1;"), "{review}");
    assert!(text_of(&format!("{path}.html")).contains("| | (11)</pre>"));
    assert_eq!(run_example("nim", &["review", &path, "--report", &path], "").status, 1);
}

#[test]
fn balance_sets_the_variants_side_by_side() {
    let (_folder, path) = scratch();
    let summary = nim(&format!("balance --games 24 --seed 1 --report {path}"), "");
    assert!(
        summary.contains("standard: X does better than O.\ntwelve: O does better than X."),
        "{summary}"
    );
    let page = text_of(&path);
    assert!(
        page.matches("<svg").count() >= 3 && !page.contains("<script") && !page.contains("NaN")
    );
}

#[test]
fn the_other_commands_give_the_known_answers() {
    assert!(
        nim("solve", "").starts_with(
            "With best play X wins in 5 moves, counting both sides'.\nA best move is 2."
        )
    );
    assert!(nim("solve 2 --variant twelve", "").starts_with("With best play O wins"));
    assert!(nim("check --games 7 --threads 2", "").contains("No law is broken in 7 random games."));
    let sure = nim("match random mcts,nodes=100 --until-sure --opening 0 --seed 1", "");
    assert!(sure.ends_with("mcts,nodes=100 is stronger.\n"), "{sure}");
}

#[test]
fn what_cannot_be_done_is_refused() {
    for (flags, cause) in [
        ("blance", "this game's players are human, random, mcts and engine"),
        ("human human human", "takes 2 of PLAYER, not 3"),
        ("match human random", "a person can only play"),
        ("match random --until-sure", "takes two players"),
        ("balance --seconds 0", "above 0"),
        ("learn --model m", "`Describe`"),
        ("solve 3 4", "move 2 (4)"),
    ] {
        refuses_flags("nim", &flags.split(' ').collect::<Vec<_>>(), cause);
    }
}
