//! What a study of balance found.

use alloc::vec::Vec;

use crate::Game;
use crate::analysis::{Figure, Unit};

/// The result of a [`Balance`](super::Balance). All but the openings and the skill is from the good
/// player's games against itself. A figure is left out if no finished game bears on it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BalanceReport<G: Game> {
    /// The games of the good player against itself, finished or not.
    pub games: u64,
    /// Those that reached the ply limit.
    pub unfinished: u64,
    /// Those that went round in circles. They count as draws, and have no length.
    pub repetitions: u64,
    /// What the value of an opening is counted in.
    pub unit: Unit,
    /// The results of each seat, in order.
    pub seats: Vec<SeatResult<G::Player>>,
    /// The share of games that were drawn, or had a tie for first place.
    pub draws: Option<Figure>,
    /// The plies in a game.
    pub length: Option<Figure>,
    /// Each length that came up, from the shortest, with its number of games.
    pub lengths: Vec<(u32, u64)>,
    /// The legal moves in a turn. It is `None` for a game that does not list them.
    pub choices: Option<Figure>,
    /// The first moves that were tried, from the best. There are none if the game does not list them.
    pub openings: Vec<Opening<G::Move>>,
    /// Each move that was ever one of several, from the least used.
    pub moves: Vec<MoveUse<G::Move>>,
    /// How much skill matters against luck.
    pub skill: Skill,
    /// Whether every round was played.
    pub is_complete: bool,
}

/// How one seat fares.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SeatResult<Player> {
    /// The seat.
    pub player: Player,
    /// Its [`team`](Game::team).
    pub team: Player,
    /// The share of games that it wins outright.
    pub wins: Figure,
    /// The same with a tie as half a win.
    pub share: Figure,
    /// Its points, in a game that counts any.
    pub points: Option<Figure>,
}

/// What one first move is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Opening<Move> {
    /// The move.
    pub mv: Move,
    /// The finished games that began with it.
    pub games: u64,
    /// What its player got from them. If the move depends on the deal, as a card does, this
    /// includes the worth of being dealt it.
    pub value: Figure,
}

/// How much use the good player has for a move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveUse<Move> {
    /// The move.
    pub mv: Move,
    /// The turns on which it was one of several.
    pub offered: u64,
    /// Those on which it was chosen.
    pub chosen: u64,
    /// The share of those turns on which it is chosen.
    pub rate: Figure,
    /// Whether it was never chosen, and was offered far too often for that to be chance.
    pub is_never_worth_making: bool,
}

/// How much skill matters against luck. In a game of one team, the players are compared on the
/// same start.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Skill {
    /// How often the good player finishes ahead of a random one, with a tie as half. One half means
    /// that skill counts for nothing.
    pub against_random: Option<Figure>,
    /// The same against a good player that makes one move in four at random.
    pub against_careless: Option<Figure>,
    /// The same against a search with a tenth of the simulations. One half means that a little
    /// thought is all that the game rewards.
    pub against_weaker: Option<Figure>,
    /// The share of games that might as well be decided by a coin, from 0 to 1: twice the share in
    /// which the careless player finishes ahead, leaving ties aside. It is exactly 0 in a game with
    /// no chance and no secrets.
    pub luck: Option<Figure>,
}
