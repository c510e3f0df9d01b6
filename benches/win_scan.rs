//! Placeholder for the `win_scan` benchmark.
fn main() {}
