//! Guessing the secret in Bulls and Cows.
