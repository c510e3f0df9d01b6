//! The rules of the two games.

mod bulls_cows;
#[path = "../common/mod.rs"]
mod common;
mod newton;
