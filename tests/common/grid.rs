//! Newton on a two-dimensional array, written to be obviously right.

use threeply::newton::{Cell, Column, Direction, Move, MoveError, Row, Rules};
use threeply::{Adversarial, Game, Newton, Outcome, Rng, Side, Status};

/// A column and a row, each counted from zero.
pub type Place = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    /// By column, then by row from the bottom.
    pub cells: [[Option<Side>; 8]; 5],
    pub rows: usize,
    pub status: Status<Side>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridLine {
    pub owner: Side,
    pub direction: Direction,
    /// From the left, or from the bottom.
    pub cells: Vec<Cell>,
}

/// All 36 runs of five places, in the order of the win scan.
pub const LINES: [(Direction, [Place; 5]); 36] = {
    let mut lines = [(Direction::Row, [(0, 0); 5]); 36];
    let mut cell = 0;
    while cell < 36 * 5 {
        let (n, i) = (cell / 5, cell % 5);
        (lines[n].0, lines[n].1[i]) = match n {
            0..8 => (Direction::Row, (i, 7 - n)),
            8..28 => (Direction::Column, ((n - 8) / 4, (n - 8) % 4 + i)),
            28..32 => (Direction::Falling, (i, 7 - (n - 28) - i)),
            _ => (Direction::Rising, (i, 3 - (n - 32) + i)),
        };
        cell += 1;
    }
    lines
};

pub fn cell((column, row): Place) -> Cell {
    Cell { column: Column::ALL[column], row: Row::new(row as u8 + 1).unwrap() }
}

impl Grid {
    pub fn new(rules: Rules) -> Self {
        Self { cells: [[None; 8]; 5], rows: rules.rows().into(), status: Status::Turn(Side::X) }
    }

    /// A copy of the library's position.
    pub fn of(game: &Newton) -> Self {
        let cells = std::array::from_fn(|c| std::array::from_fn(|r| game.piece(cell((c, r)))));
        Self { cells, rows: game.rules().rows().into(), status: game.status() }
    }

    pub fn at(&self, (column, row): Place) -> Option<Side> {
        self.cells[column][row]
    }

    pub fn height(&self, column: usize) -> usize {
        self.cells[column].iter().flatten().count()
    }

    /// Moves the bottom piece of a column to the top of its stack.
    pub fn rotate(&mut self, column: usize) {
        let height = self.height(column);
        if height > 0 {
            self.cells[column][..height].rotate_left(1);
        }
    }

    fn complete_lines(&self) -> impl Iterator<Item = (Side, Direction, &'static [Place; 5])> {
        LINES.iter().filter_map(|(direction, places)| {
            let owner = self.at(places[0])?;
            places.iter().all(|&p| self.at(p) == Some(owner)).then_some((owner, *direction, places))
        })
    }

    /// The owner of the first line in the scan.
    pub fn winner(&self) -> Option<Side> {
        self.complete_lines().next().map(|(owner, ..)| owner)
    }

    /// The first line in the scan.
    pub fn winning_line(&self) -> Option<GridLine> {
        self.first_line_of(self.winner()?)
    }

    /// The first line in the scan that `side` owns. An upright one runs as high as it can.
    pub fn first_line_of(&self, side: Side) -> Option<GridLine> {
        let (owner, direction, places) = self.complete_lines().find(|line| line.0 == side)?;
        let mut places = places.to_vec();
        if direction == Direction::Column {
            let (column, top) = places[4];
            let above = (top + 1..8).map(|row| (column, row));
            places.extend(above.take_while(|&place| self.at(place) == Some(owner)));
        }
        Some(GridLine { owner, direction, cells: places.into_iter().map(cell).collect() })
    }

    /// The rows from the top, split by `/`.
    pub fn board(&self) -> String {
        let letter = |piece: Option<Side>| piece.map_or(".".into(), |side| side.to_string());
        let row = |row| (0..5).map(|column| letter(self.at((column, row)))).collect::<String>();
        (0..self.rows).rev().map(row).collect::<Vec<_>>().join("/")
    }
}

impl Game for Grid {
    type Rules = Rules;
    type Player = Side;
    type Move = Move;
    type Feedback = ();
    type View = Self;
    type Error = MoveError;

    fn start(rules: &Rules, _: &mut Rng) -> Self {
        Self::new(*rules)
    }

    fn status(&self) -> Status<Side> {
        self.status
    }

    fn view(&self, _: Side) -> Self {
        *self
    }

    fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        let mover = self.status.turn().ok_or(MoveError::GameOver)?;
        let column = usize::from(mv.column().number() - 1);
        match mv {
            Move::Rotate(_) => self.rotate(column),
            Move::Drop(_) => match self.height(column) {
                height if height == self.rows => return Err(MoveError::ColumnFull(mv.column())),
                height => self.cells[column][height] = Some(mover),
            },
        }
        self.status = match self.winner() {
            Some(winner) => Status::Over(Outcome::Win(winner)),
            None => Status::Turn(mover.opponent()),
        };
        Ok(())
    }

    fn random_move(view: &Self, rng: &mut Rng) -> Option<Move> {
        rng.choose(view.legal_moves())
    }
}

impl Adversarial for Grid {
    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let open = (0..5).filter(|&column| self.height(column) < self.rows);
        let drops = open.map(|column| Move::Drop(Column::ALL[column]));
        drops.chain(Column::ALL.map(Move::Rotate)).filter(|_| !self.status.is_over())
    }
}
