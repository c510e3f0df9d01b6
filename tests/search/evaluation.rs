//! Newton's evaluator and its weights.

use rand::RngExt;
use threeply::Newton;
use threeply::newton::{Heuristic, Rules};
use threeply::search::Evaluator;

use crate::common::grid::Grid;
use crate::common::seeded::for_seeds;
use crate::common::{cases, grid_evaluation};
use crate::plain::near_the_end;
use crate::run_example::{example, run_example};

#[test]
fn it_equals_the_plain_version() {
    for_seeds(2000, |rng| {
        let (seed, rows, back) = (rng.random(), rng.random_range(1..=8), rng.random_range(0..20));
        let game: Newton = near_the_end(&Rules::new(rows).unwrap(), seed, back);
        assert_eq!(Heuristic.evaluate(&game), grid_evaluation::evaluate(&Grid::of(&game)));
    });
}

/// The weights were learnt by self-play alone, so exact results are an independent check.
/// `docs/learning.md` claims this share.
#[test]
fn its_sign_mostly_names_the_true_winner() {
    let (mut right, mut decided) = (0, 0);
    for case in cases::read("newton-exact.tsv") {
        let game = Newton::from_moves(Rules::new(case.parse("rows")).unwrap(), &case["moves"]);
        if &case["rows"] != "4" && &case["result"] != "draw" {
            let ahead = Heuristic.evaluate(&game.unwrap()).get() > 0;
            right += u32::from(ahead == (&case["result"] == "win"));
            decided += 1;
        }
    }
    println!("{right} of {decided}");
    assert!(right * 100 >= decided * 93, "{right} of {decided}");
}

#[test]
fn the_tuner_names_an_empty_run_and_a_closed_output() {
    for flag in ["--games", "--generations"] {
        let run = run_example("newton_tune", &[flag, "0"], "");
        assert!(run.status == 2 && run.stderr.contains(flag), "{run:?}");
    }
    let flags = ["--generations", "1", "--games", "300", "--depth", "1"];
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let closed = example("newton_tune").args(flags).stdout(writer).output().unwrap();
    assert_eq!(closed.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&closed.stderr).contains("cannot print the weights"));
}
