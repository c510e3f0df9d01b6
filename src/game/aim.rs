//! What a game is played for, and how it ended for one player.

/// What a game is played for. [`Game::aim`](super::Game::aim) gives it.
///
/// ```
/// use threeply::{Aim, Game, Newton};
///
/// assert_eq!(Newton::default().aim(), Aim::Result);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Aim {
    /// The best [`Standing`], and then the greatest lead in points if the game counts any.
    Result,
    /// The most points, or the best [`Standing`] if the game counts none.
    Points,
}

/// How a game ended for one player. A better standing is greater.
///
/// ```
/// use threeply::{Game, Newton, Side, Standing, newton::Rules};
///
/// let game = Newton::from_moves(Rules::default(), "1 1 2 2 3 3 4 4 5")?;
/// assert_eq!(game.standing(Side::O), Some(Standing::Lost));
/// # Ok::<(), threeply::newton::MoveListError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Standing {
    /// Another team finished ahead, or the game beat them all.
    Lost,
    /// The player's team drew, or shares first place.
    Tied,
    /// The player's team won.
    Won,
}

impl Standing {
    /// The share of a win: 0, one half or 1.
    #[inline]
    pub const fn share(self) -> f32 {
        match self {
            Self::Lost => 0.0,
            Self::Tied => 0.5,
            Self::Won => 1.0,
        }
    }
}
