//! A sampled game, played by the policy in the table.

use alloc::vec::Vec;

use super::SolveError;
use super::problem::{Problem, Seat, play};
use super::table::{Place, Table, match_regrets};
use crate::equilibrium::name::{Name, Recall, Turn};
use crate::{Rng, Simulate};

/// Far longer than a game that is going anywhere. Learning is recursive, so it bounds the stack.
const PLY_LIMIT: u32 = 1000;

/// A game under way.
#[derive(Clone)]
pub(super) struct Playing<G: Simulate> {
    pub game: G,
    recalls: [Recall<G>; 2],
    plies: u32,
}

impl<G: Simulate> Playing<G> {
    pub fn new(game: G) -> Self {
        Self { game, recalls: [Recall::new(), Recall::new()], plies: 0 }
    }

    /// Sets `choice` to the turn that the game has come to, or gives false if it is over.
    #[inline]
    pub fn look(
        &self,
        problem: &Problem<'_, G>,
        table: &Table,
        choice: &mut Choice<G::Move>,
    ) -> Result<bool, SolveError> {
        let Some(player) = self.game.status().turn() else { return Ok(false) };
        choice.moves.clear();
        let (seat, view) = problem.turn(&self.game, player, &mut choice.moves)?;
        let moves = choice.moves.len();
        let turn = self.recalls[seat].turn(problem.coarse, &view, moves);
        // To forget is the purpose of a coarse view.
        let place = if problem.coarse.is_some() {
            table.named(turn.view)
        } else {
            table.recalled(turn, seat)?
        };
        choice.policy.resize(moves, 0.0);
        match place {
            Place::Row(row) => {
                match_regrets(&table.cells[table.rows[row].cells()], &mut choice.policy)
            }
            Place::Vacant(_) => choice.policy.fill(1.0 / moves as f64),
        }
        (choice.seat, choice.turn, choice.place) = (seat, turn, place);
        Ok(true)
    }

    /// Makes the move that `choice` lists at `index`.
    #[inline]
    pub fn play(&mut self, choice: &Choice<G::Move>, index: usize) -> Result<(), SolveError> {
        let mv = choice.moves[index];
        self.recalls[choice.seat].note(choice.turn.history, index, mv, &play(&mut self.game, mv)?);
        self.plies += 1;
        if self.plies > PLY_LIMIT { Err(SolveError::TooLong(PLY_LIMIT)) } else { Ok(()) }
    }
}

/// A turn, with the current probability of each of its moves.
pub(super) struct Choice<Move> {
    pub seat: Seat,
    pub turn: Turn,
    pub place: Place,
    pub moves: Vec<Move>,
    pub policy: Vec<f64>,
}

impl<Move> Choice<Move> {
    pub fn new() -> Self {
        let turn = Turn { view: Name::EMPTY, history: Name::EMPTY };
        Self {
            seat: 0,
            turn,
            place: Place::Vacant(Name::EMPTY),
            moves: Vec::new(),
            policy: Vec::new(),
        }
    }

    /// The place in the list of a move drawn by the policy.
    #[inline]
    pub fn draw(&self, rng: &mut Rng) -> usize {
        let mut left = fraction(rng);
        let is_drawn = |share: &f64| {
            left -= share;
            left < 0.0
        };
        self.policy.iter().position(is_drawn).unwrap_or(0)
    }
}

/// A uniform number from 0 to just under 1.
#[inline]
pub(super) fn fraction(rng: &mut Rng) -> f64 {
    (rng.bits() >> 11) as f64 / (1u64 << f64::MANTISSA_DIGITS) as f64
}
