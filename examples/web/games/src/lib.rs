//! The library as the page sees it. Moves, positions and rules cross over in their text forms,
//! and an error becomes an exception with the library's message.

mod breaker;
mod bulls;
mod newton;
mod opponent;
mod probe;
mod saved;

use std::fmt::Display;

use wasm_bindgen::JsError;

/// For the errors that `?` cannot convert.
fn refusal(cause: impl Display) -> JsError {
    JsError::new(&cause.to_string())
}
