//! What a move is worth to the player who makes it.

use alloc::vec::Vec;

use super::Student;
use crate::game::{Route, after};
use crate::learn::Goal;
use crate::{Adversarial, Key, Rng, Simulate, Status};

/// A move with dice is tried this many times. Each different result is judged only once.
const ROLLS: u32 = 32;

/// Judges positions for the player to move at some earlier one.
pub(super) struct Judge<'a, G: Simulate, S> {
    pub student: &'a S,
    pub goal: Goal,
    pub players: &'a [G::Player],
    pub mover: G::Player,
}

impl<G: Simulate, S: Student<G>> Judge<'_, G, S> {
    #[inline]
    pub fn worth(&self, game: &G) -> f32 {
        let won = immediate_win(game).and_then(|mv| after(game, mv));
        let game = won.as_ref().unwrap_or(game);
        match game.status() {
            Status::Over(outcome) => self.goal.result(game, outcome, self.mover, self.players),
            Status::Turn(player) => self.sign(player) * self.student.value(game),
        }
    }

    /// Turns a value for `player` into a worth.
    #[inline]
    pub fn sign(&self, player: G::Player) -> f32 {
        if player == self.mover { 1.0 } else { -1.0 }
    }

    /// The mean worth of a move over fresh dice. `known` holds the positions already judged.
    pub fn mean_worth(
        &self,
        view: &G::View,
        mv: G::Move,
        known: &mut Vec<(Key, f32)>,
        rng: &mut Rng,
    ) -> f32 {
        let mut total = 0.0;
        for _ in 0..ROLLS {
            let imagined = G::imagine(view, &Default::default(), rng);
            let Some(next) = imagined.and_then(|game| after(&game, mv)) else { return -1.0 };
            let key = Key::of(&next.view(self.mover));
            let worth = known.iter().find(|(rolled, _)| *rolled == key).map(|&(_, worth)| worth);
            total += worth.unwrap_or_else(|| {
                let worth = self.worth(&next);
                known.push((key, worth));
                worth
            });
        }
        total / ROLLS as f32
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
