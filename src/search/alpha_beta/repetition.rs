//! Making progress when ahead.
//!
//! A position that is asked about a second time may be a repetition, an undo or the same question
//! again, and nothing tells these apart. So the engine answers it as it did the first time, and
//! avoids a repetition one move sooner: by not letting the opponent bring it about.

use crate::game::after;
use crate::{Adversarial, Key, Side, Status};

/// How many positions are remembered. Longer cycles are rare.
const REMEMBERED: usize = 32;
/// An opponent's turn is followed for this many moves in a row, and this many in all. That covers
/// most turns at about the cost of a few nodes.
const TURN_PLIES: u8 = 3;
const TURN_MOVES: u32 = 256;

/// The positions in which the engine has had to move in this game, the newest first.
#[derive(Clone, Copy)]
pub(super) struct Earlier([Option<Key>; REMEMBERED]);

impl Earlier {
    pub(super) const NONE: Self = Self([None; REMEMBERED]);

    pub(super) fn count(&self) -> usize {
        self.0.iter().flatten().count()
    }

    /// Whether the game is back in one of these after `mv`, or the opponent can take it back there.
    pub(super) fn allows_return<G: Adversarial>(&self, game: &G, mv: G::Move) -> bool {
        let Some(mover) = game.status().turn().filter(|_| self.0[0].is_some()) else {
            return false;
        };
        let is_earlier = |key| self.0.contains(&Some(key));
        after(game, mv).is_some_and(|next| can_reach(&next, mover.opponent(), &is_earlier))
    }
}

/// What the engine remembers of the game that it is playing.
#[derive(Clone)]
pub(super) struct Trail<G> {
    earlier: Earlier,
    /// The answer to the newest of those: its index among the distinct moves, and where it leads.
    answer: Option<(usize, G)>,
}

impl<G> Trail<G> {
    pub(super) const EMPTY: Self = Self { earlier: Earlier::NONE, answer: None };
}

impl<G: Adversarial> Trail<G> {
    /// Makes `game` the newest position, and forgets those that cannot have come before it.
    /// Gives the positions, and the last answer if it was to this same one.
    pub(super) fn arrive(&mut self, game: &G) -> (Earlier, Option<usize>) {
        let (key, Earlier(keys)) = (game.key(), &mut self.earlier);
        match keys.iter().position(|&earlier| earlier == Some(key)) {
            Some(0) => return (self.earlier, self.answer.as_ref().map(|&(index, _)| index)),
            Some(undone) => {
                keys.copy_within(undone.., 0);
                keys[REMEMBERED - undone..].fill(None);
            }
            None => {
                let leads_here = |(_, next): &(usize, G)| {
                    next.status().turn().is_some_and(|side| can_reach(next, side, &|it| it == key))
                };
                match self.answer.as_ref().is_some_and(leads_here) {
                    true => keys.copy_within(..REMEMBERED - 1, 1),
                    false => keys.fill(None),
                }
                keys[0] = Some(key);
            }
        }
        self.answer = None;
        (self.earlier, None)
    }

    /// Notes the move chosen in `game`, unless another position has been asked about since.
    pub(super) fn answer(&mut self, game: &G, mv: G::Move) {
        if self.earlier.0[0] == Some(game.key()) {
            self.answer = game.distinct_moves().position(|it| it == mv).zip(after(game, mv));
        }
    }
}

/// Whether `game` is a target, or `side` can make it one before the turn passes.
fn can_reach<G: Adversarial>(game: &G, side: Side, is_target: &dyn Fn(Key) -> bool) -> bool {
    Turn { side, is_target, moves_left: TURN_MOVES }.reaches(game, TURN_PLIES)
}

struct Turn<'a> {
    side: Side,
    is_target: &'a dyn Fn(Key) -> bool,
    moves_left: u32,
}

impl Turn<'_> {
    fn reaches<G: Adversarial>(&mut self, game: &G, plies: u8) -> bool {
        if game.status().turn().is_some() && (self.is_target)(game.key()) {
            return true;
        } else if plies == 0 || game.status() != Status::Turn(self.side) {
            return false;
        }
        for mv in game.distinct_moves() {
            let Some(moves_left) = self.moves_left.checked_sub(1) else { break };
            self.moves_left = moves_left;
            if after(game, mv).is_some_and(|next| self.reaches(&next, plies - 1)) {
                return true;
            }
        }
        false
    }
}
