//! What a move is worth to the player who makes it.

use alloc::vec::Vec;

use super::function::{Halt, ValueFunction};
use super::survey::check_aim;
use crate::game::{Route, after};
use crate::learn::Goal;
use crate::limits::Budget;
use crate::{Adversarial, Key, Rng, Simulate};

/// A move with dice is tried this many times, which meets nearly every result of two dice.
const ROLLS: u32 = 32;
/// A result is not judged again if it is among this many of the last: those of two moves.
const ROLLS_KEPT: usize = 2 * ROLLS as usize;

/// Judges positions for the player to move at some earlier one.
pub(super) struct Judge<'a, 'b, G: Simulate, F> {
    pub function: &'a F,
    pub goal: Goal,
    pub mover: G::Player,
    pub opponent: Option<G::Player>,
    pub budget: &'a mut Budget<'b>,
}

impl<G: Simulate, F: ValueFunction<G>> Judge<'_, '_, G, F> {
    #[inline]
    pub fn worth(&mut self, game: &G) -> Result<f32, Halt> {
        self.budget.work(1)?;
        let won = immediate_win(game).and_then(|mv| after(game, mv));
        let game = won.as_ref().unwrap_or(game);
        if let Some(player) = game.status().turn() {
            return Ok(self.sign(player) * self.function.value(game));
        }
        check_aim(game, self.mover)?;
        Ok(self.goal.result(game, self.mover, self.opponent))
    }

    /// Turns a value for `player` into a worth.
    #[inline]
    pub fn sign(&self, player: G::Player) -> f32 {
        if player == self.mover { 1.0 } else { -1.0 }
    }

    /// The mean worth of a move over fresh dice. `known` holds the positions already judged.
    pub fn mean_worth(
        &mut self,
        view: &G::View,
        mv: G::Move,
        known: &mut Vec<(Key, f32)>,
        rng: &mut Rng,
    ) -> Result<f32, Halt> {
        known.drain(..known.len().saturating_sub(ROLLS_KEPT));
        let mut total = 0.0;
        for _ in 0..ROLLS {
            self.budget.work(1)?;
            let imagined = G::imagine(view, &Default::default(), rng);
            let Some(next) = imagined.and_then(|game| after(&game, mv)) else { return Ok(-1.0) };
            let key = Key::of(&next.view(self.mover));
            let place = known.iter().position(|&(rolled, _)| rolled == key).unwrap_or(known.len());
            if place == known.len() {
                known.push((key, self.worth(&next)?));
            }
            total += known[place].1;
        }
        Ok(total / ROLLS as f32)
    }
}

pub(super) fn is_decided<G: Simulate>(game: &G) -> bool {
    game.status().is_over() || immediate_win(game).is_some()
}

#[inline]
fn immediate_win<G: Simulate>(game: &G) -> Option<G::Move> {
    struct WinningMove<'a, G>(&'a G);

    impl<G: Simulate> Route<G> for WinningMove<'_, G> {
        type Output = Option<G::Move>;

        #[inline]
        fn adversarial(self) -> Self::Output
        where
            G: Adversarial,
        {
            self.0.winning_move()
        }

        fn other(self) -> Self::Output {
            None
        }
    }

    G::route(WinningMove(game))
}

/// Replaces `moves` with those that are worth telling apart.
#[inline]
pub(super) fn list_moves<G: Simulate>(game: &G, view: &G::View, moves: &mut Vec<G::Move>) {
    struct List<'a, G: Simulate>(&'a G, &'a G::View, &'a mut Vec<G::Move>);

    impl<G: Simulate> Route<G> for List<'_, G> {
        type Output = ();

        #[inline]
        fn adversarial(self)
        where
            G: Adversarial,
        {
            self.2.extend(self.0.distinct_moves());
        }

        fn other(self) {
            self.2.extend(G::list_moves(self.1));
        }
    }

    moves.clear();
    G::route(List(game, view, moves));
}
