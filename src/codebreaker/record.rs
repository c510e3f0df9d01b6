//! The adversary in saved records.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use core::error::Error;

use super::{Adversary, AdversaryRules};
use crate::Game;
use crate::bulls_cows::Rules;
use crate::record::Recordable;

/// The start is the rules alone, so only a record that begins with a new game can be saved.
impl Recordable for Adversary {
    const NAME: &'static str = "bulls-and-cows-adversary";

    fn start_text(&self) -> Option<String> {
        let rules = Rules::from(self.rules());
        let is_new =
            self.secrets().len() as u64 == rules.secret_count() && !self.status().is_over();
        is_new.then(|| rules.to_string())
    }

    fn parse_start(text: &str) -> Result<Self, Box<dyn Error>> {
        Ok(Self::new(AdversaryRules::new(text.parse()?)?))
    }
}

/// The same string as [`Rules`].
#[cfg(feature = "serde")]
impl serde::Serialize for AdversaryRules {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Rules::from(*self).serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for AdversaryRules {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(Rules::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
