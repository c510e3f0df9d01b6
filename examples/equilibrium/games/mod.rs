//! Four small games of bluff, whose values are known.

pub mod goofspiel;
pub mod kuhn;
pub mod leduc;
pub mod liars_dice;
