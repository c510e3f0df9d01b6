//! The `connect_four` example.

#[allow(dead_code)]
#[path = "../../examples/games/connect_four.rs"]
mod game;

use threeply::conformance::Conformance;
use threeply::search::{Engine, Limits, Slot};
use threeply::{Game, Outcome, Rng};

use crate::plain::{minimax, near_the_end};
use crate::run_example::run_example;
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
}
