//! What play shows about a game, and whether it can be learnt.
//!
//! A few random games come first, so that most refusals come at once. Self-play goes on with the
//! same checks, since it meets positions that they do not.

use crate::game::{after, is_adversarial};
use crate::learn::TrainError;
use crate::limits::Budget;
use crate::{Aim, Key, Rng, Simulate};

/// Enough to meet the dice and every player of any ordinary game, in about a millisecond.
const GAMES: usize = 40;
const PLIES: usize = 250;
/// Where they take far longer, they get this share of the run's time.
const TIME_SHARE: f64 = 0.05;

#[derive(Clone)]
pub(crate) struct Survey<Player> {
    players: [Option<Player>; 2],
    /// Whether a move can lead to more than one position.
    pub(super) has_dice: bool,
    pub(super) mean_moves: u64,
}

impl<Player: Copy + Eq> Survey<Player> {
    /// A survey that has met nothing yet.
    pub const NONE: Self = Self { players: [None; 2], has_dice: false, mean_moves: 0 };

    /// Shows `check` each position, beside one imagined from the view of the player to move.
    pub(super) fn of<G: Simulate<Player = Player>>(
        rules: &G::Rules,
        budget: &mut Budget<'_>,
        mut check: impl FnMut(&G, &G) -> Result<(), TrainError>,
    ) -> Result<Self, TrainError> {
        let (mut survey, rng) = (Self::NONE, &mut Rng::quick(0));
        let (mut positions, mut moves) = (0, 0);
        'games: for _ in 0..GAMES {
            let mut game = G::start(rules, rng);
            for _ in 0..PLIES {
                survey.meet(&game)?;
                let Some(mover) = game.status().turn() else { break };
                let view = game.view(mover);
                let listed = G::list_moves(&view).count() as u64;
                (positions, moves) = (positions + 1, moves + listed);
                let twin = G::imagine(&view, &Default::default(), rng).ok_or(TrainError::Hidden)?;
                check(&game, &twin)?;
                if budget.work(1).is_err() || budget.share_used() > TIME_SHARE {
                    break 'games;
                }
                let Some(mv) = G::random_move(&view, rng) else { break };
                let Some(next) = after(&game, mv) else { break };
                survey.has_dice |= is_roll(&game, mv, &next, rng);
                game = next;
            }
        }
        if moves == 0 {
            return Err(TrainError::NoMoves);
        }
        Ok(Self { mean_moves: moves / positions, ..survey })
    }

    /// Takes note of the players in a position, and refuses a game that is not about one of at most
    /// two players winning.
    #[inline]
    pub(super) fn meet<G: Simulate<Player = Player>>(
        &mut self,
        game: &G,
    ) -> Result<(), TrainError> {
        let mover = game.status().turn();
        for player in game.players().chain(mover) {
            let seat = self.players.iter_mut().find(|seat| seat.is_none_or(|it| it == player));
            *seat.ok_or(TrainError::TooManyPlayers)? = Some(player);
        }
        match self.players {
            [Some(a), Some(b)] if game.team(a) == game.team(b) => Err(TrainError::Teams),
            [Some(player), _] => check_aim(game, player),
            _ => Ok(()),
        }
    }

    pub(super) fn opponent_of(&self, player: Player) -> Option<Player> {
        self.players.into_iter().flatten().find(|&other| other != player)
    }
}

/// Refuses a game that is played for points.
#[inline]
pub(super) fn check_aim<G: Simulate>(game: &G, player: G::Player) -> Result<(), TrainError> {
    let is_over = game.status().is_over();
    let points = if is_over { game.final_points(player) } else { game.points_so_far(player) };
    if points.is_some() && game.aim() == Aim::Points { Err(TrainError::ForPoints) } else { Ok(()) }
}

/// Whether `mv`, which has led to `next`, leads elsewhere with fresh dice.
#[inline]
pub(super) fn is_roll<G: Simulate>(game: &G, mv: G::Move, next: &G, rng: &mut Rng) -> bool {
    let Some(mover) = game.status().turn().filter(|_| !is_adversarial::<G>()) else { return false };
    let twin = G::imagine(&game.view(mover), &Default::default(), rng);
    let seen = |game: &G| Key::of(&game.view(mover));
    twin.and_then(|twin| after(&twin, mv)).is_some_and(|twin| seen(&twin) != seen(next))
}
