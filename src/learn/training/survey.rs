//! What play shows about a game, and how it can be learnt.
//!
//! A few random games come first, so that most refusals come at once. Self-play goes on with the
//! same checks, since it meets positions that they do not.

use alloc::vec::Vec;

use crate::game::{after, is_adversarial};
use crate::learn::outlook::{Chance, Outlook};
use crate::learn::{Describe, Goal, TrainError};
use crate::limits::Budget;
use crate::{Aim, Game, Key, Rng};

/// Enough to meet the dice and every player of any ordinary game, in about a millisecond.
const GAMES: usize = 40;
const PLIES: usize = 250;
/// If none of those ends, the last goes on for this long, as its end may show points.
const LONG_PLIES: usize = 1 << 16;
/// Where they take far longer, they get this share of the run's time.
const TIME_SHARE: f64 = 0.05;

#[derive(Clone)]
pub(crate) struct Survey<Player> {
    pub(super) players: Vec<Player>,
    teams: Vec<Player>,
    /// Whether the game counts points, and is played for them.
    is_for_points: bool,
    /// Whether a player has seen something that the player to move has not.
    has_secrets: bool,
    /// Whether a move has shown its player more than one thing: one that the game did not foresee,
    /// and one that it did.
    has_rolls: bool,
    foresees: bool,
    pub(super) mean_moves: u64,
}

impl<Player: Copy + Eq> Survey<Player> {
    /// A survey that has met nothing yet.
    pub const NONE: Self = Self {
        players: Vec::new(),
        teams: Vec::new(),
        is_for_points: false,
        has_secrets: false,
        has_rolls: false,
        foresees: false,
        mean_moves: 0,
    };

    /// Shows `check` each position, beside one imagined from the view of the player to move.
    pub(super) fn of<G: Describe<Player = Player>>(
        rules: &G::Rules,
        budget: &mut Budget<'_>,
        mut check: impl FnMut(&G, &G) -> Result<(), TrainError>,
    ) -> Result<Self, TrainError> {
        let (mut survey, rng) = (Self::NONE, &mut Rng::quick(0));
        let (mut positions, mut moves, mut any_ended) = (0, 0, false);
        'games: for games_left in (0..GAMES).rev() {
            let mut game = G::start(rules, rng);
            for _ in 0..if games_left > 0 || any_ended { PLIES } else { LONG_PLIES } {
                survey.meet(&game);
                any_ended |= game.status().is_over();
                let Some(mover) = game.status().turn() else { break };
                let view = game.view(mover);
                let listed = G::list_moves(&view).count() as u64;
                (positions, moves) = (positions + 1, moves + listed);
                if let Some(twin) = G::imagine(&view, &Default::default(), rng) {
                    check(&game, &twin)?;
                    let differs = |&it: &Player| Key::of(&game.view(it)) != Key::of(&twin.view(it));
                    survey.has_secrets |= survey.players.iter().any(differs);
                }
                if budget.work(1).is_err() || budget.share_used() > TIME_SHARE {
                    break 'games;
                }
                let Some(mv) = G::random_move(&view, rng) else { break };
                let Some(next) = after(&game, mv) else { break };
                survey.meet_move(&game, mv, &next, rng);
                game = next;
            }
        }
        if moves == 0 {
            return Err(TrainError::NoMoves);
        }
        Ok(Self { mean_moves: moves / positions, ..survey })
    }

    /// Takes note of the players in a position, and of what they play for.
    #[inline]
    pub(super) fn meet<G: Game<Player = Player>>(&mut self, game: &G) {
        let mover = game.status().turn();
        for player in game.players().chain(mover) {
            if !self.players.contains(&player) {
                self.players.push(player);
                let team = game.team(player);
                self.teams.extend(Some(team).filter(|team| !self.teams.contains(team)));
            }
        }
        let points = self.players.first().and_then(|&player| match mover {
            Some(_) => game.points_so_far(player),
            None => game.final_points(player),
        });
        self.is_for_points |= points.is_some() && game.aim() == Aim::Points;
    }

    /// Takes note of any chance in `mv`, which has led to `next`.
    #[inline]
    pub(super) fn meet_move<G: Describe>(
        &mut self,
        game: &G,
        mv: G::Move,
        next: &G,
        rng: &mut Rng,
    ) {
        if is_adversarial::<G>() {
            return;
        }
        if game.before_chance(mv).is_some() {
            self.foresees = true;
        } else {
            self.has_rolls |= is_roll(game, mv, next, rng);
        }
    }

    #[inline]
    pub(super) fn chance(&self) -> Chance {
        match (self.has_rolls, self.foresees) {
            (true, _) => Chance::Rolled,
            (false, true) => Chance::Foreseen,
            (false, false) => Chance::None,
        }
    }

    /// How to learn the game as far as it is known: for `goal`, or else for what it is about.
    #[inline]
    pub(super) fn outlook(&self, goal: Option<Goal>) -> Outlook {
        let goal = goal.unwrap_or(if self.is_for_points { Goal::Points } else { Goal::Winning });
        // One team's chance gives the other's, but its points do not.
        let most_teams = if goal == Goal::Points { 1 } else { 2 };
        let knows_views = self.has_secrets || self.teams.len() > most_teams;
        Outlook { goal, knows_views, chance: self.chance() }
    }
}

/// Whether `mv`, which has led to `next`, shows its player something else on another deal.
#[inline]
fn is_roll<G: Describe>(game: &G, mv: G::Move, next: &G, rng: &mut Rng) -> bool {
    let Some(mover) = game.status().turn() else { return false };
    let twin = G::imagine(&game.view(mover), &Default::default(), rng);
    let seen = |game: &G| {
        let is_over = game.status().is_over();
        let points = if is_over { game.final_points(mover) } else { game.points_so_far(mover) };
        (Key::of(&game.view(mover)), game.status(), points)
    };
    twin.and_then(|twin| after(&twin, mv)).is_some_and(|twin| seen(&twin) != seen(next))
}
