//! How good a position looks.

use super::Newton;
use super::board::completing_cells;
use crate::search::{Estimate, Evaluator};

/// The evaluator for Newton. Its values may improve in any release.
#[derive(Clone, Copy, Debug, Default)]
pub struct Heuristic;

impl Evaluator<Newton> for Heuristic {
    fn evaluate(&self, game: &Newton) -> Estimate {
        let fours = |pieces| completing_cells(pieces).count_ones() as i32;
        Estimate::new(fours(game.own) - fours(game.other))
    }
}
