//! Four more games, written in the same way. They check the defaults on games other than
//! those that they were tuned on.

pub mod boxes;
pub mod gomoku;
pub mod same_game;
pub mod yacht;

use threeply::Solo;

use crate::contest::{Contest, Format, Measure};
use crate::ours::learnt;
use crate::textbook::{Aim, flat, ismcts, uct};

/// Every game, in the order of the table.
pub fn all() -> Vec<Box<dyn Measure>> {
    vec![
        Box::new(Contest::<gomoku::Gomoku> {
            name: "gomoku",
            rules: (),
            format: Format::board(),
            aim: Aim::Wins,
            textbook: uct,
            thumb: gomoku::rule_of_thumb,
            learner: Some(learnt::<gomoku::Gomoku>),
            engine: None,
            millis: 8.0,
            games: 100,
        }),
        Box::new(Contest::<boxes::Boxes> {
            name: "boxes",
            rules: (),
            format: Format::board(),
            aim: Aim::Wins,
            textbook: uct,
            thumb: boxes::rule_of_thumb,
            learner: Some(learnt::<boxes::Boxes>),
            engine: None,
            millis: 4.0,
            games: 100,
        }),
        Box::new(Contest::<yacht::Yacht> {
            name: "yacht",
            rules: (),
            format: Format::Paired(vec![vec![Solo]]),
            aim: Aim::Points,
            textbook: flat::<yacht::Yacht>,
            thumb: yacht::rule_of_thumb,
            learner: Some(learnt::<yacht::Yacht>),
            engine: None,
            millis: 2.0,
            games: 150,
        }),
        Box::new(Contest::<same_game::SameGame> {
            name: "same_game",
            rules: (),
            format: Format::Paired(vec![vec![Solo]]),
            aim: Aim::Points,
            textbook: ismcts::<same_game::SameGame>,
            thumb: same_game::rule_of_thumb,
            learner: Some(learnt::<same_game::SameGame>),
            engine: None,
            millis: 4.0,
            games: 100,
        }),
    ]
}
