//! Pig, for two to four players. Roll a die to add to the pot, or hold to bank the pot and pass the
//! turn. Rolling a one loses the pot and the turn. The first to bank 100 wins.

use std::fmt::{self, Display};
use std::str::FromStr;

use threeply::{Dice, Game, Outcome, Rng, Simulate, Status};

pub const GOAL: u32 = 100;

/// How many play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Players {
    Two = 2,
    Three,
    Four,
}

/// A place in the order of play, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seat(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Roll,
    Hold,
}

/// What everybody sees: all but the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    pub players: Players,
    pub banked: [u32; 4],
    pub pot: u32,
    /// The player to move, or the winner once the game is over.
    pub turn: Seat,
}

impl Table {
    /// What the player to move has banked.
    pub fn mine(&self) -> u32 {
        self.banked[usize::from(self.turn.0)]
    }

    fn is_over(&self) -> bool {
        self.mine() >= GOAL
    }

    fn pass_turn(&mut self) {
        self.pot = 0;
        self.turn = Seat(if self.turn.0 + 1 == self.players as u8 { 0 } else { self.turn.0 + 1 });
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pig {
    table: Table,
    dice: Dice,
}

impl Pig {
    pub fn table(&self) -> &Table {
        &self.table
    }
}

impl Game for Pig {
    type Rules = Players;
    type Player = Seat;
    type Move = Move;
    type Feedback = ();
    type View = Table;
    type Error = MoveError;

    fn start(&players: &Players, rng: &mut Rng) -> Self {
        Self {
            table: Table { players, banked: [0; 4], pot: 0, turn: Seat(0) },
            dice: Dice::new(rng),
        }
    }

    #[inline]
    fn status(&self) -> Status<Seat> {
        let seat = self.table.turn;
        if self.table.is_over() { Status::Over(Outcome::Win(seat)) } else { Status::Turn(seat) }
    }

    fn view(&self, _: Seat) -> Table {
        self.table
    }

    #[inline]
    fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        let table = &mut self.table;
        match mv {
            _ if table.is_over() => return Err(MoveError::GameOver),
            Move::Roll => match self.dice.roll(6) {
                1 => table.pass_turn(),
                pips => table.pot += pips,
            },
            Move::Hold => {
                table.banked[usize::from(table.turn.0)] += std::mem::take(&mut table.pot);
                if !table.is_over() {
                    table.pass_turn();
                }
            }
        }
        Ok(())
    }

    fn random_move(table: &Table, rng: &mut Rng) -> Option<Move> {
        rng.pick(Self::list_moves(table))
    }

    fn players(&self) -> impl Iterator<Item = Seat> {
        (0..self.table.players as u8).map(Seat)
    }
}

impl Simulate for Pig {
    type Memory = ();

    fn imagine(&table: &Table, (): &(), rng: &mut Rng) -> Option<Self> {
        Some(Self { table, dice: Dice::new(rng) })
    }

    fn list_moves(table: &Table) -> impl Iterator<Item = Move> {
        [Move::Roll, Move::Hold].into_iter().take(if table.is_over() { 0 } else { 2 })
    }
}

/// The well-known rule of thumb: hold on a pot of 20, or on one that wins.
pub fn hold_at_twenty(table: &Table, _: &mut Rng) -> Option<Move> {
    Some(if table.pot >= 20 || table.mine() + table.pot >= GOAL { Move::Hold } else { Move::Roll })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    NotAMove,
    GameOver,
}

impl Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotAMove => "the moves are roll and hold, or r and h",
            Self::GameOver => "the game is over",
        })
    }
}

impl std::error::Error for MoveError {}

impl FromStr for Move {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "roll" | "r" => Ok(Self::Roll),
            "hold" | "h" => Ok(Self::Hold),
            _ => Err(MoveError::NotAMove),
        }
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Roll { "roll" } else { "hold" })
    }
}

impl Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Player {}", self.0 + 1)
    }
}

impl Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (seat, banked) in (0..self.players as u8).map(Seat).zip(self.banked) {
            write!(f, "{seat} has {banked}. ")?;
        }
        write!(f, "The pot is {}.", self.pot)
    }
}
