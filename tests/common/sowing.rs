//! A small Kalah without captures: turns do not alternate, the mover can lose, and games can be drawn.

use std::cmp::Ordering;

use threeply::search::Estimate;
use threeply::{Adversarial, Game, Outcome, Rng, Side, Status};

use super::tic_tac_toe::IllegalMove;

const PITS: usize = 4;

/// A move empties one of the mover's pits, 0 to 3, and sows its seeds onward one at a time.
/// If the last lands in the mover's store, the mover goes again. When either side's pits are
/// empty, the side with more seeds in its pits and store wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sowing {
    /// The mover's pits and store, then the opponent's.
    holes: [u8; 2 * PITS + 2],
    mover: Side,
}

impl Sowing {
    /// An evaluator: the mover's lead in the stores.
    pub fn lead(&self) -> Estimate {
        Estimate::new(i32::from(self.holes[PITS]) - i32::from(self.holes[2 * PITS + 1]))
    }
}

impl Game for Sowing {
    type Rules = ();
    type Player = Side;
    type Move = usize;
    type Feedback = ();
    type View = Self;
    type Error = IllegalMove;

    /// Each pit starts with one to three seeds.
    fn start(_: &(), rng: &mut Rng) -> Self {
        let seeds = |hole| if hole % (PITS + 1) == PITS { 0 } else { rng.choose(1..=3).unwrap() };
        Self { holes: std::array::from_fn(seeds), mover: Side::X }
    }

    fn status(&self) -> Status<Side> {
        let (own, other) = self.holes.split_at(PITS + 1);
        if own[..PITS] != [0; PITS] && other[..PITS] != [0; PITS] {
            return Status::Turn(self.mover);
        }
        Status::Over(match own.iter().sum::<u8>().cmp(&other.iter().sum()) {
            Ordering::Greater => Outcome::Win(self.mover),
            Ordering::Less => Outcome::Loss(self.mover),
            Ordering::Equal => Outcome::Draw,
        })
    }

    fn view(&self, _: Side) -> Self {
        *self
    }

    fn play(&mut self, pit: usize) -> Result<(), IllegalMove> {
        if !self.legal_moves().any(|legal| legal == pit) {
            return Err(IllegalMove);
        }
        let mut hole = pit;
        for _ in 0..std::mem::take(&mut self.holes[pit]) {
            hole = (hole + 1) % (2 * PITS + 1);
            self.holes[hole] += 1;
        }
        if hole != PITS {
            self.holes.rotate_left(PITS + 1);
            self.mover = self.mover.opponent();
        }
        Ok(())
    }

    fn random_move(view: &Self, rng: &mut Rng) -> Option<usize> {
        rng.choose(view.legal_moves())
    }
}

impl Adversarial for Sowing {
    fn legal_moves(&self) -> impl Iterator<Item = usize> {
        let over = self.status().is_over();
        (0..PITS).filter(move |&pit| !over && self.holes[pit] > 0)
    }
}
