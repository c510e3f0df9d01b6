//! Hex on seven by seven cells. X joins the top edge to the bottom, and O the left to the right.

use std::fmt::{self, Display};
use std::str::FromStr;

use threeply::{Adversarial, Game, Outcome, Rng, Side, Status};

/// A board has a byte for each row: a1 is bit 0, g1 bit 6 and g7 bit 54. The eighth bit of each
/// byte stays empty, so no chain wraps round.
const TOP: u64 = 0x7f;
const LEFT: u64 = 0x01_0101_0101_0101;
const CELLS: u64 = TOP * LEFT;
/// The two edges that X must join, and the two that O must.
const EDGES: [[u64; 2]; 2] = [[TOP, TOP << 48], [LEFT, LEFT << 6]];

/// A cell, written `a1` to `g7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hex {
    stones: [u64; 2],
    /// For each side and each of its edges, the cells where a stone of that side is joined to it.
    reach: [[u64; 2]; 2],
    status: Status<Side>,
}

impl Hex {
    /// One side's stones, as a board.
    pub fn stones(&self, side: Side) -> u64 {
        self.stones[side as usize]
    }

    fn empty(&self) -> u64 {
        if self.status.is_over() { 0 } else { CELLS ^ self.stones[0] ^ self.stones[1] }
    }
}

/// The six neighbours of each of `cells`.
#[inline]
fn neighbours(cells: u64) -> u64 {
    (cells << 1 | cells >> 1 | cells << 7 | cells >> 7 | cells << 8 | cells >> 8) & CELLS
}

/// Grows `reach` through every one of `stones` that it touches.
#[inline]
fn spread(reach: u64, stones: u64) -> u64 {
    match reach | neighbours(reach & stones) {
        grown if grown == reach => reach,
        grown => spread(grown, stones),
    }
}

#[inline]
fn cells(mut board: u64) -> impl Iterator<Item = Cell> {
    (0..board.count_ones()).map(move |_| {
        let index = board.trailing_zeros() as u8;
        board &= board - 1;
        Cell(index)
    })
}

impl Game for Hex {
    type Rules = ();
    type Player = Side;
    type Move = Cell;
    type Feedback = ();
    type View = Self;
    type Error = MoveError;

    fn start(_: &(), _: &mut Rng) -> Self {
        Self { stones: [0; 2], reach: EDGES, status: Status::Turn(Side::X) }
    }

    fn status(&self) -> Status<Side> {
        self.status
    }

    fn view(&self, _: Side) -> Self {
        *self
    }

    #[inline]
    fn play(&mut self, Cell(index): Cell) -> Result<(), MoveError> {
        let side = self.status.turn().ok_or(MoveError::GameOver)?;
        let cell = self.empty() & 1 << index;
        if cell == 0 {
            return Err(MoveError::Taken);
        }
        let (stones, reach) = (&mut self.stones[side as usize], &mut self.reach[side as usize]);
        let joins_edges = cell & reach[0] & reach[1] != 0;
        *stones |= cell;
        *reach = reach.map(|reach| spread(reach, *stones));
        self.status = if joins_edges {
            Status::Over(Outcome::Win(side))
        } else {
            Status::Turn(side.opponent())
        };
        Ok(())
    }

    fn random_move(view: &Self, rng: &mut Rng) -> Option<Cell> {
        rng.pick(view.legal_moves())
    }
}

impl Adversarial for Hex {
    fn legal_moves(&self) -> impl Iterator<Item = Cell> {
        cells(self.empty())
    }

    // The rest only makes the search faster.

    #[inline]
    fn winning_move(&self) -> Option<Cell> {
        let [first, second] = self.reach[self.status.turn()? as usize];
        cells(self.empty() & first & second).next()
    }

    fn move_kind(&self, Cell(index): Cell) -> Option<u16> {
        Some(2 * u16::from(index) + self.status.turn()? as u16)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    NoSuchCell,
    Taken,
    GameOver,
}

impl Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoSuchCell => "the cells are a1 to g7",
            Self::Taken => "that cell is taken",
            Self::GameOver => "the game is over",
        })
    }
}

impl std::error::Error for MoveError {}

impl FromStr for Cell {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        match text.trim().to_ascii_lowercase().as_bytes() {
            [file @ b'a'..=b'g', row @ b'1'..=b'7'] => Ok(Self(8 * (row - b'1') + (file - b'a'))),
            _ => Err(MoveError::NoSuchCell),
        }
    }
}

impl Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % 8), self.0 / 8 + 1)
    }
}

impl Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(" a b c d e f g     X joins top and bottom; O joins left and right.")?;
        for row in 0..7 {
            write!(f, "\n{:>1$}", row + 1, row + 1)?;
            for cell in (0..7).map(|file| 1 << (8 * row + file)) {
                match Side::ALL.into_iter().find(|&side| self.stones(side) & cell != 0) {
                    Some(side) => write!(f, " {side}")?,
                    None => f.write_str(" .")?,
                }
            }
        }
        Ok(())
    }
}
