//! A game on any directed graph: play repeats, turns do not alternate and the mover can lose.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use threeply::{Adversarial, Game, Outcome, Rng, Side, Status};

use crate::common::tic_tac_toe::IllegalMove;

/// Written as its vertices, the current one first: `X:1,2` is X's move to vertex 1 or 2, `O!` is
/// won by O and `=` is drawn.
#[derive(Clone, Debug, Eq)]
pub struct Graph {
    vertices: Arc<[(Status<Side>, Vec<usize>)]>,
    pub at: usize,
}

impl Graph {
    /// Who wins from each vertex, by working back from the ends until nothing changes.
    pub fn winners(&self) -> Vec<Option<Side>> {
        let mut winners = vec![None; self.vertices.len()];
        loop {
            let winner = |(status, edges): &(Status<Side>, Vec<usize>)| match *status {
                Status::Over(outcome) => outcome.winner(),
                Status::Turn(side) if edges.iter().any(|&to| winners[to] == Some(side)) => {
                    Some(side)
                }
                Status::Turn(side) => Some(side.opponent())
                    .filter(|&other| edges.iter().all(|&to| winners[to] == Some(other))),
            };
            let next: Vec<_> = self.vertices.iter().map(winner).collect();
            if next == winners {
                return winners;
            }
            winners = next;
        }
    }
}

/// The derived form would compare every vertex, even of one shared graph.
impl PartialEq for Graph {
    fn eq(&self, other: &Self) -> bool {
        let shared = Arc::ptr_eq(&self.vertices, &other.vertices);
        self.at == other.at && (shared || self.vertices == other.vertices)
    }
}

impl std::hash::Hash for Graph {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.at.hash(state);
    }
}

impl Game for Graph {
    /// The number of vertices.
    type Rules = usize;
    type Player = Side;
    type Move = usize;
    type Feedback = ();
    type View = Self;
    type Error = IllegalMove;

    fn start(&size: &usize, rng: &mut Rng) -> Self {
        let vertex = |_| {
            let side = rng.choose([Side::X, Side::O]).unwrap();
            let degree = rng.choose(1..=3).unwrap();
            match rng.choose(0..20).unwrap() {
                0 => (Status::Over(Outcome::Draw), vec![]),
                1 | 2 => (Status::Over(Outcome::Win(side)), vec![]),
                3 => (Status::Over(Outcome::Loss(side)), vec![]),
                _ => (
                    Status::Turn(side),
                    (0..degree).map(|_| rng.choose(0..size).unwrap()).collect(),
                ),
            }
        };
        Self { vertices: (0..size).map(vertex).collect(), at: 0 }
    }

    fn status(&self) -> Status<Side> {
        self.vertices[self.at].0
    }

    fn view(&self, _: Side) -> Self {
        self.clone()
    }

    fn play(&mut self, edge: usize) -> Result<(), IllegalMove> {
        self.at = *self.vertices[self.at].1.get(edge).ok_or(IllegalMove)?;
        Ok(())
    }

    fn random_move(view: &Self, rng: &mut Rng) -> Option<usize> {
        rng.choose(view.legal_moves())
    }
}

impl Adversarial for Graph {
    fn legal_moves(&self) -> impl Iterator<Item = usize> {
        0..self.vertices[self.at].1.len()
    }
}

impl FromStr for Graph {
    type Err = fmt::Error;

    fn from_str(text: &str) -> Result<Self, fmt::Error> {
        let vertex = |word: &str| {
            let side = if word.starts_with('X') { Side::X } else { Side::O };
            match word.split_once(':') {
                Some((_, edges)) => {
                    (Status::Turn(side), edges.split(',').map(|to| to.parse().unwrap()).collect())
                }
                None if word == "=" => (Status::Over(Outcome::Draw), vec![]),
                None => (Status::Over(Outcome::Win(side)), vec![]),
            }
        };
        Ok(Self { vertices: text.split(' ').map(vertex).collect(), at: 0 })
    }
}
