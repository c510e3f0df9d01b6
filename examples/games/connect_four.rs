//! Connect Four, on the library's public API alone.

use std::fmt::{self, Display};
use std::str::FromStr;

use threeply::search::{Estimate, Solution};
use threeply::{Adversarial, Game, Key, Outcome, Rng, Side, Status};

/// The bottom row. A board has seven bits for each column, and the seventh stays empty, so that no
/// line wraps round. Neighbours are 1 bit apart upright, 7 across, and 6 or 8 diagonally.
///
/// ```text
/// 5 12 19 26 33 40 47
/// .  .  .  .  .  .  .
/// 1  8 15 22 29 36 43
/// 0  7 14 21 28 35 42
/// ```
const BOTTOM: u64 = 0x0408_1020_4081;
const CELLS: u64 = BOTTOM * 0x3f;
/// The second, fourth and sixth rows.
const EVEN_ROWS: u64 = BOTTOM * 0b10_1010;

/// A column, from 1 to 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Column(pub u8);

impl Column {
    #[inline]
    fn cells(self) -> u64 {
        const COLUMNS: [u64; 8] =
            [0, 63, 63 << 7, 63 << 14, 63 << 21, 63 << 28, 63 << 35, 63 << 42];
        COLUMNS.get(usize::from(self.0)).copied().unwrap_or(0)
    }
}

impl Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Column {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        match text.trim().parse() {
            Ok(number @ 1..=7) => Ok(Self(number)),
            _ => Err(MoveError::NoSuchColumn),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ConnectFour {
    /// The discs of the side that did not move last.
    own: u64,
    all: u64,
    status: Status<Side>,
}

impl ConnectFour {
    pub const EMPTY: Self = Self { own: 0, all: 0, status: Status::Turn(Side::X) };

    /// Plays columns written as digits, such as `4453`.
    pub fn from_moves(digits: &str) -> Result<Self, String> {
        let mut game = Self::EMPTY;
        for (number, digit) in (1..).zip(digits.chars()) {
            let column = Column(digit.to_digit(10).unwrap_or(0) as u8);
            game.play(column).map_err(|cause| format!("move {number}: {cause}"))?;
        }
        Ok(game)
    }

    pub fn discs(&self) -> u16 {
        self.all.count_ones() as u16
    }

    /// The discs of the side to move, and those of its opponent.
    #[allow(dead_code, reason = "only the programs that learn use it")]
    pub fn boards(&self) -> [u64; 2] {
        [self.own, self.own ^ self.all]
    }

    /// The evaluator: empty cells that would complete a line, the mover's less the opponent's.
    #[inline(always)]
    pub fn threats(&self) -> Estimate {
        let count = |cells: u64| cells.count_ones() as i32;
        Estimate::new(count(completing(self.own) & !self.all) - count(self.dangers()))
    }

    /// The empty cells that would complete a line for the side that moved last.
    #[inline(always)]
    fn dangers(&self) -> u64 {
        completing(self.own ^ self.all) & !self.all
    }

    /// Where the mover can play without losing to the reply.
    #[inline(always)]
    fn safe_cells(&self) -> u64 {
        let (open, dangers) = (self.open(), self.dangers());
        let choices = match open & dangers {
            0 => open,
            forced if forced.is_power_of_two() => forced,
            _ => 0,
        };
        choices & !(dangers >> 1)
    }

    /// Whether the opponent can stop every line just by answering on top of each disc (Allis's
    /// claimeven rule).
    ///
    /// That gives O every cell of the even rows that is not open yet. The open ones come in pairs,
    /// so O answers one of them with another. X can follow only with a threat on an odd row, which
    /// evens the count; in that column X gets the odd rows.
    #[inline(always)]
    fn is_held_by_following(&self) -> bool {
        let (empty, open) = (CELLS & !self.all, self.open());
        let threats = self.dangers() & !open;
        let followed = match (self.status, threats & !EVEN_ROWS) {
            (Status::Turn(Side::X), _) => EVEN_ROWS,
            (_, 0) => return false,
            (_, odd_threats) => EVEN_ROWS ^ 63 << (odd_threats.trailing_zeros() / 7 * 7),
        };
        // The follower wins on reaching a threat, so each column ends at the lowest one.
        let ends = threats & followed | BOTTOM << 6;
        let in_play = (ends - BOTTOM) & !ends;
        !has_four(self.own | empty & in_play & (open | !followed))
    }

    /// The cells in which a disc can land.
    #[inline]
    fn open(&self) -> u64 {
        if self.status.is_over() { 0 } else { (self.all + BOTTOM) & CELLS }
    }
}

/// Whether four of `discs` are in a line.
#[inline]
fn has_four(discs: u64) -> bool {
    let along = |step: u32| {
        let pairs = discs & discs >> step;
        pairs & pairs >> (2 * step)
    };
    along(1) | along(6) | along(7) | along(8) != 0
}

/// The cells that would make four in a line with three of `discs`.
#[inline(always)]
fn completing(discs: u64) -> u64 {
    let along = |step: u32| {
        let (before, after) = (|n| discs << (n * step), |n| discs >> (n * step));
        before(1) & before(2) & (before(3) | after(1))
            | after(1) & after(2) & (after(3) | before(1))
    };
    (discs << 1 & discs << 2 & discs << 3 | along(6) | along(7) | along(8)) & CELLS
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    NoSuchColumn,
    ColumnFull,
    GameOver,
}

impl Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoSuchColumn => "the columns are 1 to 7",
            Self::ColumnFull => "that column is full",
            Self::GameOver => "the game is over",
        })
    }
}

