//! Learning to play any game, by self-play on a CPU.
//!
//! A game implements [`Describe`] to say what a player sees. A [`Trainer`] then plays it against
//! itself, and gives a [`Model`]. That is an evaluator for every search in the crate, and
//! [`Model::into_agent`] makes the strongest player of it.
//!
//! ```
//! use threeply::learn::{Model, Trainer};
//! use threeply::search::Engine;
//! use threeply::{Limits, Newton, Rng, newton::Rules};
//!
//! // A strong player needs a minute or more: `Limits::new().time(..)`.
//! let trained = Trainer::<Newton>::new(Rules::default()).train(Limits::new().nodes(20), |_, _| {})?;
//! let saved = trained.as_bytes();
//!
//! let model = Model::<Newton, _>::new(saved, &Rules::default())?;
//! let report = Engine::new(model).choose(&Newton::default(), Limits::new().depth(4), &mut Rng::new(1));
//! assert_eq!((model.games(), report.unwrap().depth()), (20, 4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Training needs `alloc`. A model does not, so it can be read straight from `include_bytes!`.

mod describe;
mod description;
mod digest;
mod error;
mod format;
pub(crate) mod goal;
mod identity;
mod layout;
mod model;
pub(crate) mod network;
pub(crate) mod outlook;
#[cfg(feature = "alloc")]
mod playing;
mod reader;
#[cfg(feature = "alloc")]
pub(crate) mod training;
mod windows;

pub use describe::Describe;
pub use description::Description;
pub use error::{ModelError, TrainError};
pub use goal::Goal;
pub use layout::Layout;
pub use model::Model;
#[cfg(feature = "alloc")]
pub use playing::ModelSearch;
#[cfg(feature = "alloc")]
pub use training::{Progress, Trainer};
