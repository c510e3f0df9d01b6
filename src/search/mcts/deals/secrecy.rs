//! Finding out what the players hide from each other.
//!
//! Moves that are made at the same time are written as hidden turns. A simulated player that
//! answered such a move would be cheating, and the search would fear what cannot happen.

use crate::game::after;
use crate::limits::{Budget, Stopped};
use crate::{Key, Rng, Simulate};

/// The plies that are probed from each new position, until there have been enough probes.
const PLIES: u32 = 8;
const ENOUGH_PROBES: u32 = 32;
/// Two moves that can be seen may still lead to one view, but seldom as often as one time in this.
const CHANCE_SHARE: u32 = 4;

#[derive(Clone, Copy, Default)]
pub(super) struct Secrecy {
    /// The positions that were probed from. A game for one never gives a probe.
    positions: u32,
    probes: u32,
    /// The probes in which two different moves left the next player the same view.
    unseen: u32,
    /// Whether another player has been found to see something that the viewer does not.
    pub(super) hides_cards: bool,
}

impl Secrecy {
    pub(super) fn hides_moves(self) -> bool {
        CHANCE_SHARE * self.unseen > self.probes
    }

    pub(super) fn is_unsure(self) -> bool {
        self.probes < ENOUGH_PROBES && self.positions < ENOUGH_PROBES
    }

    /// Plays on from the first of two deals at random, trying two moves at each turn.
    pub(super) fn probe<G: Simulate>(
        &mut self,
        deals: [&G; 2],
        rng: &mut Rng,
        budget: &mut Budget<'_>,
    ) -> Result<(), Stopped> {
        let mut game = deals[0].clone();
        self.positions += 1;
        for _ in 0..PLIES {
            let Some(mover) = game.status().turn() else { break };
            let [one, another] = deals.map(|deal| Key::of(&deal.view(mover)));
            self.hides_cards |= one != another;
            let view = game.view(mover);
            let mut step =
                || G::random_move(&view, rng).and_then(|mv| Some((mv, after(&game, mv)?)));
            let Some(((mv, next), (other_mv, other))) = step().zip(step()) else { break };
            let is_fair = mv != other_mv && next.status() == other.status();
            if let Some(viewer) = next.status().turn().filter(|&viewer| is_fair && viewer != mover)
            {
                self.probes += 1;
                self.unseen +=
                    u32::from(Key::of(&next.view(viewer)) == Key::of(&other.view(viewer)));
            }
            game = next;
            budget.work(2)?;
        }
        Ok(())
    }
}
