//! Games with their history: undo, redo, replay and saving. Needs the `alloc` feature.
//!
//! A [`Record`] works for any game. One that is [`Recordable`] also has a text form:
//!
//! ```
//! use threeply::{Newton, record::Record};
//!
//! let text = "threeply record 1
//!             game: newton
//!             start: rows 8
//!             moves: 3 2 r2";
//! let mut record: Record<Newton> = text.parse()?;
//! record.undo();
//! record.play("4".parse()?)?;
//! assert!(record.to_text()?.ends_with("moves:\n3\n2\n4\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![cfg(feature = "alloc")]

mod error;
mod history;
#[cfg(feature = "serde")]
mod serde;
mod text;

pub use error::{RecordError, RecordErrorKind};
pub use history::Record;
pub use text::Recordable;
pub(crate) use text::comments;
#[cfg(feature = "workbench")]
pub(crate) use text::{after, has_content, numbered_lines};

/// The most moves that a saved record can hold.
pub const MAX_MOVES: usize = 1_000_000;
/// The most bytes that the text of a record can have: 32 MiB.
pub const MAX_BYTES: usize = 32 << 20;
