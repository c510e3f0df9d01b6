//! The `connect_four` example.

#[allow(dead_code)]
#[path = "../../examples/games/connect_four.rs"]
mod game;

use threeply::conformance::Conformance;
use threeply::search::{Engine, Limits, Slot};
use threeply::{Adversarial, Game, Outcome, Rng};

use crate::plain::{after, minimax, near_the_end};
use crate::run_example::run_example;
use crate::solve::score;
use game::{Column, ConnectFour};

#[test]
fn it_keeps_the_laws() {
    Conformance::<ConnectFour>::new(())
        .also_try([0, 1, 7, 8].map(Column))
        .check_adversarial()
        .unwrap();
}

#[test]
fn a_game_is_won_exactly_when_its_picture_shows_four_in_a_line() {
    let mut rng = Rng::new(1);
    for _ in 0..200 {
        let mut game = ConnectFour::EMPTY;
        while let Some(column) = ConnectFour::random_move(&game, &mut rng) {
            game.play(column).unwrap();
            let picture = game.to_string();
            let rows: Vec<Vec<_>> =
                picture.lines().map(|row| row.split_whitespace().collect()).collect();
            let at =
                |row: isize, column: isize| rows.get(row as usize)?.get(column as usize).copied();
            let mut starts = (0..6).flat_map(|row| (0..7).map(move |column| (row, column)));
            let owner = starts.find_map(|(row, column)| {
                let disc = at(row, column).filter(|&disc| disc != ".")?;
                let four = |(down, right): (isize, isize)| {
                    (1..4).all(|i| at(row + i * down, column + i * right) == Some(disc))
                };
                [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().any(four).then(|| disc.to_string())
            });
            let winner = game.status().outcome().and_then(Outcome::winner);
            assert_eq!(winner.map(|side| side.to_string()), owner, "\n{picture}");
        }
    }
}

#[test]
fn endings_are_solved_as_plain_minimax_solves_them() {
    let mut engine = Engine::with_table(ConnectFour::threats, vec![Slot::EMPTY; 1024]);
    let games = (0..).map(|seed| near_the_end::<ConnectFour>(&(), seed, seed as usize % 8));
    for game in games.filter(|game| game.discs() >= 32).take(150) {
        let report = engine.analyze(&game, Limits::new(), |_| {}).unwrap();
        assert_eq!(report.score(), minimax(&game, &ConnectFour::threats, 10), "\n{game}");
    }
}

/// `analyze` uses none of the hints, so it checks them far beyond the reach of plain minimax.
#[test]
fn the_hints_change_no_result() {
    let mut engine = Engine::with_table(ConnectFour::threats, vec![Slot::EMPTY; 4096]);
    let mut rng = Rng::new(1);
    let mut safe_game = |discs| {
        let step = |game: ConnectFour, _| {
            let column = rng.choose(game.safe_moves()).filter(|_| game.winning_move().is_none())?;
            Some(after(&game, column))
        };
        (0..discs).try_fold(ConnectFour::EMPTY, step)
    };
    for game in (24..40).cycle().filter_map(&mut safe_game).take(400) {
        let expected = engine.analyze(&game, Limits::new(), |_| {}).unwrap().score();
        let solution = engine.solve(&game, Limits::new()).unwrap();
        assert_eq!(score(&game, &solution), expected, "\n{game}");
    }
}

#[test]
fn solve_prints_the_same_score_however_the_columns_are_written() {
    let input = "44553\n4 4 5 5 3\n4,4, 5,5,3\n44553 2\n44553\t-18 7 7\n4 4 5 5 3 note\n4 4\n44 553\n4 4 553";
    let run = run_example("connect_four", &["--solve", "--threads", "2"], input);
    assert_eq!(run.stdout, "-18\n".repeat(6) + &"error\n".repeat(3));
    assert!(run.stderr.contains("7: 4 could be a move or a score; write 44 or 4 alone"));
    assert_eq!(run.stderr.matches("all together").count(), 2);
}

#[test]
fn solve_prints_a_score_for_each_line() {
    // X wins with its fourth disc of 21: at once, and then after any move of O's.
    let run = run_example(
        "connect_four",
        &["--solve"],
        "121212 ignored\r\n\n44553\n1111111\n48\n1212121",
    );
    assert_eq!((run.status, run.stdout.as_str()), (1, "18\n\n-18\nerror\nerror\nerror\n"));
    let causes = [
        "4: move 7: that column is full",
        "5: move 2: the columns are 1 to 7",
        "6: the game is over",
    ];
    assert!(causes.iter().all(|cause| run.stderr.contains(cause)), "{}", run.stderr);
}

#[test]
fn the_computer_beats_careless_play() {
    let input = "8\nfour\n".to_string() + &"1\n1\n1\n7\n7\n7\n2\n6\n".repeat(6);
    let run = run_example("connect_four", &["--level", "normal", "--seed", "1"], input);
    assert_eq!(run.stdout.matches("*** Sorry, the columns are 1 to 7.").count(), 2);
    assert!(run.status == 0 && run.stdout.ends_with("*** O wins. ***\n"), "{}", run.stdout);
    assert_eq!(run_example("connect_four", &[], "x\n1\n").stdout.matches("plays").count(), 0);
    let run = run_example("connect_four", &["--strength", "1"], "help\n?\nquit\n1\n");
    assert_eq!(run.stdout.matches("Enter a column from 1 to 7").count(), 2);
    assert!(run.status == 0 && !run.stdout.contains("plays"));
}
