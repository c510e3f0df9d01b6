//! The prover, its proofs and the player that follows them.

#[path = "../common/mod.rs"]
mod common;
#[path = "../run_example/mod.rs"]
mod run_example;

mod console;
mod graph;
mod newton;
#[cfg(feature = "newton-book")]
mod perfect;
mod proofs;
mod soundness;
mod tablebase;
mod threads;
mod wide;

use threeply::Adversarial;
use threeply::Limits;
use threeply::search::Evaluator;
use threeply::solver::{Prover, Report};

/// X wins this on five rows in 17 plies.
const WIN_IN_17: &str = "2 4 2 4 4 4 3 r3 5 3 r2 5 3 r5 4 3";

fn position(rows: u8, moves: &str) -> threeply::Newton {
    threeply::Newton::from_moves(threeply::newton::Rules::new(rows).unwrap(), moves).unwrap()
}

fn prove<G: Adversarial>(
    prover: &mut Prover<G, impl Evaluator<G>>,
    game: &G,
    nodes: u64,
) -> Report<G::Move> {
    prover.prove_within(game, Limits::new().nodes(nodes), |_| {}).expect("the game is not over")
}
