//! Newton in saved records.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use core::error::Error;

use super::{Move, Newton, ParseMoveError};
use crate::record::Recordable;

/// The start is the rules, such as `rows 8`, for an empty board with X to move, and otherwise the
/// position. A line may hold several moves.
impl Recordable for Newton {
    const NAME: &'static str = "newton";

    fn start_text(&self) -> Option<String> {
        let rules = self.rules();
        Some(if *self == Self::new(rules) { rules.to_string() } else { self.to_string() })
    }

    fn parse_start(text: &str) -> Result<Self, Box<dyn Error>> {
        Ok(if text.contains(['.', '/']) || text.starts_with(['X', 'x', 'O', 'o']) {
            text.parse()?
        } else {
            Self::new(text.parse()?)
        })
    }

    fn parse_moves(line: &str) -> impl Iterator<Item = Result<Move, ParseMoveError>> {
        Move::parse_list(line)
    }
}
