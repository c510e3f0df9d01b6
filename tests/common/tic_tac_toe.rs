//! Tic-tac-toe, written as a user of the library would write it.

pub use threeply::IllegalMove;
use threeply::{Adversarial, Game, Outcome, Rng, Side, Status};

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// A move is the number of a cell, from 0 to 8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TicTacToe(pub [Option<Side>; 9]);

impl Game for TicTacToe {
    type Rules = ();
    type Player = Side;
    type Move = usize;
    type Feedback = ();
    type View = Self;
    type Error = IllegalMove;

    fn start(_: &(), _: &mut Rng) -> Self {
        Self::default()
    }

    fn status(&self) -> Status<Side> {
        let owner = |line: &[usize; 3]| {
            self.0[line[0]].filter(|&side| line.iter().all(|&cell| self.0[cell] == Some(side)))
        };
        match (LINES.iter().find_map(owner), self.0.iter().flatten().count()) {
            (Some(winner), _) => Status::Over(Outcome::Win(winner)),
            (None, 9) => Status::Over(Outcome::Draw),
            (None, marks) => Status::Turn([Side::X, Side::O][marks % 2]),
        }
    }

    fn view(&self, _: Side) -> Self {
        *self
    }

    fn play(&mut self, cell: usize) -> Result<(), IllegalMove> {
        let mover = self.status().turn().ok_or(IllegalMove)?;
        *self.0.get_mut(cell).filter(|mark| mark.is_none()).ok_or(IllegalMove)? = Some(mover);
        Ok(())
    }

    fn random_move(view: &Self, rng: &mut Rng) -> Option<usize> {
        rng.choose(view.legal_moves())
    }
}

impl Adversarial for TicTacToe {
    fn legal_moves(&self) -> impl Iterator<Item = usize> {
        let over = self.status().is_over();
        (0..9).filter(move |&cell| !over && self.0[cell].is_none())
    }
}
