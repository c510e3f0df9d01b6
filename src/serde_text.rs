//! `serde` for the games' types. Each is a string in its text form, so that its parser, which
//! refuses impossible values, is the only way in. No allocator is needed.

use core::fmt::{self, Display};
use core::marker::PhantomData;
use core::str::FromStr;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{bulls_cows, newton};

struct Parser<T> {
    expecting: &'static str,
    parsed: PhantomData<T>,
}

impl<T: FromStr<Err: Display>> Visitor<'_> for Parser<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} as a string", self.expecting)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

macro_rules! as_text {
    ($($type:ty: $expecting:literal,)*) => {$(
        /// A string in the form that [`Display`] writes.
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(Parser { expecting: $expecting, parsed: PhantomData })
            }
        }
    )*};
}

as_text! {
    crate::Side: "a side",
    crate::Dice: "dice",
    crate::search::Level: "a level",
    newton::Rules: "the rules of Newton",
    newton::Move: "a move in Newton",
    newton::Newton: "a position in Newton",
    bulls_cows::Rules: "the rules of Bulls and Cows",
    bulls_cows::Digits: "'distinct' or 'repeats'",
    bulls_cows::Code: "a code",
    bulls_cows::Move: "a move in Bulls and Cows",
    bulls_cows::Score: "a score",
    bulls_cows::Feedback: "a score or a solution",
    bulls_cows::BullsCows: "a position in Bulls and Cows",
}
