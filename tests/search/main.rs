//! The searches, against plain minimax and against positions with known results.

#[path = "../common/mod.rs"]
mod common;
mod exactness;
mod plain;
mod three_ply;
