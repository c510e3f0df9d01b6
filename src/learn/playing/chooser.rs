//! A model's choice of move, looking one ply ahead.

use alloc::vec::Vec;

use super::deals::{DIE_FACES, Spread};
use super::judge::Judge;
use crate::game::after;
use crate::learn::Describe;
use crate::learn::outlook::{Chance, Values};
use crate::limits::Stopped;
use crate::{Key, Rng};

/// The rolls in each heat. Fewer play so much worse that the games teach less.
const HEAT_ROLLS: [u32; 3] = [2, DIE_FACES, DIE_FACES];
/// A result is not judged again if it is among this many of the last.
const RESULTS_KEPT: usize = 64;

/// Room to choose in.
#[derive(Clone)]
pub(in crate::learn) struct Chooser<G: Describe> {
    /// Each move that is still in the running, with the sum of its worths.
    contenders: Vec<(G::Move, f32)>,
    spreads: [Spread; HEAT_ROLLS.len() + 1],
    deals: Vec<G>,
    known: Vec<(Key, f32)>,
}

impl<G: Describe> Chooser<G> {
    pub fn new() -> Self {
        let (contenders, spreads, deals, known) = Default::default();
        Self { contenders, spreads, deals, known }
    }

    /// Makes the next rolls owe nothing to earlier choices.
    pub fn renew(&mut self) {
        self.spreads.iter_mut().for_each(Spread::renew);
    }

    /// The best move of the player whose turn it is, and its worth.
    ///
    /// With dice, the moves are tried on a few imagined rolls, and the better half on some more,
    /// and so on (sequential halving). The rolls that `game` holds are never looked at.
    pub fn best(
        &mut self,
        judge: &mut Judge<'_, '_, impl Values<G>>,
        game: &G,
        rng: &mut Rng,
    ) -> Result<Option<(G::Move, f32)>, Stopped> {
        let Some(mover) = game.status().turn() else { return Ok(None) };
        let view = game.view(mover);
        self.contenders.clear();
        self.contenders.extend(G::list_moves(&view).map(|mv| (mv, 0.0)));
        if judge.outlook.chance != Chance::Rolled {
            for (mv, worth) in &mut self.contenders {
                *worth = judge.worth_of_move(game, mover, *mv)?;
            }
            return Ok(self.contenders.iter().copied().max_by(|a, b| a.1.total_cmp(&b.1)));
        }
        self.known.clear();
        for (heat, rolls) in HEAT_ROLLS.into_iter().enumerate() {
            if self.contenders.len() > 1 {
                self.roll(judge, (&view, mover), heat, rolls, rng)?;
                self.contenders.sort_unstable_by(|a, b| b.1.total_cmp(&a.1));
                // Two rolls alone never choose between two moves.
                self.contenders.truncate((self.contenders.len() / 2).max(if heat == 0 {
                    2
                } else {
                    1
                }));
            }
        }
        // The best of several noisy means is too high, so that move is rolled afresh.
        self.contenders.truncate(1);
        self.contenders.iter_mut().for_each(|(_, sum)| *sum = 0.0);
        self.roll(judge, (&view, mover), HEAT_ROLLS.len(), DIE_FACES, rng)?;
        let best = self.contenders.first().filter(|_| !self.deals.is_empty());
        Ok(best.map(|&(mv, sum)| (mv, sum / self.deals.len() as f32)))
    }

    /// Adds to each contender its worths on the same new deals.
    fn roll(
        &mut self,
        judge: &mut Judge<'_, '_, impl Values<G>>,
        (view, mover): (&G::View, G::Player),
        heat: usize,
        rolls: u32,
        rng: &mut Rng,
    ) -> Result<(), Stopped> {
        self.spreads[heat].deal((view, &G::Memory::default()), rolls, rng, &mut self.deals);
        for (mv, sum) in &mut self.contenders {
            self.known.drain(..self.known.len().saturating_sub(RESULTS_KEPT));
            for deal in &self.deals {
                let Some(next) = after(deal, *mv) else {
                    *sum = f32::MIN;
                    break;
                };
                // A view need not show whose turn it is, or how a game ended.
                let turn = next.status().turn();
                let key = Key::of(&(next.view(mover), turn == Some(mover)));
                let known = self.known.iter().rfind(|known| known.0 == key && turn.is_some());
                *sum += match known {
                    Some(&(_, worth)) => judge.budget.work(1).map(|()| worth)?,
                    None => {
                        let worth = judge.worth(&next, mover)?;
                        self.known.extend(turn.map(|_| (key, worth)));
                        worth
                    }
                };
            }
        }
        Ok(())
    }
}
