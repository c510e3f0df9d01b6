//! The proof checker. It shares nothing with the prover, and trusts a game only for its status,
//! its legal moves and their results. A winning move is played to see that it wins, and
//! positions with one key are still compared whole.

use core::fmt::{self, Display};
use core::hash::{BuildHasherDefault, Hash, Hasher};
use std::collections::HashSet;
use std::vec::Vec;

use crate::limits::{Budget, Stopped};
use crate::{Adversarial, Outcome, Side, Status};

/// A position in which the loser moves, and whose moves are being answered.
struct Defence<G> {
    game: Keyed<G>,
    /// Where its unanswered successors begin on the stack of pending positions.
    pending: usize,
    /// The number of moves that the proof had given before it.
    moves_before: u64,
}

/// Plays `winner`'s strategy against every defence, depth first, and returns how many times the
/// strategy was asked for a move.
///
/// `strategy` answers a position with a move. It is not asked where a move
/// wins at once, nor beyond a position that has already been shown to be won. It may also set a
/// countdown of plies, which is carried down that line for its own use and proves nothing.
///
/// Each position costs a node when it is examined, and each defence one more when it is played.
pub(super) fn check<G: Adversarial>(
    start: &G,
    winner: Side,
    budget: &mut Budget<'_>,
    mut strategy: impl FnMut(&G, &mut u32, &mut Budget<'_>) -> Result<G::Move, Flaw>,
) -> Result<u64, Flaw> {
    let is_won = |game: &G| game.status().outcome().and_then(Outcome::winner) == Some(winner);
    let (mut settled, mut on_path) = (Positions::default(), Positions::default());
    let (mut path, mut pending) = (Vec::<Defence<G>>::new(), std::vec![(start.clone(), u32::MAX)]);
    let mut moves = 0;
    loop {
        let unfinished = path.iter().rposition(|defence| defence.pending < pending.len());
        for done in path.drain(unfinished.map_or(0, |last| last + 1)..) {
            on_path.remove(&done.game);
            // A defence that took no move from the proof is quicker to check again than to keep.
            if moves > done.moves_before {
                settled.insert(done.game);
            }
        }
        let Some((game, mut countdown)) = pending.pop() else { return Ok(moves) };
        budget.spend_node()?;
        match game.status() {
            Status::Over(_) if is_won(&game) => {}
            Status::Over(_) => return Err(Flaw::NotWon),
            Status::Turn(mover) if mover == winner => {
                if !game
                    .winning_move()
                    .is_some_and(|mv| after(&game, mv).is_ok_and(|next| is_won(&next)))
                {
                    let mv = strategy(&game, &mut countdown, budget)?;
                    pending.push((after(&game, mv)?, countdown.saturating_sub(1)));
                    moves += 1;
                }
            }
            Status::Turn(_) if settled.contains(&Keyed(game.clone())) => {}
            Status::Turn(_) if !on_path.insert(Keyed(game.clone())) => return Err(Flaw::Cycle),
            Status::Turn(_) => {
                let first = pending.len();
                for mv in game.legal_moves() {
                    budget.spend_node()?;
                    pending.push((after(&game, mv)?, countdown.saturating_sub(1)));
                }
                if pending.len() == first {
                    return Err(Flaw::NotWon);
                }
                path.push(Defence { game: Keyed(game), pending: first, moves_before: moves });
            }
        }
    }
}

fn after<G: Adversarial>(game: &G, mv: G::Move) -> Result<G, Flaw> {
    crate::game::after(game, mv).ok_or(Flaw::IllegalMove)
}

type Positions<G> = HashSet<Keyed<G>, BuildHasherDefault<Unchanged>>;

/// A position that hashes as its key, which is already well mixed.
#[derive(PartialEq, Eq)]
struct Keyed<G>(G);

impl<G: Adversarial> Hash for Keyed<G> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.key().bits());
    }
}

#[derive(Default)]
struct Unchanged(u64);

impl Hasher for Unchanged {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.first_chunk().map_or(0, |&word| u64::from_ne_bytes(word));
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}

/// Why a proof is not accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// It has no answer to some defence.
    Unanswered,
    /// It gives a move that is not legal.
    IllegalMove,
    /// A game that follows it ends without the win that it claims.
    NotWon,
    /// A game that follows it can repeat for ever.
    Cycle,
    /// It goes on after every defence is answered.
    Leftover,
    /// A limit stopped the check before its end. The proof may yet be sound.
    Unchecked,
}

impl From<Stopped> for Flaw {
    fn from(_: Stopped) -> Self {
        Self::Unchecked
    }
}

impl Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unanswered => "a defence is not answered",
            Self::IllegalMove => "a move is not legal",
            Self::NotWon => "a game ends without the win that is claimed",
            Self::Cycle => "play can repeat for ever",
            Self::Leftover => "moves are left over after every defence is answered",
            Self::Unchecked => "the check was stopped before its end",
        })
    }
}

impl core::error::Error for Flaw {}
