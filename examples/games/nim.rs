//! Nim. Players take one to three sticks, and whoever takes the last wins.

use std::fmt::{self, Display};

use threeply::{Adversarial, Game, IllegalMove, Outcome, Rng, Side, Status};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Nim {
    sticks: u8,
    turn: Side,
}

impl Game for Nim {
    type Rules = u8;
    type Player = Side;
    type Move = u8;
    type Feedback = ();
    type View = Self;
    type Error = IllegalMove;

    fn start(&sticks: &u8, _: &mut Rng) -> Self {
        Self { sticks, turn: Side::X }
    }

    fn status(&self) -> Status<Side> {
        match self.sticks {
            0 => Status::Over(Outcome::Win(self.turn.opponent())),
            _ => Status::Turn(self.turn),
        }
    }

    fn view(&self, _: Side) -> Self {
        self.clone()
    }

    fn play(&mut self, take: u8) -> Result<(), IllegalMove> {
        self.legal_moves().find(|&legal| legal == take).ok_or(IllegalMove)?;
        *self = Self { sticks: self.sticks - take, turn: self.turn.opponent() };
        Ok(())
    }

    fn random_move(game: &Self, rng: &mut Rng) -> Option<u8> {
        rng.pick(game.legal_moves())
    }
}

impl Adversarial for Nim {
    fn legal_moves(&self) -> impl Iterator<Item = u8> {
        1..=self.sticks.min(3)
    }
}

impl Display for Nim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({})", "| ".repeat(self.sticks.into()), self.sticks)
    }
}
