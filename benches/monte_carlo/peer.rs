//! The Monte Carlo search of the `minimax` crate, as a player of any of our two-player games.
#![allow(dead_code, reason = "each benchmark uses a different part")]

use std::time::Duration;

use minimax::{MCTSOptions, MonteCarloTreeSearch, Strategy, Winner};
use threeply::agent::Agent;
use threeply::{Adversarial, Rng, Side, Status};

/// A position, and whose turn it is for the peer, whose turns must alternate. A side whose
/// opponent moves again passes with the move `None`. With `HINTED`, a winning move is the only one
/// listed, so that the peer's playouts take wins and its tree sees them.
#[derive(Clone)]
pub struct Position<G, const HINTED: bool>(G, Side);

impl<G: Adversarial, const HINTED: bool> minimax::Game for Position<G, HINTED> {
    type S = Self;
    type M = Option<G::Move>;

    #[inline]
    fn generate_moves(
        position @ Self(game, turn): &Self,
        moves: &mut Vec<Self::M>,
    ) -> Option<Winner> {
        match game.status() {
            Status::Over(_) => return Self::get_winner(position),
            Status::Turn(mover) if mover != *turn => moves.push(None),
            Status::Turn(_) => match HINTED.then(|| game.winning_move()).flatten() {
                Some(win) => moves.push(Some(win)),
                None => moves.extend(game.distinct_moves().map(Some)),
            },
        }
        None
    }

    #[inline]
    fn apply(Self(game, turn): &mut Self, mv: Self::M) -> Option<Self> {
        let mut next = game.clone();
        if let Some(mv) = mv {
            next.play(mv).ok()?;
        }
        Some(Self(next, turn.opponent()))
    }

    #[inline]
    fn get_winner(Self(game, turn): &Self) -> Option<Winner> {
        Some(match game.status().outcome()?.winner() {
            None => Winner::Draw,
            Some(winner) if winner == *turn => Winner::PlayerToMove,
            Some(_) => Winner::PlayerJustMoved,
        })
    }
}

pub struct Peer<G: Adversarial, const HINTED: bool>(MonteCarloTreeSearch<Position<G, HINTED>>);

impl<G: Adversarial<Move: Sync> + Send + Sync, const HINTED: bool> Peer<G, HINTED> {
    /// A search on one thread, which visits a leaf `patience` times before it adds the leaf's moves.
    pub fn new(patience: u32) -> Self {
        let options = MCTSOptions::default().with_num_threads(1);
        Self(MonteCarloTreeSearch::new(options.with_rollouts_before_expanding(patience)))
    }

    pub fn playouts(mut self, playouts: u32) -> Self {
        self.0.set_max_rollouts(playouts);
        self
    }

    pub fn time(mut self, time: Duration) -> Self {
        self.0.set_timeout(time);
        self
    }
}

impl<G: Adversarial<Move: Sync> + Send + Sync, const HINTED: bool> Agent<G> for Peer<G, HINTED> {
    fn choose(&mut self, game: &G, _: &mut Rng) -> Option<G::Move> {
        self.0.choose_move(&Position(game.clone(), game.status().turn()?))?
    }
}
