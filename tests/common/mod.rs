//! Plain versions of things, shared by the tests and benchmarks. Each uses only some of them.
#![allow(dead_code)]

pub mod bitboards;
pub mod cases;
pub mod grid;
pub mod grid_evaluation;
pub mod seeded;
pub mod sowing;
pub mod tic_tac_toe;
