//! Equilibria of games of bluff.

#[path = "../../../examples/equilibrium/games/mod.rs"]
mod bluffs;
mod exact;
mod example;
mod plain;
mod refusals;
mod sampled;
mod signals;
mod stored;

use threeply::Limits;
use threeply::equilibrium::{Solver, Strategy};

fn run<G: threeply::Simulate>(solver: &mut Solver<G>, iterations: u64) -> Strategy<G, Vec<u8>> {
    solver.solve(Limits::new().nodes(iterations), |_| {}).unwrap()
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected}");
}
