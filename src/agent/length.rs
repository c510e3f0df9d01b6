//! How long a game lasts, and playing it to its end when it may have none.

use super::driver::take_turn;
use super::repetition::Recent;
use super::{End, KeyOf, PlayError, Random};
use crate::{Game, Rng};

/// Players who go round in circles have this long to think better of it.
const CIRCLING_LIMIT: u32 = 200;
/// Every other game may last this long. Few of those that people play come near it.
const SHORTEST_LIMIT: u32 = 10_000;
/// No game may last longer.
const LONGEST_LIMIT: u32 = 1_000_000;
/// A game that random play does not finish in this many plies is taken to be endless.
pub(crate) const RANDOM_PLIES: u32 = 100_000;
/// Skill can draw a game out: the best players of 2048 last 200 times as long as random ones.
const STAMINA: u32 = 200;
/// The random games that measure a game's length. One could be a freak.
const TRIALS: u32 = 4;
/// Two moves a side give most board games some thousands of starts, and seldom decide one.
const OPENING_PLIES: u32 = 4;
/// A game lasts at least this many times its opening, so that the agents play most of it.
const OPENINGS_IN_A_GAME: u32 = 4;

/// Has `turn` make each move, until the game ends or reaches its limit. With no `ply_limit`, the
/// game's own is worked out, but only once a game is long enough to need it.
pub(crate) fn play_out<G: Game, Error>(
    start: &G,
    ply_limit: Option<u32>,
    key_of: KeyOf<G>,
    turn: &mut impl FnMut(&mut G, G::Player) -> Result<(), Error>,
) -> Result<End<G>, Error> {
    let (mut game, mut plies, mut recent) = (start.clone(), 0, Recent::NONE);
    let mut limit = ply_limit.unwrap_or(SHORTEST_LIMIT);
    while let Some(mover) = game.status().turn().filter(|_| plies < limit) {
        turn(&mut game, mover)?;
        plies += 1;
        key_of.into_iter().for_each(|key_of| recent.add(key_of(&game)));
        match ply_limit {
            None if plies >= CIRCLING_LIMIT && recent.is_circling() => break,
            None if plies == SHORTEST_LIMIT => limit = natural_limit(start),
            _ => {}
        }
    }
    Ok(End { is_repetition: recent.is_circling() && !game.status().is_over(), game })
}

fn natural_limit<G: Game>(start: &G) -> u32 {
    let mut rng = Rng::quick(0);
    let lengths = (0..TRIALS).map_while(|_| {
        let mut game = start.clone();
        play_at_random(&mut game, RANDOM_PLIES, &mut rng).ok().filter(|_| game.status().is_over())
    });
    (STAMINA * lengths.max().unwrap_or(0)).clamp(SHORTEST_LIMIT, LONGEST_LIMIT)
}

/// The plies of a random opening that suit the game.
pub(super) fn natural_opening<G: Game>(start: &G) -> u32 {
    let (mut rng, long_enough) = (Rng::quick(0), 2 * OPENINGS_IN_A_GAME * OPENING_PLIES);
    let length = |_| play_at_random(&mut start.clone(), long_enough, &mut rng).unwrap_or(0);
    ((0..TRIALS).map(length).sum::<u32>() / TRIALS / OPENINGS_IN_A_GAME).min(OPENING_PLIES)
}

/// Makes up to `ply_limit` random moves, and returns how many.
pub(crate) fn play_at_random<G: Game>(
    game: &mut G,
    ply_limit: u32,
    rng: &mut Rng,
) -> Result<u32, PlayError<G>> {
    for plies in 0..ply_limit {
        let Some(mover) = game.status().turn() else { return Ok(plies) };
        take_turn(game, mover, &mut Random, rng)?;
    }
    Ok(ply_limit)
}
