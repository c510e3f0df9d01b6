//! The trait that every game implements, and the words that it is written in.

mod adversarial;
mod aim;
mod dice;
mod illegal;
mod key;
mod payoff;
mod players;
mod rng;
#[cfg(feature = "std")]
pub(crate) mod script;
mod simulate;
mod status;

use core::fmt::Debug;
use core::hash::Hash;

pub use adversarial::Adversarial;
pub(crate) use adversarial::loses_by;
#[cfg(feature = "alloc")]
pub(crate) use adversarial::{is_safe, successors};
pub use aim::{Aim, Standing};
pub use dice::{Dice, ParseDiceError};
pub use illegal::IllegalMove;
pub use key::Key;
pub use payoff::{ForAim, ForPoints, ForWins, Payoff};
pub use players::{ParseSideError, Side, Solo};
pub use rng::Rng;
pub use simulate::Simulate;
#[cfg(feature = "alloc")]
pub(crate) use simulate::is_adversarial;
pub(crate) use simulate::{Route, find_deal};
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
/// # What the game is about
///
/// The provided methods say who plays, on which [`team`](Game::team), and whether the game counts
/// [points](Game::final_points). From those, every search and match knows its [`aim`](Game::aim).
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
    type Player: Copy + Eq + Debug + 'static;
    /// What a player can attempt.
    type Move: Copy + Eq + Hash + Debug;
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

    /// Every player once, in the order of their seats.
    ///
    /// The default is right for [`Solo`] and [`Side`]. For any other type it lists nobody, and the
    /// game is then taken to have any number of players.
    #[inline]
    fn players(&self) -> impl Iterator<Item = Self::Player> {
        players::known()
    }

    /// Names the team of `player` by one of its members. Partners win and lose together. By
    /// default each player is alone; in a game that all play together, all give the same answer.
    #[inline]
    fn team(&self, player: Self::Player) -> Self::Player {
        player
    }

    /// What `player` has scored so far, in a game whose score runs as it is played, such as tricks
    /// taken. It is `None`, the default, in every position of any other game.
    #[inline]
    fn points_so_far(&self, player: Self::Player) -> Option<Points> {
        let _ = player;
        None
    }

    /// What `player` scored, in a finished game that counts something such as discs or tricks.
    /// It is `None` for a game that is only won, lost or drawn. By default it is the
    /// [`points_so_far`](Game::points_so_far).
    ///
    /// It is asked only once the game is over. A winner has at least as many points as any loser.
    /// Partners each give their team's points.
    #[inline]
    fn final_points(&self, player: Self::Player) -> Option<Points> {
        self.points_so_far(player)
    }

    /// How the game ended for `player`, or `None` if it goes on.
    ///
    /// The default gives each team the [`Outcome`] of its members. Override it for what an outcome
    /// cannot say, such as two of four players tying for first place.
    #[inline]
    fn standing(&self, player: Self::Player) -> Option<Standing> {
        let is_ours = |named| self.team(named) == self.team(player);
        Some(match self.status().outcome()? {
            Outcome::Win(winner) if is_ours(winner) => Standing::Won,
            Outcome::Loss(loser) if !is_ours(loser) => Standing::Won,
            Outcome::Win(_) | Outcome::Loss(_) => Standing::Lost,
            Outcome::Draw => Standing::Tied,
        })
    }

    /// What the game is played for. By default that is the result if there are exactly two teams,
    /// and otherwise the points. A game for stakes, such as poker for two, says [`Aim::Points`].
    #[inline]
    fn aim(&self) -> Aim {
        if teams(self).take(3).count() == 2 { Aim::Result } else { Aim::Points }
    }
}

/// Each team once, by the first of its [`Game::players`].
#[inline]
pub(crate) fn teams<G: Game>(game: &G) -> impl Iterator<Item = G::Player> {
    game.players().filter(|&player| {
        game.players().find(|&other| game.team(other) == game.team(player)) == Some(player)
    })
}

/// The position that `mv` leads to, or `None` if it is refused.
#[inline(always)]
pub(crate) fn after<G: Game>(game: &G, mv: G::Move) -> Option<G> {
    let mut next = game.clone();
    next.play(mv).is_ok().then_some(next)
}
