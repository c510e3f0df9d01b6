//! The one training loop, and the network that usually learns in it.
//!
//! | Part | Files |
//! |---|---|
//! | The loop, for any value `function` | `session`, `self_play`, `episode`, `softmax`, `targets`, `survey` |
//! | A network as such a function | `learner`, `weights`, `gradient`, `optimizer`, `factors`, `unit`, `block` |
//! | A network for a described game | `trainer`, `wiring`, `tuples`, `kinds`, `symmetry`, `playoff` |

mod block;
mod episode;
pub(crate) mod factors;
pub(crate) mod function;
mod gradient;
mod kinds;
pub(crate) mod learner;
mod optimizer;
mod playoff;
mod progress;
pub(crate) mod self_play;
pub(crate) mod session;
mod softmax;
pub(crate) mod survey;
mod symmetry;
mod targets;
mod trainer;
mod tuples;
mod unit;
pub(crate) mod weights;
mod wiring;

pub use progress::Progress;
pub use trainer::Trainer;
