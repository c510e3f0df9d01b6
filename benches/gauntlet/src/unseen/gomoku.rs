//! Five or more in a row, on a board of 13 by 13.

use threeply::learn::{Describe, Description, Layout};
use threeply::{Adversarial, Game, IllegalMove, Outcome, Rng, Side, Status};

use crate::thumb::best_by;

const SIZE: usize = 13;
const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Gomoku {
    cells: [[Option<Side>; SIZE]; SIZE],
    status: Status<Side>,
}

impl Gomoku {
    /// The length of the line that a stone of `side` on this cell would be in, in each direction.
    fn lines(&self, (row, column): (usize, usize), side: Side) -> [usize; 4] {
        let run = |down: isize, across: isize| {
            let stone = |step| {
                *self.cells.get(row.checked_add_signed(step * down)?)?.get(column.checked_add_signed(step * across)?)?
            };
            (1..).take_while(|&step| stone(step) == Some(side)).count()
        };
        DIRECTIONS.map(|(down, across)| 1 + run(down, across) + run(-down, -across))
    }
}

impl Game for Gomoku {
    type Rules = ();
    type Player = Side;
    type Move = (usize, usize);
    type Feedback = ();
    type View = Self;
    type Error = IllegalMove;

    fn start(_: &(), _: &mut Rng) -> Self {
        Self { cells: [[None; SIZE]; SIZE], status: Status::Turn(Side::X) }
    }

    fn status(&self) -> Status<Side> {
        self.status
    }

    fn view(&self, _: Side) -> Self {
        self.clone()
    }

    fn play(&mut self, (row, column): (usize, usize)) -> Result<(), IllegalMove> {
        let side = self.status.turn().ok_or(IllegalMove)?;
        let cell = self.cells.get_mut(row).and_then(|row| row.get_mut(column));
        *cell.filter(|cell| cell.is_none()).ok_or(IllegalMove)? = Some(side);
        self.status = if self.lines((row, column), side).iter().any(|&length| length >= 5) {
            Status::Over(Outcome::Win(side))
        } else if self.cells.as_flattened().contains(&None) {
            Status::Turn(side.opponent())
        } else {
            Status::Over(Outcome::Draw)
        };
        Ok(())
    }

    fn random_move(game: &Self, rng: &mut Rng) -> Option<(usize, usize)> {
        rng.pick(game.legal_moves())
    }
}

impl Adversarial for Gomoku {
    fn legal_moves(&self) -> impl Iterator<Item = (usize, usize)> {
        let rows = if self.status.is_over() { 0 } else { SIZE };
        let cells = (0..rows).flat_map(|row| (0..SIZE).map(move |column| (row, column)));
        cells.filter(|&(row, column)| self.cells[row][column].is_none())
    }
}

impl Describe for Gomoku {
    const NAME: &'static str = "gomoku";

    fn layout(_: &()) -> Layout {
        Layout::grid(SIZE as u8, SIZE as u8)
    }

    fn describe(&self, description: &mut Description<'_>) {
        for (cell, stone) in self.cells.as_flattened().iter().enumerate() {
            if let Some(side) = *stone {
                description.cell(cell, if Some(side) == self.status.turn() { 1 } else { 2 });
            }
        }
    }

    /// The two mirrors that together make all eight.
    fn symmetries(_: &(), cell: usize) -> impl IntoIterator<Item = usize> {
        let (row, column) = (cell / SIZE, cell % SIZE);
        [column * SIZE + row, row * SIZE + SIZE - 1 - column]
    }
}

/// Makes the longest lines that it can, or else stops the opponent's.
pub fn rule_of_thumb(game: &Gomoku, rng: &mut Rng) -> Option<(usize, usize)> {
    let me = game.status.turn()?;
    let worth = |cell, side| game.lines(cell, side).iter().map(|&length| 10i32.pow(length.min(5) as u32)).sum::<i32>();
    best_by(game.legal_moves(), rng, |cell| 2 * worth(cell, me) + worth(cell, me.opponent()))
}
