//! The perfect player. Its book is large, so it is a module of its own, fetched when it is chosen.

use threeply::newton::Perfect;
use threeply::record::Record;
use threeply::{Newton, Rng, Side};
use wasm_bindgen::prelude::*;

/// It keeps what it has proved from one game to the next.
#[wasm_bindgen]
pub struct PerfectPlayer {
    perfect: Perfect,
    rng: Rng,
}

#[wasm_bindgen]
impl PerfectPlayer {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u64) -> Result<Self, JsError> {
        Ok(Self { perfect: Perfect::new(&Newton::default(), Side::X)?, rng: Rng::new(seed) })
    }

    /// Its move after the moves of a record, unless it can prove nothing there.
    pub fn choose(&mut self, record: &str) -> Result<Option<String>, JsError> {
        let record: Record<Newton> = record.parse()?;
        Ok(self.perfect.choose_after(&record, &mut self.rng).map(|mv| mv.to_string()))
    }
}
