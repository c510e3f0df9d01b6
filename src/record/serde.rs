//! A record as a `serde` structure with the same four parts as its text form.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::text::{VERSION, check_name, check_version};
use super::{Record, RecordErrorKind, Recordable};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Record", deny_unknown_fields)]
struct Parts {
    version: u32,
    game: String,
    start: String,
    moves: Vec<String>,
}

impl Parts {
    fn replay<G: Recordable>(&self) -> Result<Record<G>, RecordErrorKind> {
        check_version(self.version)?;
        check_name::<G>(&self.game)?;
        let mut record = Record::from_start_line(&self.start)?;
        self.moves.iter().try_for_each(|mv| record.play_line(mv))?;
        Ok(record)
    }
}

/// A structure of `version`, `game`, `start` and `moves`. **It contains any secret** of the game.
impl<G: Recordable> Serialize for Record<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let start = self.start_line().map_err(ser::Error::custom)?;
        let moves = self.move_lines().collect::<Result<_, _>>().map_err(ser::Error::custom)?;
        Parts { version: VERSION, game: G::NAME.into(), start, moves }.serialize(serializer)
    }
}

/// Replays the moves, and refuses the record unless all are legal.
impl<'de, G: Recordable> Deserialize<'de> for Record<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Parts::deserialize(deserializer)?.replay().map_err(de::Error::custom)
    }
}
