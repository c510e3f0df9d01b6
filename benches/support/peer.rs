//! Any of our games and evaluators, behind the traits of the `minimax` crate.

use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

use minimax::{IterativeOptions, IterativeSearch, Winner};
use threeply::search::Evaluator;
use threeply::{Adversarial, Newton, Side, Status, newton::Move};

/// Numbers a game's moves for the peer's countermove tables.
pub trait Numbered: Adversarial {
    const MOVES: u16;
    fn number(mv: Self::Move) -> u16;
}

impl Numbered for Newton {
    const MOVES: u16 = 10;

    #[inline]
    fn number(mv: Move) -> u16 {
        u16::from(mv.column().number() - 1) + if matches!(mv, Move::Drop(_)) { 0 } else { 5 }
    }
}

/// A position, and whose turn it would be if the game went on. Turns must alternate.
#[derive(Clone)]
pub struct Position<G>(G, Side);

impl<G: Adversarial> Position<G> {
    pub fn new(game: &G) -> Self {
        Self(game.clone(), game.status().turn().expect("the game is not over"))
    }
}

impl<G: Numbered> minimax::Game for Position<G> {
    type S = Self;
    type M = G::Move;

    /// The peer is spared duplicate moves, just as our engine is.
    #[inline]
    fn generate_moves(position: &Self, moves: &mut Vec<G::Move>) -> Option<Winner> {
        moves.extend(position.0.distinct_moves());
        Self::get_winner(position)
    }

    #[inline]
    fn apply(position: &mut Self, mv: G::Move) -> Option<Self> {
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
    fn zobrist_hash(position: &Self) -> u64 {
        let mut bits = KeyBits(0);
        position.0.key().hash(&mut bits);
        // The peer takes a zero top half for an empty entry, and panics.
        bits.finish() | 1 << 63
    }

    #[inline]
    fn table_index(mv: G::Move) -> u16 {
        G::number(mv)
    }

    fn max_table_index() -> u16 {
        G::MOVES - 1
    }
}

/// Reads the one word of a `Key`.
struct KeyBits(u64);

impl Hasher for KeyBits {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.0 = u64::from_ne_bytes(bytes.try_into().expect("a key is one word"));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

pub struct Judge<G, E>(E, PhantomData<G>);

impl<G: Numbered, E: Evaluator<G>> minimax::Evaluator for Judge<G, E> {
    type G = Position<G>;

    #[inline]
    fn evaluate(&self, position: &Position<G>) -> i16 {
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

pub fn searcher<G: Numbered, E: Evaluator<G>>(
    evaluator: E,
    options: IterativeOptions,
) -> IterativeSearch<Judge<G, E>> {
    IterativeSearch::new(Judge(evaluator, PhantomData), options)
}
