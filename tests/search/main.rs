//! The searches, against plain minimax and against positions with known results.

mod analyze_example;
#[path = "../common/mod.rs"]
mod common;
mod connect_four;
mod evaluation;
mod exactness;
mod graphs;
mod lanes;
mod limits;
mod othello;
mod plain;
mod play;
#[path = "../run_example/mod.rs"]
mod run_example;
mod slices;
mod solve;
mod threads;
mod three_ply;
mod wide;
