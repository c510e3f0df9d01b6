//! Perfect play from a stored strategy.
