//! Training, the model's format and the `learn` example.

mod climb;
mod example;
mod format;
mod inputs;
mod pile;
mod points;
mod rerolls;
mod shipped;
mod training;

/// Written by `learn newton --kib 16`, in version 1 of the format.
const NEWTON: &[u8] = include_bytes!("../../fixtures/newton-v1.model");
