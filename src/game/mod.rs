//! The trait that every game implements, and the words that it is written in.

mod adversarial;
mod dice;
mod illegal;
mod key;
mod payoff;
mod players;
mod rng;
mod simulate;
mod status;

use core::fmt::Debug;

pub use adversarial::Adversarial;
pub(crate) use adversarial::loses_by;
#[cfg(feature = "alloc")]
pub(crate) use adversarial::{is_safe, successors};
pub use dice::{Dice, ParseDiceError};
pub use illegal::IllegalMove;
pub use key::Key;
pub use payoff::{ForPoints, ForWins, Payoff};
pub use players::{ParseSideError, Side, Solo};
pub use rng::Rng;
pub(crate) use simulate::Route;
pub use simulate::Simulate;
pub use status::{Outcome, Points, Status};

/// A turn-based game as a state machine. A value of the type is one position.
///
/// # Laws
///
/// - [`start`](Game::start) depends only on the rules and the generator, and
///   [`play`](Game::play) only on the position and the move.
/// - A refused move changes nothing.
/// - A finished game refuses every move and has no [`random_move`](Game::random_move).
/// - An unfinished game has a `random_move`, and accepts it.
///
/// # Dice
///
/// A game that rolls dice during play keeps a [`Dice`] in its position and leaves it out of its
/// [`View`](Game::View). A seed that is in the view lets a search read every future roll.
///
/// # Examples
///
/// One function plays any game:
///
/// ```
/// use threeply::{Game, Newton, Outcome, Rng, Status};
///
/// fn play_at_random<G: Game>(rules: &G::Rules, rng: &mut Rng) -> Option<Outcome<G::Player>> {
///     let mut game = G::start(rules, rng);
///     for _ in 0..1000 {
///         match game.status() {
///             Status::Turn(player) => game.play(G::random_move(&game.view(player), rng)?).ok()?,
///             Status::Over(outcome) => return Some(outcome),
///         };
///     }
///     None
/// }
///
/// assert!(play_at_random::<Newton>(&Default::default(), &mut Rng::new(1)).is_some());
/// ```
pub trait Game: Clone {
    /// What is fixed before play begins. Every value of the type must be playable.
    type Rules: Clone;
    /// Who can have the turn: [`Solo`], [`Side`] or a type of your own.
    type Player: Copy + Eq + Debug;
    /// What a player can attempt.
    type Move: Copy + Eq + Debug;
    /// What an accepted move tells the players, or `()`.
    type Feedback;
    /// What one player may know of the position.
    type View;
    /// Why a move is refused: [`IllegalMove`], or a type of your own that names the cause.
    type Error: core::error::Error;

    /// Sets up a new game. All chance, such as a secret, a shuffle or the [`Dice`], is drawn here.
    fn start(rules: &Self::Rules, rng: &mut Rng) -> Self;

    /// Says whose turn it is, or how the game ended. Turns need not alternate.
    fn status(&self) -> Status<Self::Player>;

    /// Shows the position as `player` may know it.
    fn view(&self, player: Self::Player) -> Self::View;

    /// Makes a move for the player whose turn it is.
    ///
    /// # Errors
    ///
    /// The move is illegal or the game is over. The position is then unchanged.
    fn play(&mut self, mv: Self::Move) -> Result<Self::Feedback, Self::Error>;

    /// Draws a legal move, given the view of the player whose turn it is.
    /// Returns `None` once the game is over.
    fn random_move(view: &Self::View, rng: &mut Rng) -> Option<Self::Move>;

    /// What `player` scored, in a finished game that counts something such as discs or tricks.
    /// It is `None`, the default, for a game that is only won, lost or drawn.
    ///
    /// It is asked only once the game is over. A winner has at least as many points as any loser.
    #[inline]
    fn final_points(&self, player: Self::Player) -> Option<Points> {
        let _ = player;
        None
    }
}

/// The position that `mv` leads to, or `None` if it is refused.
#[inline(always)]
pub(crate) fn after<G: Game>(game: &G, mv: G::Move) -> Option<G> {
    let mut next = game.clone();
    next.play(mv).is_ok().then_some(next)
}
