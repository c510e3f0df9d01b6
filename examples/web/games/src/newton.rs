//! A game of Newton with its history.

use threeply::newton::{self, Column, Move, MoveListError, Row, Rules};
use threeply::record::{Record, Recordable};
use threeply::{Adversarial, Game, Newton};
use wasm_bindgen::prelude::*;

use crate::refusal;

#[wasm_bindgen]
pub struct NewtonGame(Record<Newton>);

/// A place on the board, counted from 1 at the bottom left.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub struct Cell {
    pub column: u8,
    pub row: u8,
}

/// Five or more in a line.
#[wasm_bindgen(getter_with_clone)]
pub struct Line {
    pub owner: String,
    pub name: String,
    pub cells: Vec<Cell>,
}

#[wasm_bindgen]
impl NewtonGame {
    #[wasm_bindgen(constructor)]
    pub fn new(rows: u8) -> Result<Self, JsError> {
        Ok(Self(Record::new(Newton::new(Rules::new(rows)?))))
    }

    /// Plays a list of moves from a start such as `rows 8`.
    #[wasm_bindgen(js_name = fromMoves)]
    pub fn from_moves(start: &str, moves: &str) -> Result<Self, JsError> {
        let mut record = Record::new(Newton::parse_start(start.trim()).map_err(refusal)?);
        for (number, mv) in (1..).zip(Move::parse_list(moves)) {
            let mv = mv.map_err(|cause| MoveListError::Unreadable { number, cause })?;
            record.play(mv).map_err(|cause| MoveListError::Illegal { number, mv, cause })?;
        }
        Ok(Self(record))
    }

    #[wasm_bindgen(js_name = fromRecord)]
    pub fn from_record(text: &str) -> Result<Self, JsError> {
        Ok(Self(text.parse()?))
    }

    #[wasm_bindgen(js_name = toRecord)]
    pub fn to_record(&self) -> Result<String, JsError> {
        Ok(self.0.to_text()?)
    }

    pub fn play(&mut self, mv: &str) -> Result<(), JsError> {
        Ok(self.0.play(mv.parse()?)?)
    }

    /// Undoes or redoes moves until `played` of them are on the board, or as near as there are.
    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, played: usize) {
        while self.played() > played && self.0.undo().is_some() {}
        while self.played() < played && self.0.redo().is_some() {}
    }

    /// The moves played, and then those that can be redone.
    #[wasm_bindgen(getter)]
    pub fn moves(&self) -> Vec<String> {
        self.0.moves().iter().chain(self.0.undone_moves()).map(Move::to_string).collect()
    }

    #[wasm_bindgen(getter)]
    pub fn played(&self) -> usize {
        self.0.moves().len()
    }

    #[wasm_bindgen(getter)]
    pub fn start(&self) -> String {
        self.0.start().start_text().unwrap_or_default()
    }

    #[wasm_bindgen(getter)]
    pub fn position(&self) -> String {
        self.0.position().to_string()
    }

    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> u8 {
        self.0.start().rules().rows()
    }

    /// The side to move, unless the game is over.
    #[wasm_bindgen(getter)]
    pub fn turn(&self) -> Option<String> {
        self.0.position().status().turn().map(|side| side.to_string())
    }

    /// The side that makes the move with this index.
    pub fn mover(&self, index: usize) -> Option<String> {
        let first = self.0.start().status().turn()?;
        Some(if index.is_multiple_of(2) { first } else { first.opponent() }.to_string())
    }

    #[wasm_bindgen(getter, js_name = legalMoves)]
    pub fn legal_moves(&self) -> Vec<String> {
        self.0.position().legal_moves().map(|mv| mv.to_string()).collect()
    }

    /// Each column's pieces from the bottom, such as `XOX`.
    #[wasm_bindgen(getter)]
    pub fn columns(&self) -> Vec<String> {
        let stack = |column| {
            let cells = (1..).map_while(Row::new).map(|row| newton::Cell { column, row });
            cells.map_while(|cell| Some(self.0.position().piece(cell)?.to_string())).collect()
        };
        Column::ALL.into_iter().map(stack).collect()
    }

    /// The piece that the last move dropped or carried to the top.
    #[wasm_bindgen(getter, js_name = lastCell)]
    pub fn last_cell(&self) -> Option<Cell> {
        self.0.position().top(self.0.moves().last()?.column()).map(Cell::from)
    }

    #[wasm_bindgen(getter, js_name = winningLine)]
    pub fn winning_line(&self) -> Option<Line> {
        self.0.position().winning_line().map(Line::from)
    }

    #[wasm_bindgen(getter, js_name = losingLine)]
    pub fn losing_line(&self) -> Option<Line> {
        self.0.position().losing_line().map(Line::from)
    }

    #[wasm_bindgen(getter, js_name = tieBreak)]
    pub fn tie_break(&self) -> Option<String> {
        self.0.position().tie_break().map(|reason| reason.to_string())
    }
}

impl From<newton::Cell> for Cell {
    fn from(cell: newton::Cell) -> Self {
        Self { column: cell.column.number(), row: cell.row.number() }
    }
}

impl From<newton::Line> for Line {
    fn from(line: newton::Line) -> Self {
        let cells = line.cells().map(Cell::from).collect();
        Self { owner: line.owner().to_string(), name: line.to_string(), cells }
    }
}
