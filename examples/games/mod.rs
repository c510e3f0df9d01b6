//! Guest games, each written on the library's public API alone.
#![allow(dead_code, reason = "each program uses a different part")]

pub mod columns;
pub mod connect_four;
mod descriptions;
pub mod hex;
pub mod othello;
pub mod pig;
pub mod whist;
