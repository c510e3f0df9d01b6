//! Finding out quickly that a game is far too large, by the birthday paradox.
//!
//! Among `k` independent samples from `n` positions, at least `k² / 2n` pairs are expected to be
//! equal, however unevenly the positions are sampled. So if random games share far fewer positions
//! than that, the game has more than `n`.

use alloc::vec::Vec;

use super::TablebaseError;
use super::memory::Allowance;
use crate::limits::Budget;
use crate::{Adversarial, Rng};

/// The sample is large enough that a game which fits is expected to give this many equal pairs.
const EXPECTED_PAIRS: u64 = 64;
/// A game is refused below this many. One that fits does that less than once in 10^12 times.
const FEWEST_PAIRS: u64 = 16;
/// A random game is cut off here, by when it has had time to reach a great variety of positions.
const MAX_PLIES: usize = 64;

/// What is kept of one random game. Games vary most at their ends, unless they all end alike.
struct Sample {
    plies: usize,
    /// The keys of its middle position and its last unfinished one.
    keys: [u64; 2],
}

pub(super) struct Census {
    samples: usize,
}

impl Census {
    /// A test of whether a game has more than `capacity` positions.
    pub fn new(capacity: usize) -> Self {
        Self { samples: (2 * EXPECTED_PAIRS * capacity as u64).isqrt() as usize + 2 }
    }

    /// Whether solving this many positions has taken about as long as the census would.
    #[inline]
    pub fn is_worthwhile(&self, positions: usize) -> bool {
        positions / 8 >= self.samples
    }

    /// Refuses a game that is too large. One that passes may still prove to be.
    pub fn take<G: Adversarial>(
        &self,
        start: &G,
        memory: &mut Allowance,
        budget: &mut Budget<'_>,
    ) -> Result<(), TablebaseError> {
        let mut games = Vec::new();
        if memory.reserve(&mut games, 2 * self.samples).is_err() {
            // The memory is nearly full, so the walk itself will soon tell.
            return Ok(());
        }
        let mut rng = Rng::quick(0);
        for _ in 0..2 * self.samples {
            budget.poll()?;
            games.push(random_game(start, &mut rng));
        }
        // Short games are much alike, and would hide the variety of the rest.
        games.sort_unstable_by_key(|game| game.plies);
        let longer_half = &mut games[self.samples..];
        let too_varied = (0..2).any(|which| equal_pairs(longer_half, which) < FEWEST_PAIRS);
        memory.release(games);
        if too_varied { Err(TablebaseError::TooLarge) } else { Ok(()) }
    }
}

fn random_game<G: Adversarial>(start: &G, rng: &mut Rng) -> Sample {
    let (mut game, mut keys, mut plies) =
        (start.clone(), [start.symmetric_key().bits(); MAX_PLIES + 1], 0);
    while plies < MAX_PLIES {
        let played = rng.pick(game.distinct_moves()).is_some_and(|mv| game.play(mv).is_ok());
        if !played || game.status().turn().is_none() {
            break;
        }
        plies += 1;
        keys[plies] = game.symmetric_key().bits();
    }
    Sample { plies, keys: [keys[plies / 2], keys[plies]] }
}

fn equal_pairs(games: &mut [Sample], which: usize) -> u64 {
    games.sort_unstable_by_key(|game| game.keys[which]);
    let equals = games.chunk_by(|a, b| a.keys[which] == b.keys[which]);
    equals.map(|equal| equal.len() as u64).map(|count| count * (count - 1) / 2).sum()
}
