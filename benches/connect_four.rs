//! Placeholder for the `connect_four` benchmark.
fn main() {}
