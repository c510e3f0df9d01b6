//! Any of our games and evaluators, behind the traits of the `minimax` crate.
//!
//! The peer gets the hints that our engine uses: a win at once is its only move, it is spared
//! duplicate moves, and its history of cutoffs goes by `move_kind`.

use std::marker::PhantomData;

use minimax::{IterativeOptions, IterativeSearch, Winner};
use threeply::search::Evaluator;
use threeply::{Adversarial, Side, Status};

/// A position, and whose turn it would be if the game went on. Turns must alternate.
/// When `SOLVING`, the moves are the game's safe ones.
#[derive(Clone)]
pub struct Position<G, const SOLVING: bool = false>(G, Side);

impl<G: Adversarial, const SOLVING: bool> Position<G, SOLVING> {
    pub fn new(game: &G) -> Self {
        Self(game.clone(), game.status().turn().expect("the game is not over"))
    }
}

/// A move and its kind.
#[derive(Clone, Copy)]
pub struct Move<M>(pub M, u16);

impl<M: Eq> PartialEq for Move<M> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<M: Eq> Eq for Move<M> {}

impl<G: Adversarial, const SOLVING: bool> minimax::Game for Position<G, SOLVING> {
    type S = Self;
    type M = Move<G::Move>;

    #[inline]
    fn generate_moves(position: &Self, moves: &mut Vec<Self::M>) -> Option<Winner> {
        if let Some(winner) = Self::get_winner(position) {
            return Some(winner);
        }
        let game = &position.0;
        let with_kind = |mv| Move(mv, game.move_kind(mv).unwrap_or(0));
        match game.winning_move() {
            Some(mv) => moves.push(with_kind(mv)),
            None if SOLVING => {
                moves.extend(game.safe_moves().map(with_kind));
                if moves.is_empty() {
                    moves.extend(game.distinct_moves().next().map(with_kind));
                }
            }
            None => moves.extend(game.distinct_moves().map(with_kind)),
        }
        None
    }

    #[inline]
    fn apply(position: &mut Self, Move(mv, _): Self::M) -> Option<Self> {
        let mut next = position.0.clone();
        next.play(mv).ok()?;
        Some(Self(next, position.1.opponent()))
    }

    #[inline]
    fn get_winner(Self(game, turn): &Self) -> Option<Winner> {
        let Status::Over(outcome) = game.status() else { return None };
        Some(match outcome.winner() {
            None => Winner::Draw,
            Some(winner) if winner == *turn => Winner::PlayerToMove,
            Some(_) => Winner::PlayerJustMoved,
        })
    }

    #[inline]
    fn zobrist_hash(Self(game, _): &Self) -> u64 {
        // The peer takes a zero top half for an empty entry, and panics.
        game.key().bits() | 1 << 63
    }

    #[inline]
    fn table_index(Move(_, kind): Self::M) -> u16 {
        kind
    }

    fn max_table_index() -> u16 {
        1023
    }
}

#[derive(Clone)]
pub struct Judge<G, E, const SOLVING: bool = false>(E, PhantomData<G>);

impl<G, E, const SOLVING: bool> Judge<G, E, SOLVING> {
    pub fn new(evaluator: E) -> Self {
        Self(evaluator, PhantomData)
    }
}

impl<G: Adversarial, E: Evaluator<G>, const SOLVING: bool> minimax::Evaluator
    for Judge<G, E, SOLVING>
{
    type G = Position<G, SOLVING>;

    #[inline]
    fn evaluate(&self, position: &Self::G) -> i16 {
        self.0.evaluate(&position.0).get() as i16
    }
}

/// The peer's best move ordering for Newton. MTD(f) is slower, and null moves would miss wins.
pub fn options() -> IterativeOptions {
    IterativeOptions::new()
        .with_table_byte_size(super::TABLE_BYTES)
        .with_countermoves()
        .with_countermove_history()
}

/// With a fixed depth, the peer also gains from skipping every other one.
pub fn fixed_depth_options() -> IterativeOptions {
    options().with_double_step_increment().with_aspiration_window(40)
}

pub fn searcher<G: Adversarial, E: Evaluator<G>>(
    evaluator: E,
    options: IterativeOptions,
) -> IterativeSearch<Judge<G, E>> {
    IterativeSearch::new(Judge::new(evaluator), options)
}