impl std::error::Error for MoveError {}

impl Game for ConnectFour {
    type Rules = ();
    type Player = Side;
    type Move = Column;
    type Feedback = ();
    type View = Self;
    type Error = MoveError;

    fn start(_: &(), _: &mut Rng) -> Self {
        Self::EMPTY
    }

    #[inline]
    fn status(&self) -> Status<Side> {
        self.status
    }

    #[inline]
    fn view(&self, _: Side) -> Self {
        *self
    }

    #[inline(always)]
    fn play(&mut self, column: Column) -> Result<(), MoveError> {
        let mover = self.status.turn().ok_or(MoveError::GameOver)?;
        let cell = match self.open() & column.cells() {
            0 if column.cells() == 0 => return Err(MoveError::NoSuchColumn),
            0 => return Err(MoveError::ColumnFull),
            cell => cell,
        };
        let status = if has_four(self.own | cell) {
            Status::Over(Outcome::Win(mover))
        } else if self.all | cell == CELLS {
            Status::Over(Outcome::Draw)
        } else {
            Status::Turn(mover.opponent())
        };
        *self = Self { own: self.own ^ self.all, all: self.all | cell, status };
        Ok(())
    }

    #[inline]
    fn random_move(view: &Self, rng: &mut Rng) -> Option<Column> {
        rng.pick(view.legal_moves())
    }
}

/// The columns that hold any of `cells`, from the middle outward.
#[inline]
fn columns(cells: u64) -> impl Iterator<Item = Column> {
    /// For each set of columns, its list and the length of that.
    static LISTS: [([Column; 7], u8); 128] = {
        let mut lists = [([Column(0); 7], 0); 128];
        let mut step = 0;
        while step < 128 * 7 {
            let (set, number) = (step / 7, [4, 3, 5, 2, 6, 1, 7][step % 7]);
            let (list, len) = &mut lists[set];
            list[*len as usize] = Column(number);
            *len += (set >> (number - 1) & 1) as u8;
            step += 1;
        }
        lists
    };
    // Any cell carries into its column's spare bit, and the product lines those seven bits up.
    let spare_bits = (cells + CELLS) >> 6 & BOTTOM;
    let (list, len) = &LISTS[(spare_bits.wrapping_mul(0x10_4104_1041) >> 36 & 127) as usize];
    list[..usize::from(*len)].iter().copied()
}

impl Adversarial for ConnectFour {
    #[inline]
    fn legal_moves(&self) -> impl Iterator<Item = Column> {
        columns(self.open())
    }

    // The rest only makes the search faster.

    #[inline]
    fn winning_move(&self) -> Option<Column> {
        columns(completing(self.own) & self.open()).next()
    }

    #[inline]
    fn move_kind(&self, column: Column) -> Option<u16> {
        let cell = (self.open() & column.cells()).trailing_zeros() as u16;
        Some(2 * cell + self.status.turn()? as u16)
    }

    #[inline]
    fn key(&self) -> Key {
        Key::new(self.own + self.all)
    }

    // These help only `Engine::solve`.

    #[inline]
    fn safe_moves(&self) -> impl Iterator<Item = Column> {
        columns(self.safe_cells())
    }

    #[inline(always)]
    fn soonest_win(&self, side: Side) -> Option<u16> {
        if self.status == Status::Turn(side) {
            (!self.is_held_by_following()).then_some(3)
        } else {
            Some(if self.safe_cells() == 0 { 2 } else { 4 })
        }
    }

    fn plies_left(&self) -> Option<u16> {
        Some(42 - self.discs())
    }

    #[inline]
    fn symmetric_key(&self) -> Key {
        let code = self.own + self.all;
        let mirror = (0..7).fold(0, |mirror, column| mirror << 7 | code >> (7 * column) & 127);
        Key::new(code.min(mirror))
    }
}

impl Display for ConnectFour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let x = if self.discs() & 1 == 0 { self.own } else { self.own ^ self.all };
        for row in (0..6).rev() {
            for cell in (0..7).map(|column| 1 << (7 * column + row)) {
                f.write_str(
                    [" .", " O", " X"]
                        [usize::from(self.all & cell != 0) + usize::from(x & cell != 0)],
                )?;
            }
            writeln!(f)?;
        }
        f.write_str(" 1 2 3 4 5 6 7")
    }
}

/// A solved position's score in Pascal Pons's benchmark: zero for a draw, and otherwise one more
/// than the discs that the winner has left at the end, negative if the mover loses.
pub fn benchmark_score(game: &ConnectFour, solution: &Solution<Column>) -> i32 {
    let points = solution.plies().map_or(0, |plies| 22 - (game.discs() + plies).div_ceil(2));
    i32::from(points) * if solution.winner() == game.status.turn() { 1 } else { -1 }
}
