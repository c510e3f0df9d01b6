//! Othello. A side with no move is skipped, so its opponent may move twice running.

use std::cmp::Ordering;
use std::fmt::{self, Display};
use std::str::FromStr;

use threeply::search::Estimate;
use threeply::{Adversarial, Game, Outcome, Points, Rng, Side, Status};

/// A board has one bit for each cell: a1 is bit 0, h1 bit 7 and h8 bit 63.
/// These are the files b to g. A run of discs that stays on them cannot wrap round the edge.
const INNER_FILES: u64 = 0x7e7e_7e7e_7e7e_7e7e;
const CORNERS: u64 = 0x8100_0000_0000_0081;
/// The distance in bits between neighbours along each axis, and where a run on it can lie.
const AXES: [(u32, u64); 4] = [(1, INNER_FILES), (7, INNER_FILES), (8, !0), (9, INNER_FILES)];

/// A cell, written `a1` to `h8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Othello {
    /// The discs of `side`, and of its opponent.
    own: u64,
    other: u64,
    side: Side,
    /// Where `side` can play. There is nowhere once the game is over.
    playable: u64,
}

impl Othello {
    /// The position in which `side` moves if it can, and otherwise its opponent does.
    #[inline]
    fn new(side: Side, own: u64, other: u64) -> Self {
        match playable(own, other) {
            0 => Self {
                own: other,
                other: own,
                side: side.opponent(),
                playable: playable(other, own),
            },
            playable => Self { own, other, side, playable },
        }
    }

    /// One side's discs, as a board.
    pub fn discs(&self, side: Side) -> u64 {
        if side == self.side { self.own } else { self.other }
    }

    /// The evaluator. Corners are good, as they are never turned over, and so is a choice of
    /// moves. A disc diagonally next to an empty corner tends to give that corner away.
    pub fn estimate(&self) -> Estimate {
        let open = CORNERS & !(self.own | self.other);
        let risky = (open << 9 | open << 7 | open >> 7 | open >> 9) & INNER_FILES;
        let worth = |discs: u64, moves: u64| {
            let count = |cells: u64| cells.count_ones() as i32;
            100 * count(discs & CORNERS) - 40 * count(discs & risky) + 10 * count(moves)
        };
        let replies = playable(self.other, self.own);
        Estimate::new(worth(self.own, self.playable) - worth(self.other, replies))
    }
}

/// The unbroken run of `discs` that follows any cell of `from`, in one direction.
#[inline]
fn run(from: u64, discs: u64, step: impl Fn(u64) -> u64) -> u64 {
    // A run that can be flanked has at most six discs.
    (0..6).fold(0, |run, _| step(from | run) & discs)
}

/// The empty cells from which a run of `other` leads to one of `own`.
#[inline]
fn playable(own: u64, other: u64) -> u64 {
    let ends = AXES.map(|(step, room)| {
        run(own, other & room, |cells| cells << step) << step
            | run(own, other & room, |cells| cells >> step) >> step
    });
    (ends[0] | ends[1] | ends[2] | ends[3]) & !(own | other)
}

/// The discs of `other` that a new disc on `cell` turns over.
#[inline]
fn flanked(cell: u64, own: u64, other: u64) -> u64 {
    AXES.into_iter().fold(0, |turned, (step, room)| {
        let up = run(cell, other & room, |cells| cells << step);
        let down = run(cell, other & room, |cells| cells >> step);
        turned
            | if up << step & own != 0 { up } else { 0 }
            | if down >> step & own != 0 { down } else { 0 }
    })
}

/// The cells of a board, from a1 to h8.
#[inline]
fn each(mut cells: u64) -> impl Iterator<Item = Cell> {
    (0..cells.count_ones()).map(move |_| {
        let index = cells.trailing_zeros() as u8;
        cells &= cells - 1;
        Cell(index)
    })
}

/// For each cell, those on its rank, its file and its diagonals.
static IN_LINE: [u64; 64] = {
    let mut lines = [0; 64];
    let mut pair = 0usize;
    while pair < 64 * 64 {
        let (from, to) = (pair / 64, pair % 64);
        let (files, ranks) = ((from % 8).abs_diff(to % 8), (from / 8).abs_diff(to / 8));
        lines[from] |= ((files == 0 || ranks == 0 || files == ranks) as u64) << to;
        pair += 1;
    }
    lines
};

