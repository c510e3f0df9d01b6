//! Saved games against the adversary.
