//! The perfect player. Its book is large, so it is a module of its own, fetched when it is chosen.

use threeply::agent::Agent;
use threeply::newton::{Move, Perfect, PerfectError};
use threeply::record::Record;
use threeply::{Game, Newton, Rng, Side};
use wasm_bindgen::prelude::*;

/// It keeps what it has proved from one game to the next.
#[wasm_bindgen]
pub struct PerfectPlayer {
    perfect: Option<Perfect>,
    rng: Rng,
}

#[wasm_bindgen]
impl PerfectPlayer {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u64) -> Self {
        Self { perfect: None, rng: Rng::new(seed) }
    }

    /// Its move after the moves of a record, unless it can prove nothing there.
    pub fn choose(&mut self, record: &str) -> Result<Option<String>, JsError> {
        let record: Record<Newton> = record.parse()?;
        let game = record.position();
        let Some(side) = game.status().turn() else { return Ok(None) };
        if self.perfect.is_none() {
            self.perfect = proved_from(game, side)?;
        }
        let mut mv = self.move_in(game);
        if mv.is_none() {
            // Out of its book, it knows that a position is won only if its own moves led there.
            // After an undo or a reload, it learns that by going through the game again.
            drop(self.perfect.take());
            self.perfect = proved_from(record.start(), side)?;
            mv = self.would_have_played(&record, side).then(|| self.move_in(game)).flatten();
        }
        Ok(mv.as_ref().map(Move::to_string))
    }
}

impl PerfectPlayer {
    fn move_in(&mut self, game: &Newton) -> Option<Move> {
        self.perfect.as_mut()?.choose(game, &mut self.rng)
    }

    fn would_have_played(&mut self, record: &Record<Newton>, side: Side) -> bool {
        let mut before = *record.start();
        record.replay().all(|(mv, (), after)| {
            let game = std::mem::replace(&mut before, after);
            game.status().turn() != Some(side) || self.move_in(&game) == Some(mv)
        })
    }
}

fn proved_from(start: &Newton, side: Side) -> Result<Option<Perfect>, PerfectError> {
    match Perfect::new(start, side) {
        Err(PerfectError::NotProved) => Ok(None),
        result => result.map(Some),
    }
}
