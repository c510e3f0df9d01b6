//! Placeholder for the `lookahead` benchmark.
fn main() {}
