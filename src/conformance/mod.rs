//! Checks that a game keeps the laws of the traits.
