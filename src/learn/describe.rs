//! How a game shows a position to a model.

use core::hash::Hash;
use core::iter;

use super::{Description, Layout, TrainError};
use crate::Simulate;

/// A game whose positions a model can read.
///
/// It says what a player sees, and nothing about good play. Implement one of
/// [`describe`](Self::describe) and [`describe_view`](Self::describe_view). `docs/your-own-game.md`
/// has an example, and `examples/games/descriptions.rs` has four more.
pub trait Describe: Simulate<Rules: Hash> {
    /// Names the game in its models, so that those of other games are refused.
    /// Change it when you change how the game is played or described.
    const NAME: &'static str;

    /// The cells and numbers of every position under these rules.
    fn layout(rules: &Self::Rules) -> Layout;

    /// Fills in an unfinished position, as the player to move sees it: "mine" and "theirs" learn
    /// much faster than "black" and "white".
    ///
    /// It is enough where nobody has secrets, and the game is for one team, or for two that play
    /// for the result.
    #[inline]
    fn describe(&self, description: &mut Description<'_>) {
        if let Some(mover) = self.status().turn() {
            Self::describe_view(&self.view(mover), mover, description);
        }
    }

    /// Fills in what `player` sees of an unfinished position, whoever is to move. It suits every
    /// game. Count the seats from `player`'s own, and say whose turn it is.
    fn describe_view(view: &Self::View, player: Self::Player, description: &mut Description<'_>) {
        let _ = (view, player);
        description.fault = Some(TrainError::NeedsViews);
    }

    /// The position after the legal move `mv`, but before its dice are rolled or its cards drawn.
    /// It is `None`, the default, for a move that leaves nothing to chance.
    ///
    /// A game with chance need not give it, but then each move is judged on a dozen rolls, and it
    /// learns several times more slowly. The position is only described and asked for its status
    /// and points, so it need not be one that play can reach.
    #[inline]
    fn before_chance(&self, mv: Self::Move) -> Option<Self> {
        let _ = mv;
        None
    }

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

/// Describes `game` as `viewer` sees it, or else the player to move.
#[inline(always)]
pub(super) fn describe_for<G: Describe>(
    game: &G,
    viewer: Option<G::Player>,
    description: &mut Description<'_>,
) {
    match viewer {
        Some(player) => G::describe_view(&game.view(player), player, description),
        None => game.describe(description),
    }
}
