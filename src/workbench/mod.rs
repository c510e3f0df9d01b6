//! A command line for any game.

pub mod console;

/// What the prelude of `std` would give a crate that is not `no_std`.
mod prelude {
    pub use std::borrow::ToOwned;
    pub use std::boxed::Box;
    pub use std::format;
    pub use std::string::{String, ToString};
    pub use std::vec::Vec;
}
