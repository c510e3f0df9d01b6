//! What a file or link says besides its moves: which game it is, and who plays.

use threeply::codebreaker::Adversary;
use threeply::newton::{Opponent, Skill};
use threeply::record::{Record, RecordErrorKind, Recordable};
use threeply::search::{Level, Strength};
use threeply::{BullsCows, Newton, Side};
use wasm_bindgen::prelude::*;

use crate::refusal;

/// Whether a record is of Newton or else of Bulls and Cows. Any other text is refused.
#[wasm_bindgen(js_name = isNewtonRecord)]
pub fn is_newton_record(text: &str) -> Result<bool, JsError> {
    let Err(error) = text.parse::<Record<Newton>>() else { return Ok(true) };
    let names = [BullsCows::NAME, Adversary::NAME];
    match error.kind() {
        RecordErrorKind::OtherGame { found, .. } => {
            let is_known = names.iter().any(|name| name.eq_ignore_ascii_case(found));
            let known = format!("{:?} and {:?}", Newton::NAME, BullsCows::NAME);
            let cause = format_args!("its game is {found:?}, but this page plays only {known}");
            if is_known { Ok(false) } else { Err(refusal(cause)) }
        }
        RecordErrorKind::Expected(words) if words.starts_with("threeply") => {
            Err(refusal(format_args!("it is not a saved game ({error})")))
        }
        _ => Err(error.into()),
    }
}

/// The computer's side, and its skill as the page offers it.
#[wasm_bindgen]
pub struct Computer {
    side: Side,
    /// Nothing if the page's own setting is to stay.
    skill: Option<Skill>,
}

#[wasm_bindgen]
impl Computer {
    /// Reads the fields of a link: a side, and a number or `perfect`.
    #[wasm_bindgen(constructor)]
    pub fn new(side: &str, strength: Option<String>) -> Result<Self, JsError> {
        let skill = match strength {
            Some(text) if text.trim().eq_ignore_ascii_case("perfect") => Some(Skill::Perfect),
            Some(text) => Some(Skill::Strength(text.parse()?)),
            None => None,
        };
        Ok(Self { side: side.parse()?, skill })
    }

    #[wasm_bindgen(js_name = savedIn)]
    pub fn saved_in(record: &str) -> Result<Option<Computer>, JsError> {
        let saved = Opponent::saved_in(record)?;
        Ok(saved.map(|Opponent { side, skill }| Self { side, skill: Some(skill) }))
    }

    /// The comment that `savedIn` reads, without its `#`.
    #[wasm_bindgen(getter)]
    pub fn comment(&self) -> String {
        let skill = self.skill.unwrap_or(Opponent::default().skill);
        Opponent { side: self.side, skill }.to_string()
    }

    #[wasm_bindgen(getter)]
    pub fn side(&self) -> String {
        self.side.to_string()
    }

    #[wasm_bindgen(getter)]
    pub fn perfect(&self) -> bool {
        self.skill == Some(Skill::Perfect)
    }

    /// A named level is the strength that searches about as many positions.
    #[wasm_bindgen(getter)]
    pub fn strength(&self) -> Option<u8> {
        match self.skill? {
            Skill::Strength(strength) => Some(strength.get()),
            Skill::Level(Level::Easy) => Some(3),
            Skill::Level(Level::Normal) => Some(6),
            Skill::Level(_) => Some(Strength::MAX.get()),
            Skill::Perfect | Skill::Search { .. } => None,
        }
    }
}
