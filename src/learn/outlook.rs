//! What a position is worth to one player, by a model's values.
//!
//! A *value* is what a model gives: from 1 for a win through 0 for a draw to -1, or else the points
//! still to come. A *worth* is a value for a given player, with the points that it already has.

use super::{Describe, Goal};
use crate::game::after;
use crate::{ForPoints, Game, Payoff, Standing};

/// The part of a result that depends on the margin, in a game with final points. Margins say more
/// than wins alone, but the win must matter most.
const MARGIN_SHARE: f32 = 0.25;

/// A model, trained or in training.
pub(crate) trait Values<G: Game> {
    /// The value of an unfinished position for `viewer`, from its view. With no viewer, it is for
    /// the player to move.
    fn value(&self, game: &G, viewer: Option<G::Player>) -> f32;
}

/// How a model judges a move whose result is a matter of chance. It is stored as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chance {
    /// No move shows its player more than one thing.
    None = 0,
    /// By the positions that several rolls lead to.
    Rolled = 1,
    /// By the position [before the roll](Describe::before_chance).
    Foreseen = 2,
}

impl Chance {
    pub(super) const ALL: [Self; 3] = [Self::None, Self::Rolled, Self::Foreseen];
}

/// What a model's values are about.
#[derive(Clone, Copy)]
pub(crate) struct Outlook {
    pub goal: Goal,
    /// Whether each player has a value of its own. If not, one side's loss is the other's gain.
    pub knows_views: bool,
    pub chance: Chance,
}

/// The position that a move is judged by.
#[derive(Clone)]
pub(crate) struct Outcome<G> {
    pub game: G,
    /// Whether it is taken to be unfinished, whatever its status.
    pub goes_on: bool,
}

impl Outlook {
    /// Whether the game has neither luck nor a value for each player.
    #[cfg(feature = "alloc")]
    pub fn is_certain(self) -> bool {
        self.chance == Chance::None && !self.knows_views
    }

    /// Turns a value for `mover` into one for `player`, where the model knows no views.
    #[inline]
    pub fn sign<G: Game>(game: &G, mover: G::Player, player: G::Player) -> f32 {
        if game.team(player) == game.team(mover) { 1.0 } else { -1.0 }
    }

    /// The part of a worth that no value includes.
    #[inline]
    pub fn banked<G: Game>(self, game: &G, player: G::Player) -> f32 {
        let points = (self.goal == Goal::Points).then(|| game.points_so_far(player)).flatten();
        points.map_or(0.0, |points| points.get() as f32)
    }

    /// The position that `mv` is judged by, unless the model judges by rolls.
    #[inline]
    pub fn outcome<G: Describe>(self, game: &G, mv: G::Move) -> Option<Outcome<G>> {
        let foreseen = (self.chance == Chance::Foreseen).then(|| game.before_chance(mv)).flatten();
        // What `status` says of half a move may rest on cards that the mover cannot see.
        let goes_on = foreseen.is_some() && self.knows_views;
        Some(Outcome { game: foreseen.or_else(|| after(game, mv))?, goes_on })
    }

    #[inline]
    pub fn worth_of_outcome<G: Game>(
        self,
        values: &impl Values<G>,
        Outcome { game, goes_on }: &Outcome<G>,
        mover: G::Player,
    ) -> f32 {
        match goes_on {
            true => self.banked(game, mover) + values.value(game, Some(mover)),
            false => self.worth(values, game, mover),
        }
    }

    /// As [`worth`](Self::worth), but also where the model knows only the outcomes of moves.
    pub fn worth_of_any<G: Describe>(
        self,
        values: &impl Values<G>,
        game: &G,
        player: G::Player,
    ) -> f32 {
        let speaks = |&mover: &G::Player| mover == player || !self.knows_views;
        let mover = game.status().turn().filter(|_| self.chance == Chance::Foreseen).filter(speaks);
        let best = mover.and_then(|mover| {
            let view = game.view(mover);
            let outcomes = G::list_moves(&view).filter_map(|mv| self.outcome(game, mv));
            let best =
                outcomes.map(|it| self.worth_of_outcome(values, &it, mover)).reduce(f32::max);
            Some(Self::sign(game, mover, player) * best?)
        });
        best.unwrap_or_else(|| self.worth(values, game, player))
    }

    #[inline]
    pub fn worth<G: Game>(self, values: &impl Values<G>, game: &G, player: G::Player) -> f32 {
        let Some(mover) = game.status().turn() else { return self.result(game, player) };
        let value = match self.knows_views {
            true => values.value(game, Some(player)),
            false => Self::sign(game, mover, player) * values.value(game, None),
        };
        self.banked(game, player) + value
    }

    /// The worth of a finished game.
    fn result<G: Game>(self, end: &G, player: G::Player) -> f32 {
        let sign = match end.standing(player) {
            _ if self.goal == Goal::Points => return ForPoints.payoff(end, player),
            Some(Standing::Won) => 1.0,
            Some(Standing::Lost) => -1.0,
            _ => return 0.0,
        };
        let rivals = end.players().filter(|&other| end.team(other) != end.team(player));
        let best = rivals.filter_map(|rival| end.final_points(rival)).max();
        let scores = best.filter(|_| self.goal == Goal::Winning).zip(end.final_points(player));
        let scores = scores.map(|(a, b)| (a.get() as f32, b.get() as f32));
        let margin = scores.map_or(1.0, |(a, b)| (a - b).abs() / (a.abs() + b.abs()).max(1.0));
        sign * (1.0 - MARGIN_SHARE * (1.0 - margin))
    }
}
