//! Placeholder for the `strength` benchmark.
fn main() {}
