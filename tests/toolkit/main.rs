//! What every game gets: agents, matches, records and the conformance kit.

mod agents;
mod conformance;
mod nim;
mod records;
