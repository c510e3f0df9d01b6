//! What every search that chooses a move has in common.

use super::Strength;
use crate::{Limits, Rng, Simulate, Stop};

/// A search that chooses moves in `G`: [`ThreePly`](super::ThreePly), [`Engine`](super::Engine),
/// [`Mcts`](super::Mcts) or your own. A [`Searcher`](crate::agent::Searcher) makes a player of any.
///
/// ```
/// use threeply::newton::{Heuristic, Rules};
/// use threeply::search::{Engine, Mcts, Search, ThreePly};
/// use threeply::{Limits, Newton, Rng};
///
/// fn hint(mut search: impl Search<Newton>, game: &Newton) -> Option<String> {
///     let decision = search.decide(game, Limits::new().nodes(2_000), &mut Rng::new(1))?;
///     Some(format!("{} wins {:.0}%", decision.mv, 100.0 * decision.value))
/// }
///
/// let game = Newton::from_moves(Rules::default(), "1 3 1 4 1 4 1 2")?;
/// assert_eq!(hint(ThreePly::new(Heuristic), &game).unwrap(), "1 wins 100%");
/// assert_eq!(hint(Engine::new(Heuristic), &game).unwrap(), "1 wins 100%");
/// assert_eq!(hint(Mcts::new(), &game).unwrap(), "1 wins 100%");
/// # Ok::<(), threeply::newton::MoveListError>(())
/// ```
pub trait Search<G: Simulate> {
    /// Finds the best move for the player whose turn it is, or `None` if the game is over. Any
    /// limit, even zero, gives a legal move. The move is not taken as played.
    fn decide(
        &mut self,
        view: &G::View,
        limits: Limits<impl Stop>,
        rng: &mut Rng,
    ) -> Option<Decision<G::Move>>;

    /// As [`decide`](Self::decide), with the effort that suits `strength`, and a choice among good
    /// moves that varies with `rng`. It reads no clock. The moves that a weak player makes without
    /// looking are left to the [`Searcher`](crate::agent::Searcher).
    fn decide_at(
        &mut self,
        view: &G::View,
        strength: Strength,
        rng: &mut Rng,
    ) -> Option<Decision<G::Move>>;

    /// Learns the feedback to a move that the searching player made. Only a game with a
    /// [`Memory`](Simulate::Memory) needs this.
    fn observe(&mut self, mv: G::Move, feedback: &G::Feedback) {
        let _ = (mv, feedback);
    }

    /// What the search has observed.
    fn memory(&self) -> &G::Memory;

    /// Forgets every earlier search and move, as for a new game.
    fn clear(&mut self);
}

/// What a [`Search`] would play.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision<Move> {
    /// The move.
    pub mv: Move,
    /// What its player can expect: the share of a win from 0 to 1, or the payoff of an
    /// [`Mcts`](super::Mcts) that plays for something else, such as points. It means nothing if
    /// the search judged no position, as an `Mcts` does not for a forced move.
    pub value: f32,
    /// Whether the value is proved, and not an estimate.
    pub is_proved: bool,
    /// The nodes that the search spent, as its [`Limits`] count them.
    pub nodes: u64,
}

impl<Move> Decision<Move> {
    /// A decision with these fields, for a search of your own.
    pub const fn new(mv: Move, value: f32, is_proved: bool, nodes: u64) -> Self {
        Self { mv, value, is_proved, nodes }
    }
}
