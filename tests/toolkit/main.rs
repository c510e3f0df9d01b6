//! What every game gets: agents, matches, records and the conformance kit.

mod agents;
mod analysis;
mod composing;
mod conformance;
mod diagnostics;
mod harvest;
mod limits;
mod nim;
mod pages;
mod records;
mod teams;
