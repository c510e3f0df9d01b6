//! The time to solve Connect Four positions, beside the `minimax` crate on the same game code.
//!
//! `cargo bench --bench connect_four -- FILE...` reads files of Pascal Pons's benchmark, in which a
//! line is the columns played and the mover's score. Every score of ours must match. The peer does
//! not report how far off a win is, so only its winner is checked. It gets the safe moves, but has no
//! way to use `soonest_win`.

#[allow(dead_code)]
#[path = "../examples/games/connect_four.rs"]
mod game;
mod support;

use std::time::{Duration, Instant};

use minimax::{IterativeSearch, Strategy};
use threeply::search::{Engine, Limits};

use game::{ConnectFour, benchmark_score};
use support::{peer, table};

const RUNS: usize = 5;

fn read(path: &str) -> Vec<(ConnectFour, i32)> {
    let text = std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let case = |line: &str| {
        let (moves, score) = line.split_once(' ')?;
        Some((ConnectFour::from_moves(moves).ok()?, score.trim().parse().ok()?))
    };
    text.lines()
        .map(|line| case(line).unwrap_or_else(|| panic!("{path}: bad line {line:?}")))
        .collect()
}

fn ours(cases: &[(ConnectFour, i32)]) -> Duration {
    let mut engine = Engine::with_table(ConnectFour::threats, table());
    let start = Instant::now();
    for (game, expected) in cases {
        let solution = engine.solve(game, Limits::new()).unwrap();
        assert_eq!(benchmark_score(game, &solution), *expected, "\n{game}");
    }
    start.elapsed()
}

fn theirs(cases: &[(ConnectFour, i32)]) -> Duration {
    let mut searcher = IterativeSearch::new(
        peer::Judge::<_, _, true>::new(ConnectFour::threats),
        peer::options().with_double_step_increment(),
    );
    let start = Instant::now();
    for (game, expected) in cases {
        searcher.set_max_depth(42 - game.discs() as u8);
        searcher.choose_move(&peer::Position::new(game)).unwrap();
        assert_eq!(i32::from(searcher.root_value().signum()), expected.signum(), "\n{game}");
    }
    start.elapsed()
}

fn main() {
    let paths: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    // A bare `cargo bench`, or one that filters by name, has no files to give.
    if !paths.iter().any(|path| std::path::Path::new(path).exists()) {
        println!(
            "connect_four: skipped; give it files: cargo bench --bench connect_four -- FILE..."
        );
        return;
    }
    for path in paths {
        let cases = read(&path);
        let runs: [_; RUNS] = std::array::from_fn(|_| [ours(&cases), theirs(&cases)]);
        let [ours, theirs] = [0, 1].map(|who| runs.iter().map(|run| run[who]).min().unwrap());
        println!(
            "{path}: all {} scores match; threeply {ours:.1?}, minimax {theirs:.1?} ({:.1} times as long)",
            cases.len(),
            theirs.div_duration_f64(ours),
        );
    }
}
