//! Bulls and Cows in saved records.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use core::error::Error;

use super::BullsCows;
use crate::record::Recordable;

/// The start is the position's text form, which **contains the secret**.
impl Recordable for BullsCows {
    const NAME: &'static str = "bulls-and-cows";

    fn start_text(&self) -> Option<String> {
        Some(self.to_string())
    }

    fn parse_start(text: &str) -> Result<Self, Box<dyn Error>> {
        Ok(text.parse()?)
    }
}
