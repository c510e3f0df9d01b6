//! Proofs of who wins.
