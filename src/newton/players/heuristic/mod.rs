//! How good a position looks.

pub(super) mod features;
#[cfg(feature = "_regenerate")]
pub(super) mod regression;
pub(super) mod weights;

use crate::Newton;
use crate::search::{Estimate, Evaluator};
use features::Features;

/// The evaluator for Newton, tuned by self-play. Its values may improve in any release.
///
/// It weighs each row and diagonal by the pieces in it and by those that one drop or rotation
/// would bring into it, and each column by its exact contents. A lead of 100 points is about one
/// unit of log-odds: three wins in four.
///
/// ```
/// use threeply::newton::{Heuristic, Rules};
/// use threeply::{Newton, search::Evaluator};
///
/// let x_needs_one_more = Newton::from_moves(Rules::default(), "1 1 2 2 3 3 4 4")?;
/// assert!(Heuristic.evaluate(&x_needs_one_more).get() > 100);
/// # Ok::<(), threeply::newton::MoveListError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Heuristic;

impl Evaluator<Newton> for Heuristic {
    #[inline]
    fn evaluate(&self, game: &Newton) -> Estimate {
        let features = Features::of(game.own, game.other, game.drop_cells());
        Estimate::new(features.weigh(&weights::LINES, &weights::STACKS))
    }
}

impl Evaluator<Newton> for &Heuristic {
    #[inline]
    fn evaluate(&self, game: &Newton) -> Estimate {
        Heuristic.evaluate(game)
    }
}
