//! The guest games, and the Monte Carlo search and the arena that play them.

mod arena;
mod chance;
#[path = "../common/mod.rs"]
mod common;
mod equilibrium;
mod forks;
#[path = "../../examples/games/mod.rs"]
mod games;
#[allow(dead_code)]
#[path = "../solver/graph.rs"]
mod graph;
mod learning;
mod matches;
mod rules;
#[path = "../run_example/mod.rs"]
mod run_example;
mod tree;
