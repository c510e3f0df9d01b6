//! The deep search. Each part imports only those below it.
//!
//! | Part | Files |
//! |---|---|
//! | More ways to ask the engine | `decide`, `thinking`, `threads`, `solve` |
//! | The engine, and what it keeps between searches | `engine` |
//! | Exact solving | `exact` |
//! | The choice among the moves asked about | `progress`, `root`, `repetition`, `variety`, `report` |
//! | Alpha-beta below them | `negamax`, `moves`, `transpositions`, `sharing`, `tree` |
//! | What a thread searches with | `worker`, `path`, `credit`, `line`, `table`, `ordering` |

mod credit;
mod decide;
mod engine;
mod exact;
mod line;
mod moves;
mod negamax;
mod ordering;
mod path;
mod progress;
mod repetition;
mod report;
mod root;
mod sharing;
mod solve;
mod table;
mod thinking;
#[cfg(feature = "std")]
mod threads;
mod transpositions;
mod tree;
mod variety;
mod worker;

pub use engine::Engine;
pub use exact::{Solution, SolveError};
pub use report::Report;
pub use table::Slot;
pub use thinking::Thinking;
