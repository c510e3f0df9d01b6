//! Goofspiel with 13 cards. Both bid at once, which is written as X bidding face down and then O.

use std::cmp::Ordering;
use std::fmt::{self, Display, Formatter};

use threeply::{Dice, Game, IllegalMove, Outcome, Points, Rng, Side, Simulate, Status};

use crate::thumb::best_by;

/// What both players know.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Table {
    pub hands: [Vec<u8>; 2],
    pub prize: Option<u8>,
    pub later_prizes: Vec<u8>,
    pub points: [u8; 2],
    pub turn: Side,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Goofspiel {
    table: Table,
    face_down: Option<u8>,
    dice: Dice,
}

impl Goofspiel {
    fn turn_up_prize(&mut self) {
        let prizes = &mut self.table.later_prizes;
        let index = self.dice.roll(prizes.len() as u32) as usize - 1;
        self.table.prize = (!prizes.is_empty()).then(|| prizes.remove(index));
    }
}

impl Game for Goofspiel {
    type Rules = ();
    type Player = Side;
    type Move = u8;
    type Feedback = ();
    type View = Table;
    type Error = IllegalMove;

    fn start(_: &(), rng: &mut Rng) -> Self {
        let suit = || (1..=13).collect();
        let table = Table { hands: [suit(), suit()], prize: None, later_prizes: suit(), points: [0; 2], turn: Side::X };
        let mut game = Self { table, face_down: None, dice: Dice::new(rng) };
        game.turn_up_prize();
        game
    }

    fn status(&self) -> Status<Side> {
        match (self.table.prize, self.table.points[0].cmp(&self.table.points[1])) {
            (Some(_), _) => Status::Turn(self.table.turn),
            (None, Ordering::Greater) => Status::Over(Outcome::Win(Side::X)),
            (None, Ordering::Less) => Status::Over(Outcome::Win(Side::O)),
            (None, Ordering::Equal) => Status::Over(Outcome::Draw),
        }
    }

    fn view(&self, _: Side) -> Table {
        self.table.clone()
    }

    fn play(&mut self, bid: u8) -> Result<(), IllegalMove> {
        let Table { hands, prize, points, turn, .. } = &mut self.table;
        let prize = prize.filter(|_| hands[*turn as usize].contains(&bid)).ok_or(IllegalMove)?;
        *turn = turn.opponent();
        let Some(first) = self.face_down.take() else {
            self.face_down = Some(bid);
            return Ok(());
        };
        hands[0].retain(|&card| card != first);
        hands[1].retain(|&card| card != bid);
        if first != bid {
            points[usize::from(bid > first)] += prize;
        }
        self.turn_up_prize();
        Ok(())
    }

    fn random_move(table: &Table, rng: &mut Rng) -> Option<u8> {
        rng.pick(Self::list_moves(table))
    }

    fn points_so_far(&self, side: Side) -> Option<Points> {
        Some(Points::new(self.table.points[side as usize].into()))
    }
}

impl Simulate for Goofspiel {
    type Memory = ();

    /// For O this has to guess X's bid, and can only take every card to be as likely.
    fn imagine(table: &Table, _: &(), rng: &mut Rng) -> Option<Self> {
        let face_down = rng.pick(table.hands[0].iter().copied()).filter(|_| table.turn == Side::O);
        Some(Self { table: table.clone(), face_down, dice: Dice::new(rng) })
    }

    fn list_moves(table: &Table) -> impl Iterator<Item = u8> {
        table.hands[table.turn as usize].iter().copied()
    }
}

/// Bids the card nearest to the prize.
pub fn rule_of_thumb(table: &Table, rng: &mut Rng) -> Option<u8> {
    let prize = table.prize?;
    best_by(Goofspiel::list_moves(table), rng, |card| -i32::from(card.abs_diff(prize)))
}

impl Display for Table {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for side in Side::ALL {
            writeln!(f, "{side} has {} points and holds {:?}.", self.points[side as usize], self.hands[side as usize])?;
        }
        write!(f, "The prize is {}, with {:?} to come.", self.prize.unwrap_or(0), self.later_prizes)
    }
}
