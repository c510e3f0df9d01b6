//! What a few random games show about a game.

use alloc::vec::Vec;

use crate::game::after;
use crate::learn::TrainError;
use crate::{Key, Rng, Simulate};

/// Enough to meet the dice and every player of any ordinary game, in about a millisecond.
const GAMES: usize = 40;
const PLIES: usize = 250;

#[derive(Clone)]
pub(crate) struct Survey<Player> {
    pub players: Vec<Player>,
    /// Whether a move can lead to more than one position.
    pub has_dice: bool,
    pub mean_moves: u64,
}

impl<Player: Copy + Eq> Survey<Player> {
    /// Shows `check` each position, beside one imagined from the view of the player to move.
    pub fn of<G: Simulate<Player = Player>>(
        rules: &G::Rules,
        mut check: impl FnMut(&G, &G) -> Result<(), TrainError>,
    ) -> Result<Self, TrainError> {
        let mut survey = Self { players: Vec::new(), has_dice: false, mean_moves: 0 };
        let (mut positions, mut moves) = (0, 0);
        let rng = &mut Rng::quick(0);
        for _ in 0..GAMES {
            let mut game = G::start(rules, rng);
            for _ in 0..PLIES {
                let Some(mover) = game.status().turn() else { break };
                if !survey.players.contains(&mover) {
                    survey.players.push(mover);
                }
                let view = game.view(mover);
                (positions, moves) = (positions + 1, moves + G::list_moves(&view).count() as u64);
                let twin = G::imagine(&view, &Default::default(), rng).ok_or(TrainError::Hidden)?;
                check(&game, &twin)?;
                let Some(mv) = G::random_move(&view, rng) else { break };
                let Some((next, twin)) = after(&game, mv).zip(after(&twin, mv)) else { break };
                survey.has_dice |= Key::of(&next.view(mover)) != Key::of(&twin.view(mover));
                game = next;
            }
        }
        if moves == 0 {
            return Err(TrainError::NoMoves);
        } else if survey.players.len() > 2 {
            return Err(TrainError::TooManyPlayers);
        }
        Ok(Self { mean_moves: moves / positions, ..survey })
    }
}
