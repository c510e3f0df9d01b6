//! Playing one game.

use core::fmt::{self, Debug, Display};

use super::Agent;
use crate::{Game, Rng};

/// A player, and the agent that moves for it.
pub type Seat<'a, G> = (<G as Game>::Player, &'a mut dyn Agent<G>);

/// Lets the seated agents move until the game ends or `ply_limit` moves have been made, and
/// returns how many were. The game's [`status`](Game::status) then tells which it was.
///
/// The agents are not [`reset`](Agent::reset), so a second call carries on the same game.
///
/// # Errors
///
/// The player to move has no agent, or the agent gives no move or an illegal one. The game is
/// left at that turn.
///
/// ```
/// use threeply::agent::{self, Random};
/// use threeply::{Game, Newton, Rng, Side};
///
/// let mut game = Newton::default();
/// let plies = agent::play(
///     &mut game,
///     &mut [(Side::X, &mut Random), (Side::O, &mut Random)],
///     200,
///     &mut Rng::new(1),
/// )?;
/// assert!(game.status().is_over() || plies == 200);
/// # Ok::<(), agent::PlayError<Newton>>(())
/// ```
pub fn play<G: Game>(
    game: &mut G,
    seats: &mut [Seat<'_, G>],
    ply_limit: u32,
    rng: &mut Rng,
) -> Result<u32, PlayError<G>> {
    play_with(game, seats, ply_limit, rng, |_, _| {})
}

/// As [`play`], calling `watch` with each move and its feedback, to show or record the game.
///
/// # Errors
///
/// As for [`play`].
///
/// ```
/// use threeply::agent::{self, Random};
/// use threeply::{Newton, Rng, Side};
///
/// let mut moves = Vec::new();
/// agent::play_with(
///     &mut Newton::default(),
///     &mut [(Side::X, &mut Random), (Side::O, &mut Random)],
///     6,
///     &mut Rng::new(1),
///     |mv, _feedback| moves.push(mv),
/// )?;
/// assert_eq!(moves.len(), 6);
/// # Ok::<(), agent::PlayError<Newton>>(())
/// ```
pub fn play_with<G: Game>(
    game: &mut G,
    seats: &mut [Seat<'_, G>],
    ply_limit: u32,
    rng: &mut Rng,
    mut watch: impl FnMut(G::Move, &G::Feedback),
) -> Result<u32, PlayError<G>> {
    for plies in 0..ply_limit {
        let Some(player) = game.status().turn() else { return Ok(plies) };
        let seat = seats.iter_mut().find(|(seated, _)| *seated == player);
        let (_, agent) = seat.ok_or(PlayError::NoAgent(player))?;
        let (mv, feedback) = take_turn(game, player, *agent, rng)?;
        watch(mv, &feedback);
    }
    Ok(ply_limit)
}

/// Has `agent` move for `player`, whose turn it is.
pub(crate) fn take_turn<G: Game>(
    game: &mut G,
    player: G::Player,
    agent: &mut dyn Agent<G>,
    rng: &mut Rng,
) -> Result<(G::Move, G::Feedback), PlayError<G>> {
    let mv = agent.choose(&game.view(player), rng).ok_or(PlayError::NoMove(player))?;
    let feedback = game.play(mv).map_err(|cause| PlayError::Illegal { player, mv, cause })?;
    agent.observe(mv, &feedback);
    Ok((mv, feedback))
}

/// Why agents could not go on with a game.
#[non_exhaustive]
pub enum PlayError<G: Game> {
    /// No agent is seated for the player to move.
    NoAgent(G::Player),
    /// The game does not list its [`players`](Game::players), so a match cannot seat them.
    PlayersUnlisted,
    /// This player's agent offered no move.
    NoMove(G::Player),
    /// An agent chose a move that the game refused.
    Illegal {
        /// Whose agent it was.
        player: G::Player,
        /// The move.
        mv: G::Move,
        /// Why it was refused.
        cause: G::Error,
    },
}

impl<G: Game> Display for PlayError<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoAgent(player) => write!(f, "no agent is seated for {player:?}"),
            Self::PlayersUnlisted => f.write_str("the game must implement `Game::players`"),
            Self::NoMove(player) => write!(f, "the agent for {player:?} offered no move"),
            Self::Illegal { player, mv, cause } => {
                write!(f, "the agent for {player:?} chose {mv:?}, but {cause}")
            }
        }
    }
}

// Deriving would demand `G: Debug`.
impl<G: Game> Debug for PlayError<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PlayError({self})")
    }
}

impl<G: Game> core::error::Error for PlayError<G> {}
