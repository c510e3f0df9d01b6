//! What the arena needs to know of a game, beyond its rules.

use std::fmt::Display;
use std::str::FromStr;

use threeply::agent::Random;
use threeply::search::Mcts;
use threeply::{Game, Simulate};

use crate::Flags;
use crate::player::{Aim, Boxed, Kind, Player};

/// Reads a position for `--advise`.
pub type Reader<G> = fn(&<G as Game>::Rules, &str) -> Result<<G as Game>::View, String>;

/// How a match is scored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scoring {
    Wins,
    Guesses,
    /// What the points are called, and how many there are to share.
    Points(&'static str, u8),
}

pub trait Guest:
    Simulate<
        Rules: Sync,
        Player: Send + Sync,
        Move: Display + FromStr<Err: Display> + Send + Sync,
        View: Sync,
        Memory: Sync,
        Error: Send,
    > + Send
    + Sync
    + 'static
{
    /// How to write a move, for a person.
    const MOVES: &str;
    const READER: Option<Reader<Self>> = None;
    const SCORING: Scoring = Scoring::Wins;
    /// The scoring that `--points` asks for.
    const POINTS: Option<Scoring> = None;
    /// A game with no chance needs random openings, or its rounds would all be alike.
    const OPENING_PLIES: u32 = 0;
    /// Where a game is left as a draw.
    const PLY_LIMIT: u32 = 200;
    const FILLS_SEATS: bool = false;

    fn rules(flags: &Flags) -> Result<Self::Rules, String>;
    fn seats(rules: &Self::Rules) -> Vec<Self::Player>;
    fn name(player: Self::Player) -> String;
    fn show(view: &Self::View) -> String;

    /// What a move brought about, if the move alone does not say.
    fn tell(_: &Self::View, _: &Self::Feedback) -> Option<String> {
        None
    }

    /// The players that only some games have.
    fn specialist(player: &Player) -> Option<Boxed<Self>>;

    /// A player that has a model.
    fn learnt(_: &Player, _: &Self::Rules) -> Result<Boxed<Self>, String> {
        Err("a game with secrets has no models".into())
    }

    fn agent(player: &Player, rules: &Self::Rules) -> Result<Boxed<Self>, String> {
        if player.has_model() {
            return Self::learnt(player, rules);
        }
        let general = || match (player.kind, player.aim) {
            (Kind::Random, _) => Ok(Box::new(Random) as Boxed<Self>),
            (Kind::Mcts, None | Some(Aim::Wins)) => Ok(player.mcts(Mcts::new())),
            (Kind::Mcts, Some(Aim::Points)) => Err("only othello and whist count points".into()),
            (Kind::Human, _) => Err("a human cannot give advice".into()),
            (Kind::Engine, _) => Err("engine plays only the four board games; try mcts".into()),
            (Kind::Hold20, _) => Err("hold20 plays only pig".into()),
            (Kind::Greedy, _) => Err("greedy plays only whist".into()),
        };
        Self::specialist(player).map_or_else(general, Ok)
    }
}
