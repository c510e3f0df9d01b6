//! Dots and Boxes, with four boxes by four. Whoever completes a box scores it, and moves again.

use std::cmp::Ordering;

use threeply::learn::{Describe, Description, Layout};
use threeply::{Adversarial, Game, IllegalMove, Outcome, Points, Rng, Side, Status};

use crate::thumb::best_by;

const SIZE: usize = 4;
/// The level edges come first, row by row, and then the upright ones, column by column.
const LEVEL: usize = SIZE * (SIZE + 1);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Boxes {
    drawn: [bool; 2 * LEVEL],
    boxes: [u8; 2],
    turn: Side,
}

impl Boxes {
    /// How many sides are drawn of each box beside `edge`.
    fn sides_beside(&self, edge: usize) -> impl Iterator<Item = usize> {
        let (line, along) = (edge % LEVEL / SIZE, edge % SIZE);
        (line.saturating_sub(1)..SIZE.min(line + 1)).map(move |across| {
            let (row, column) = if edge < LEVEL { (across, along) } else { (along, across) };
            let (top, left) = (row * SIZE + column, LEVEL + column * SIZE + row);
            [top, top + SIZE, left, left + SIZE].iter().filter(|&&side| self.drawn[side]).count()
        })
    }
}

impl Game for Boxes {
    type Rules = ();
    type Player = Side;
    type Move = usize;
    type Feedback = ();
    type View = Self;
    type Error = IllegalMove;

    fn start(_: &(), _: &mut Rng) -> Self {
        Self { drawn: [false; 2 * LEVEL], boxes: [0; 2], turn: Side::X }
    }

    fn status(&self) -> Status<Side> {
        match self.boxes[0].cmp(&self.boxes[1]) {
            _ if usize::from(self.boxes[0] + self.boxes[1]) < SIZE * SIZE => Status::Turn(self.turn),
            Ordering::Greater => Status::Over(Outcome::Win(Side::X)),
            Ordering::Less => Status::Over(Outcome::Win(Side::O)),
            Ordering::Equal => Status::Over(Outcome::Draw),
        }
    }

    fn view(&self, _: Side) -> Self {
        self.clone()
    }

    fn play(&mut self, edge: usize) -> Result<(), IllegalMove> {
        *self.drawn.get_mut(edge).filter(|drawn| !**drawn).ok_or(IllegalMove)? = true;
        match self.sides_beside(edge).filter(|&sides| sides == 4).count() {
            0 => self.turn = self.turn.opponent(),
            completed => self.boxes[self.turn as usize] += completed as u8,
        }
        Ok(())
    }

    fn random_move(game: &Self, rng: &mut Rng) -> Option<usize> {
        rng.pick(game.legal_moves())
    }

    fn points_so_far(&self, side: Side) -> Option<Points> {
        Some(Points::new(self.boxes[side as usize].into()))
    }
}

impl Adversarial for Boxes {
    fn legal_moves(&self) -> impl Iterator<Item = usize> {
        (0..2 * LEVEL).filter(|&edge| !self.drawn[edge])
    }
}

impl Describe for Boxes {
    const NAME: &'static str = "boxes";

    /// Each box is a cell, which holds a bit for each of its sides that is drawn. The numbers are the scores.
    fn layout(_: &()) -> Layout {
        Layout::grid(SIZE as u8, SIZE as u8).contents(16).numbers(&[16, 16])
    }

    fn describe(&self, description: &mut Description<'_>) {
        for top in 0..SIZE * SIZE {
            let left = LEVEL + top % SIZE * SIZE + top / SIZE;
            let sides = [top, top + SIZE, left, left + SIZE].map(|side| u8::from(self.drawn[side]));
            description.cell(top, sides.into_iter().fold(0, |bits, side| 2 * bits + side));
        }
        description.number(0, self.boxes[self.turn as usize].into());
        description.number(1, self.boxes[self.turn.opponent() as usize].into());
    }
}

/// Completes a box if it can, and otherwise avoids drawing a third side.
pub fn rule_of_thumb(game: &Boxes, rng: &mut Rng) -> Option<usize> {
    best_by(game.legal_moves(), rng, |edge| game.sides_beside(edge).map(|sides| [0, 0, -1, 10][sides]).sum())
}