impl Game for Othello {
    type Rules = ();
    type Player = Side;
    type Move = Cell;
    type Feedback = ();
    type View = Self;
    type Error = MoveError;

    fn start(_: &(), _: &mut Rng) -> Self {
        Self::new(Side::X, 1 << 28 | 1 << 35, 1 << 27 | 1 << 36)
    }

    #[inline]
    fn status(&self) -> Status<Side> {
        if self.playable != 0 {
            return Status::Turn(self.side);
        }
        Status::Over(match self.own.count_ones().cmp(&self.other.count_ones()) {
            Ordering::Greater => Outcome::Win(self.side),
            Ordering::Less => Outcome::Win(self.side.opponent()),
            Ordering::Equal => Outcome::Draw,
        })
    }

    fn view(&self, _: Side) -> Self {
        *self
    }

    #[inline]
    fn play(&mut self, Cell(index): Cell) -> Result<(), MoveError> {
        let cell = self.playable & 1 << index;
        if cell == 0 {
            return Err(if self.playable == 0 {
                MoveError::GameOver
            } else {
                MoveError::TurnsNothing
            });
        }
        let turned = flanked(cell, self.own, self.other);
        *self = Self::new(self.side.opponent(), self.other ^ turned, self.own | turned | cell);
        Ok(())
    }

    fn random_move(view: &Self, rng: &mut Rng) -> Option<Cell> {
        rng.pick(view.legal_moves())
    }

    fn final_points(&self, side: Side) -> Option<Points> {
        Some(Points::new(self.discs(side).count_ones() as i32))
    }
}

impl Adversarial for Othello {
    #[inline]
    fn legal_moves(&self) -> impl Iterator<Item = Cell> {
        each(self.playable)
    }

    // The rest only makes the search faster.

    /// An empty cell, a disc and a disc of the other colour, in a row, leave somebody a move. So a
    /// move that ends the game is in line with the opponent's disc in every such row. Few are.
    #[inline]
    fn winning_move(&self) -> Option<Cell> {
        let (own, other, empty) = (self.own, self.other, !(self.own | self.other));
        let exposed = AXES.into_iter().fold(0, |exposed, (step, room)| {
            let between = own << step & empty >> step | own >> step & empty << step;
            let behind =
                (own & room & empty << step) << step | (own & room & empty >> step) >> step;
            exposed | other & (between & room | behind)
        });
        let narrow = |cells: u64, Cell(disc)| {
            Some(cells & IN_LINE[usize::from(disc)]).filter(|&cells| cells != 0)
        };
        each(each(exposed).try_fold(self.playable, narrow)?).find(|&cell| {
            let mut next = *self;
            next.play(cell).is_ok() && next.status() == Status::Over(Outcome::Win(self.side))
        })
    }

    #[inline]
    fn move_kind(&self, Cell(index): Cell) -> Option<u16> {
        Some(2 * u16::from(index) + self.side as u16)
    }

    fn plies_left(&self) -> Option<u16> {
        Some((self.own | self.other).count_zeros() as u16)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    NoSuchCell,
    TurnsNothing,
    GameOver,
}

impl Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoSuchCell => "the cells are a1 to h8",
            Self::TurnsNothing => "a disc must go on an empty cell and turn at least one over",
            Self::GameOver => "the game is over",
        })
    }
}

impl std::error::Error for MoveError {}

impl FromStr for Cell {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        match text.trim().to_ascii_lowercase().as_bytes() {
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => Ok(Self(8 * (rank - b'1') + (file - b'a'))),
            _ => Err(MoveError::NoSuchCell),
        }
    }
}

impl Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % 8), self.0 / 8 + 1)
    }
}

impl Display for Othello {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("  a b c d e f g h")?;
        for rank in 0..8 {
            write!(f, "\n{}", rank + 1)?;
            for cell in (0..8).map(|file| 1 << (8 * rank + file)) {
                match Side::ALL.into_iter().find(|&side| self.discs(side) & cell != 0) {
                    Some(side) => write!(f, " {side}")?,
                    None => f.write_str(" .")?,
                }
            }
        }
        Ok(())
    }
}
