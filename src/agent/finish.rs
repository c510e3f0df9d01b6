//! How one game went for one agent.

use core::cmp::{Ordering, Reverse};

use crate::{Aim, Game, Standing};

/// Where play stopped.
pub(crate) struct End<G> {
    pub(crate) game: G,
    /// Whether it was stopped as it went round in circles. That is a draw, as it is to the solvers.
    pub(crate) is_repetition: bool,
}

/// A player's end of a finished game. An unfinished game has none.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Finish {
    pub(crate) standing: Standing,
    pub(crate) points: Option<f64>,
    pub(crate) aim: Aim,
    /// The moves that its agent made. A draw by repetition has no true number.
    pub(crate) moves: Option<u32>,
}

impl Finish {
    pub(crate) fn of<G: Game>(end: &End<G>, player: G::Player, moves: u32) -> Option<Self> {
        let (game, aim) = (&end.game, end.game.aim());
        if end.is_repetition && aim == Aim::Result {
            return Some(Self { standing: Standing::Tied, points: None, aim, moves: None });
        }
        let standing = game.standing(player)?;
        let points = game.final_points(player).map(|points| points.get().into());
        Some(Self { standing, points, aim, moves: Some(moves) })
    }

    /// The points, if they are what the game is played for.
    pub(crate) fn stakes(self) -> Option<f64> {
        self.points.filter(|_| self.aim == Aim::Points)
    }

    /// What the game is played for: the points, or the share of a win.
    pub(crate) fn payoff(self) -> f64 {
        self.stakes().unwrap_or(self.standing.share().into())
    }

    /// Compares two attempts at a game that has one team, if that can be done. Of equal wins the
    /// shorter is better, so a win with no points to compare also beats an unfinished attempt.
    pub(crate) fn race(ours: Option<Self>, theirs: Option<Self>) -> Option<Standing> {
        let rank = |Self { standing, points, moves, .. }: Self| {
            (standing, points, Reverse(moves.filter(|_| standing == Standing::Won)))
        };
        let is_unbeatable = |only: Self| only.standing == Standing::Won && only.points.is_none();
        match (ours, theirs) {
            (Some(a), Some(b)) => compare((a.stakes(), rank(a)), (b.stakes(), rank(b))),
            (Some(ours), None) => is_unbeatable(ours).then_some(Standing::Won),
            (None, Some(theirs)) => is_unbeatable(theirs).then_some(Standing::Lost),
            (None, None) => None,
        }
    }
}

/// How `ours` stands against `theirs`, if more is better.
pub(crate) fn compare<T: PartialOrd>(ours: T, theirs: T) -> Option<Standing> {
    ours.partial_cmp(&theirs).map(|order| match order {
        Ordering::Less => Standing::Lost,
        Ordering::Equal => Standing::Tied,
        Ordering::Greater => Standing::Won,
    })
}
