//! A game as both methods see it: two seats, and one payoff.

use alloc::vec::Vec;

use super::SolveError;
use crate::equilibrium::CoarseView;
use crate::{Rng, Simulate};

/// The first or second of the game's players: 0 or 1.
pub(super) type Seat = usize;

/// Allows for rounding in payoffs, which are `f32`.
const SUM_TOLERANCE: f64 = 1e-6;

pub(super) struct Problem<'a, G: Simulate> {
    pub rules: &'a G::Rules,
    pub coarse: Option<CoarseView<G>>,
    pub max_bytes: usize,
    payoff: &'a dyn Fn(&G, G::Player) -> f32,
    pub players: [G::Player; 2],
    /// The payoffs of the first game that ended.
    first_payoffs: Option<[f64; 2]>,
}

impl<'a, G: Simulate> Problem<'a, G> {
    pub fn new(
        rules: &'a G::Rules,
        payoff: &'a dyn Fn(&G, G::Player) -> f32,
        coarse: Option<CoarseView<G>>,
        max_bytes: usize,
    ) -> Result<Self, SolveError> {
        let game = G::start(rules, &mut Rng::quick(0));
        match game.players().take(3).collect::<Vec<_>>()[..] {
            [first, second] if game.team(first) != game.team(second) => {
                let players = [first, second];
                Ok(Self { rules, coarse, max_bytes, payoff, players, first_payoffs: None })
            }
            _ => Err(SolveError::NotTwoPlayers),
        }
    }

    /// Gives the seat and view of the player to move, and appends its moves to `moves`.
    #[inline]
    pub fn turn(
        &self,
        game: &G,
        player: G::Player,
        moves: &mut Vec<G::Move>,
    ) -> Result<(Seat, G::View), SolveError> {
        let seat = self.players.iter().position(|&seated| seated == player);
        let (seat, view, earlier) =
            (seat.ok_or(SolveError::NotTwoPlayers)?, game.view(player), moves.len());
        G::list_moves(&view).for_each(|mv| moves.push(mv));
        if moves.len() == earlier { Err(SolveError::NoMoves) } else { Ok((seat, view)) }
    }

    /// What a finished game is worth to the first seat.
    #[inline]
    pub fn payoff(&mut self, end: &G) -> Result<f64, SolveError> {
        let payoffs = self.players.map(|player| f64::from((self.payoff)(end, player)));
        let earlier = *self.first_payoffs.get_or_insert(payoffs);
        let error = (payoffs[0] + payoffs[1] - earlier[0] - earlier[1]).abs();
        let size = payoffs[0].abs() + payoffs[1].abs() + earlier[0].abs() + earlier[1].abs();
        let is_zero_sum = size.is_finite() && error <= SUM_TOLERANCE * size;
        if is_zero_sum { Ok(payoffs[0]) } else { Err(SolveError::NotZeroSum) }
    }
}

/// Makes a move that the game listed.
#[inline]
pub(super) fn play<G: Simulate>(game: &mut G, mv: G::Move) -> Result<G::Feedback, SolveError> {
    game.play(mv).map_err(|_| SolveError::IllegalMove)
}

/// Turns a payoff of the first seat into one of `seat`, give or take a constant.
#[inline]
pub(super) fn for_seat(seat: Seat, payoff: f64) -> f64 {
    if seat == 0 { payoff } else { -payoff }
}
