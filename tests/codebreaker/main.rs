//! The code-breaker. The slow proofs run with
//! `cargo test --release --test codebreaker -- --ignored`.

mod adversary;
mod breaker;
#[path = "../common/cases.rs"]
mod cases;
mod dialogue;
mod limits;
mod optimal;
mod plain;
#[path = "../run_example/mod.rs"]
mod run_example;
#[path = "../common/seeded.rs"]
mod seeded;
mod trees;
