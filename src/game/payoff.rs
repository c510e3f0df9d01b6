//! What players play for.

use super::{Aim, Game, Standing};

/// What the end of a game is worth to each player. More is better, on any finite scale.
///
/// [`ForWins`] and [`ForPoints`] are payoffs, and so is any `Fn(&G, G::Player) -> f32`.
///
/// ```
/// use threeply::{Game, Newton, Payoff, Side, newton::Rules};
///
/// let pieces = |end: &Newton, side: Side| end.pieces(side).len() as f32;
/// assert_eq!(pieces.payoff(&Newton::from_moves(Rules::default(), "1 2 3")?, Side::X), 2.0);
/// # Ok::<(), threeply::newton::MoveListError>(())
/// ```
pub trait Payoff<G: Game> {
    /// Whether the payoff is that of [`ForWins`], so that one win is as good as any other.
    #[doc(hidden)]
    const IS_RESULT: bool = false;

    /// What `end` is worth to `player`. The game is over, unless it was cut off as too long.
    fn payoff(&self, end: &G, player: G::Player) -> f32;
}

impl<G: Game, F: Fn(&G, G::Player) -> f32> Payoff<G> for F {
    #[inline]
    fn payoff(&self, end: &G, player: G::Player) -> f32 {
        self(end, player)
    }
}

/// Pays 1 for a win, 0 for a loss, and one half for a draw or an unfinished game.
/// A search that plays for wins also prefers a quick win to a slow one.
#[derive(Clone, Copy, Debug, Default)]
pub struct ForWins;

impl<G: Game> Payoff<G> for ForWins {
    const IS_RESULT: bool = true;

    #[inline]
    fn payoff(&self, end: &G, player: G::Player) -> f32 {
        end.standing(player).map_or(0.5, Standing::share)
    }
}

/// Pays a player its [`final_points`](Game::final_points), and nothing for an unfinished game.
/// A finished game that counts no points pays as [`ForWins`] does.
#[derive(Clone, Copy, Debug, Default)]
pub struct ForPoints;

impl<G: Game> Payoff<G> for ForPoints {
    #[inline]
    fn payoff(&self, end: &G, player: G::Player) -> f32 {
        if !end.status().is_over() {
            return 0.0;
        }
        let points = end.final_points(player);
        points.map_or_else(|| ForWins.payoff(end, player), |points| points.get() as f32)
    }
}

/// Pays for the game's own [`aim`](Game::aim), as [`ForWins`] or [`ForPoints`] does.
#[derive(Clone, Copy, Debug, Default)]
pub struct ForAim;

impl<G: Game> Payoff<G> for ForAim {
    #[inline]
    fn payoff(&self, end: &G, player: G::Player) -> f32 {
        match end.aim() {
            Aim::Result => ForWins.payoff(end, player),
            Aim::Points => ForPoints.payoff(end, player),
        }
    }
}
