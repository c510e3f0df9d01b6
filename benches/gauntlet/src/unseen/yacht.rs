//! Yacht for one. Five dice are thrown up to three times, and then fill one of twelve boxes.

use threeply::learn::{Describe, Description, Layout};
use threeply::{Dice, Game, IllegalMove, Outcome, Points, Rng, Simulate, Solo, Status};

use crate::thumb::best_by;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Throws again each die whose bit is set.
    Throw(u8),
    /// Ones to sixes, full house, four of a kind, low straight, high straight, choice or yacht.
    Fill(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Sheet {
    /// In rising order.
    faces: [u8; 5],
    throws_left: u8,
    filled: [bool; 12],
    score: u16,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Yacht {
    sheet: Sheet,
    dice: Dice,
}

impl Sheet {
    fn count(&self, face: u8) -> u8 {
        self.faces.iter().filter(|&&shown| shown == face).count() as u8
    }

    fn worth(&self, slot: u8) -> u8 {
        let ([low, _, middle, _, high], sum) = (self.faces, self.faces.iter().sum());
        match slot {
            0..6 => (slot + 1) * self.count(slot + 1),
            6 if self.count(low) * self.count(high) == 6 => sum,
            7 if self.count(middle) >= 4 => 4 * middle,
            8 if self.faces == [1, 2, 3, 4, 5] => 30,
            9 if self.faces == [2, 3, 4, 5, 6] => 30,
            10 => sum,
            11 if low == high => 50,
            _ => 0,
        }
    }
}

impl Yacht {
    fn throw(&mut self, which: u8) {
        for die in (0..5).filter(|die| which >> die & 1 == 1) {
            self.sheet.faces[die] = self.dice.roll(6) as u8;
        }
        self.sheet.faces.sort_unstable();
        self.sheet.throws_left -= 1;
    }
}

impl Game for Yacht {
    type Rules = ();
    type Player = Solo;
    type Move = Move;
    type Feedback = ();
    type View = Sheet;
    type Error = IllegalMove;

    fn start(_: &(), rng: &mut Rng) -> Self {
        let sheet = Sheet { faces: [0; 5], throws_left: 3, filled: [false; 12], score: 0 };
        let mut game = Self { sheet, dice: Dice::new(rng) };
        game.throw(31);
        game
    }

    fn status(&self) -> Status<Solo> {
        if self.sheet.filled.contains(&false) { Status::Turn(Solo) } else { Status::Over(Outcome::Draw) }
    }

    fn view(&self, _: Solo) -> Sheet {
        self.sheet
    }

    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        match mv {
            Move::Throw(which @ 1..32) if self.sheet.throws_left > 0 && !self.status().is_over() => self.throw(which),
            Move::Fill(slot) if self.sheet.filled.get(usize::from(slot)) == Some(&false) => {
                self.sheet.filled[usize::from(slot)] = true;
                self.sheet.score += u16::from(self.sheet.worth(slot));
                self.sheet.throws_left = 3;
                self.throw(31);
            }
            _ => return Err(IllegalMove),
        }
        Ok(())
    }

    fn random_move(sheet: &Sheet, rng: &mut Rng) -> Option<Move> {
        rng.pick(Self::list_moves(sheet))
    }

    fn points_so_far(&self, _: Solo) -> Option<Points> {
        Some(Points::new(self.sheet.score.into()))
    }
}

impl Simulate for Yacht {
    type Memory = ();

    fn imagine(&sheet: &Sheet, _: &(), rng: &mut Rng) -> Option<Self> {
        Some(Self { sheet, dice: Dice::new(rng) })
    }

    fn list_moves(sheet: &Sheet) -> impl Iterator<Item = Move> {
        let throws = if sheet.throws_left > 0 && sheet.filled.contains(&false) { 32 } else { 1 };
        (1..throws).map(Move::Throw).chain((0..12).filter(|&slot| !sheet.filled[usize::from(slot)]).map(Move::Fill))
    }
}

impl Describe for Yacht {
    const NAME: &'static str = "yacht";

    /// The five dice, the throws that are left, and whether each box is filled.
    fn layout(_: &()) -> Layout {
        Layout::new().numbers(&[6, 6, 6, 6, 6, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1])
    }

    fn describe(&self, description: &mut Description<'_>) {
        let Sheet { faces, throws_left, filled, .. } = self.sheet;
        let numbers = faces.into_iter().chain([throws_left]).chain(filled.map(u8::from));
        numbers.enumerate().for_each(|(index, number)| description.number(index, number.into()));
    }
}

/// Fills a box that pays 25, or else keeps the commonest face, and at last fills the box that pays most.
pub fn rule_of_thumb(sheet: &Sheet, rng: &mut Rng) -> Option<Move> {
    let kept = (1..=6).max_by_key(|&face| sheet.count(face))?;
    let others = (0..5).filter(|&die| sheet.faces[die] != kept).map(|die| 1 << die).sum();
    best_by(Yacht::list_moves(sheet), rng, |mv| match mv {
        Move::Throw(which) if which == others => 49,
        Move::Throw(_) => -1,
        Move::Fill(slot) => 2 * i32::from(sheet.worth(slot)),
    })
}
