//! The trait that every game implements, and the words that it is written in.

use core::fmt::{self, Debug, Display};

use crate::Rng;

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
    /// Why a move is refused.
    type Error: core::error::Error;

    /// Sets up a new game. All chance, such as a secret or a shuffle, is drawn here.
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
}

/// Whose turn it is, or how the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status<Player> {
    /// This player moves next.
    Turn(Player),
    /// No more moves can be made.
    Over(Outcome<Player>),
}

impl<Player: Copy> Status<Player> {
    /// The player to move, unless the game is over.
    pub fn turn(self) -> Option<Player> {
        match self {
            Self::Turn(player) => Some(player),
            Self::Over(_) => None,
        }
    }

    /// How the game ended, if it has.
    pub fn outcome(self) -> Option<Outcome<Player>> {
        match self {
            Self::Turn(_) => None,
            Self::Over(outcome) => Some(outcome),
        }
    }

    /// Whether the game has ended.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Over(_))
    }
}

/// How a game ended. It names the player, because the last to move need not be the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome<Player> {
    /// This player won, and any others lost.
    Win(Player),
    /// This player lost, as by giving up, and any others won.
    Loss(Player),
    /// Nobody won or lost.
    Draw,
}

impl Outcome<Side> {
    /// The side that won, or `None` for a draw.
    ///
    /// ```
    /// use threeply::{Outcome, Side};
    ///
    /// assert_eq!(Outcome::Loss(Side::X).winner(), Some(Side::O));
    /// ```
    #[inline]
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Win(side) => Some(side),
            Self::Loss(side) => Some(side.opponent()),
            Self::Draw => None,
        }
    }
}

/// The only player of a one-player game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Solo;

/// A player of a two-player game. Displays as `X` or `O`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The first player.
    X,
    /// The second player.
    O,
}

impl Side {
    /// The other side.
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}
