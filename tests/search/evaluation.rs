//! Newton's evaluator and its weights.

use rand::RngExt;
use threeply::newton::{Heuristic, Rules};
use threeply::search::Evaluator;
use threeply::{Game, Newton};

use crate::common::bitboards::bitboards;
use crate::common::grid::Grid;
use crate::common::seeded::for_seeds;
use crate::common::{cases, grid_evaluation};
use crate::plain::near_the_end;
use crate::run_example::run_example;

#[test]
fn it_equals_the_plain_version() {
    for_seeds(2000, |rng| {
        let (seed, rows, back) = (rng.random(), rng.random_range(1..=8), rng.random_range(0..20));
        let game: Newton = near_the_end(&Rules::new(rows).unwrap(), seed, back);
        assert_eq!(Heuristic.evaluate(&game), grid_evaluation::evaluate(&Grid::of(&game)));
    });
}

#[test]
fn the_tuner_sees_the_real_pieces() {
    for_seeds(2000, |rng| {
        let (seed, back) = (rng.random(), rng.random_range(0..20));
        let game: Newton = near_the_end(&Rules::default(), seed, back);
        let (grid, mover) = (Grid::of(&game), game.status().turn().unwrap());
        let bits = |side| {
            (0..40)
                .filter(|bit| grid.at((bit / 8, bit % 8)) == Some(side))
                .map(|bit| 1 << bit)
                .sum()
        };
        assert_eq!(bitboards(&game), [mover, mover.opponent()].map::<_, u64>(bits));
    });
}

/// The weights were learnt by self-play alone, so exact results are an independent check.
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
    assert!(right * 4 > decided * 3, "{right} of {decided}");
}

#[test]
#[ignore = "a minute: cargo test --release --test search -- --ignored"]
fn the_tuner_reproduces_the_weights() {
    let weights = include_str!("../../src/newton/players/heuristic/weights.rs");
    assert_eq!(run_example("newton_tune", &[], "").stdout, weights);
}
