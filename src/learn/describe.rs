//! How a game shows a position to a model.

use core::hash::Hash;
use core::iter;

use super::{Description, Layout};
use crate::Simulate;

/// A two-player game with nothing hidden but its dice, whose positions a model can read.
///
/// It says what is on the board, and nothing about good play. `docs/your-own-game.md` has an
/// example, and `examples/games/descriptions.rs` has four more.
pub trait Describe: Simulate<Rules: Hash> {
    /// Names the game in its models, so that those of other games are refused.
    /// Change it when you change how the game is played or described.
    const NAME: &'static str;

    /// The cells and numbers of every position under these rules.
    fn layout(rules: &Self::Rules) -> Layout;

    /// Fills in an unfinished position, as the player to move sees it: "mine" and "theirs" learn
    /// much faster than "black" and "white".
    fn describe(&self, description: &mut Description<'_>);

    /// Whether two cells touch. Any answer is correct, but a good one learns faster.
    ///
    /// By default cells touch along the grid and its diagonals, and the model looks at straight runs
    /// of them. With any other answer it looks at patches of two by two, which suit games of
    /// connecting or surrounding.
    fn are_neighbours(rules: &Self::Rules, a: usize, b: usize) -> bool {
        Self::layout(rules).are_adjacent(a, b)
    }

    /// Where a cell goes under each reflection or turn of the board that leaves a position as good
    /// as it was. There are none by default. Their combinations need not be listed.
    fn symmetries(rules: &Self::Rules, cell: usize) -> impl IntoIterator<Item = usize> {
        let _ = (rules, cell);
        iter::empty()
    }
}
