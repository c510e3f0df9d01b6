//! Placeholder for the `versus` benchmark.
fn main() {}
