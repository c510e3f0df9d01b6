//! Who plays a game, and who did better in it.

use alloc::vec::Vec;

use crate::agent::{Finish, PlayError, compare, play_at_random};
use crate::{Game, Rng, Standing};

/// The random games, and their length, in which to meet the players of a game that lists none.
/// A player who is missed gives [`PlayError::NoAgent`], and never a wrong result.
const MEETINGS: u32 = 16;
const MEETING_PLIES: u32 = 500;

/// The game's [`players`](Game::players). If it lists none, they are those who move in some random
/// games, in the order of their first moves.
pub(crate) fn seats<G: Game>(start: &G) -> Vec<G::Player> {
    let (mut seats, mut rng) = (Vec::from_iter(start.players()), Rng::quick(0));
    for _ in 0..if seats.is_empty() { MEETINGS } else { 0 } {
        let mut game = start.clone();
        for _ in 0..MEETING_PLIES {
            seats.extend(game.status().turn().filter(|mover| !seats.contains(mover)));
            if !matches!(play_at_random(&mut game, 1, &mut rng), Ok(1)) {
                break;
            }
        }
    }
    seats
}

/// The teams at one start, numbered in the order of their seats.
pub(super) struct Teams<'a, G: Game> {
    start: &'a G,
    /// The first member of each.
    pub(super) leaders: Vec<G::Player>,
}

impl<'a, G: Game> Teams<'a, G> {
    pub(super) fn new(start: &'a G, seats: &[G::Player]) -> Self {
        let mut teams = Self { start, leaders: Vec::new() };
        for &seat in seats {
            if teams.number(seat).is_err() {
                teams.leaders.push(seat);
            }
        }
        teams
    }

    pub(super) fn number(&self, player: G::Player) -> Result<usize, PlayError<G>> {
        let is_partner = |&leader: &G::Player| self.start.team(leader) == self.start.team(player);
        self.leaders.iter().position(is_partner).ok_or(PlayError::NoAgent(player))
    }
}

/// How one team did against another in the same game. Two that both lost are not compared, unless
/// they played for points: to call that a tie would make all players seem more alike than they are.
pub(super) fn head_to_head(ours: Finish, theirs: Finish) -> Option<Standing> {
    let both_lost = ours.standing.max(theirs.standing) == Standing::Lost;
    compare(ours.payoff(), theirs.payoff()).filter(|_| ours.stakes().is_some() || !both_lost)
}
