//! Property tests. Every input is drawn from one seed, so the seed alone repeats a failure.

use std::panic::{AssertUnwindSafe, catch_unwind};

use threeply::Rng;

/// Checks a property with the generators for the first `count` seeds, and names any that fails.
pub fn for_seeds(count: u64, mut property: impl FnMut(&mut Rng)) {
    for seed in 0..count {
        let held = catch_unwind(AssertUnwindSafe(|| property(&mut Rng::new(seed))));
        assert!(held.is_ok(), "the property fails for seed {seed}");
    }
}
