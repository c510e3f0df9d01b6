//! Placeholder for the `codebreaker` benchmark.
fn main() {}
