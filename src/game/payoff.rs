//! What players play for.

use super::{Aim, Game, Points, Standing};

/// What the end of a game is worth to each player. More is better, on any finite scale.
///
/// The payoffs are [`ForAim`], [`ForWins`], [`ForPoints`], an [`Aim`] and any
/// `Fn(&G, G::Player) -> f32`.
///
/// ```
/// use threeply::{Game, Newton, Payoff, Side, newton::Rules};
///
/// let pieces = |end: &Newton, side: Side| end.pieces(side).len() as f32;
/// assert_eq!(pieces.payoff(&Newton::from_moves(Rules::default(), "1 2 3")?, Side::X), 2.0);
/// # Ok::<(), threeply::newton::MoveListError>(())
/// ```
pub trait Payoff<G: Game>: Aimed<G> {
    /// What `end` is worth to `player`. The game is over, unless it was cut off as too long.
    fn payoff(&self, end: &G, player: G::Player) -> f32;
}

/// Tells a search what a payoff stands for. No other crate can name it, so none can get it wrong.
pub trait Aimed<G: Game> {
    /// `None` for a caller's own payoff.
    fn aim(&self, game: &G) -> Option<Aim>;
}

impl<G: Game, F: Fn(&G, G::Player) -> f32> Payoff<G> for F {
    #[inline]
    fn payoff(&self, end: &G, player: G::Player) -> f32 {
        self(end, player)
    }
}

impl<G: Game, F: Fn(&G, G::Player) -> f32> Aimed<G> for F {
    #[inline]
    fn aim(&self, _: &G) -> Option<Aim> {
        None
    }
}

/// Pays for the game's own [`aim`](Game::aim), as [`ForWins`] or [`ForPoints`] does.
/// It is the default of every search and match.
#[derive(Clone, Copy, Debug, Default)]
pub struct ForAim;

impl<G: Game> Payoff<G> for ForAim {
    #[inline]
    fn payoff(&self, end: &G, player: G::Player) -> f32 {
        end.aim().payoff(end, player)
    }
}

impl<G: Game> Payoff<G> for Aim {
    #[inline]
    fn payoff(&self, end: &G, player: G::Player) -> f32 {
        match self {
            Self::Result => ForWins.payoff(end, player),
            Self::Points => ForPoints.payoff(end, player),
        }
    }
}

impl<G: Game> Aimed<G> for Aim {
    #[inline]
    fn aim(&self, _: &G) -> Option<Aim> {
        Some(*self)
    }
}

impl<G: Game> Aimed<G> for ForAim {
    #[inline]
    fn aim(&self, game: &G) -> Option<Aim> {
        Some(game.aim())
    }
}

/// Pays 1 for a win, 0 for a loss, and one half for a tie or an unfinished game. Between equal
/// chances, a search prefers the greater lead in points, or else the quicker win.
#[derive(Clone, Copy, Debug, Default)]
pub struct ForWins;

impl<G: Game> Payoff<G> for ForWins {
    #[inline]
    fn payoff(&self, end: &G, player: G::Player) -> f32 {
        end.standing(player).map_or(0.5, Standing::share)
    }
}

impl<G: Game> Aimed<G> for ForWins {
    #[inline]
    fn aim(&self, _: &G) -> Option<Aim> {
        Some(Aim::Result)
    }
}

/// Pays a player its [`final_points`](Game::final_points), or in an unfinished game its
/// [`points_so_far`](Game::points_so_far), if any. A finished game that counts no points pays as
/// [`ForWins`] does.
#[derive(Clone, Copy, Debug, Default)]
pub struct ForPoints;

impl<G: Game> Payoff<G> for ForPoints {
    #[inline]
    fn payoff(&self, end: &G, player: G::Player) -> f32 {
        let number = |points: Points| points.get() as f32;
        if !end.status().is_over() {
            return end.points_so_far(player).map_or(0.0, number);
        }
        end.final_points(player).map_or_else(|| ForWins.payoff(end, player), number)
    }
}

impl<G: Game> Aimed<G> for ForPoints {
    #[inline]
    fn aim(&self, _: &G) -> Option<Aim> {
        Some(Aim::Points)
    }
}
