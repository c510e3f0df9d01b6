//! SameGame, a puzzle of 10 by 10 tiles in four colours. A move clears a group of two or more, for the square of two
//! less than its size. Tiles then fall, and empty columns close up.

use threeply::learn::{Describe, Description, Layout};
use threeply::{Game, IllegalMove, Outcome, Points, Rng, Simulate, Solo, Status};

use crate::thumb::best_by;

const SIZE: usize = 10;

/// A group is named by its first tile, counting up each column from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    column: usize,
    row: usize,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct SameGame {
    columns: Vec<Vec<u8>>,
    score: i32,
}

impl SameGame {
    fn colour(&self, Tile { column, row }: Tile) -> Option<u8> {
        self.columns.get(column)?.get(row).copied()
    }

    fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.columns
            .iter()
            .enumerate()
            .flat_map(|(column, tiles)| (0..tiles.len()).map(move |row| Tile { column, row }))
    }

    /// Marks the unmarked tiles of this colour that `tile` reaches, and counts them.
    fn flood(&self, tile @ Tile { column, row }: Tile, colour: u8, marked: &mut [[bool; SIZE]; SIZE]) -> i32 {
        if self.colour(tile) != Some(colour) || std::mem::replace(&mut marked[column][row], true) {
            return 0;
        }
        let beside =
            [(column + 1, row), (column.wrapping_sub(1), row), (column, row + 1), (column, row.wrapping_sub(1))];
        1 + beside.into_iter().map(|(column, row)| self.flood(Tile { column, row }, colour, marked)).sum::<i32>()
    }

    /// Each group that can be cleared, with its size.
    fn groups(&self) -> impl Iterator<Item = (Tile, i32)> {
        let mut marked = [[false; SIZE]; SIZE];
        let sized =
            self.tiles().map(move |tile| (tile, self.flood(tile, self.columns[tile.column][tile.row], &mut marked)));
        sized.filter(|&(_, size)| size > 1)
    }
}

impl Game for SameGame {
    type Rules = ();
    type Player = Solo;
    type Move = Tile;
    type Feedback = ();
    type View = Self;
    type Error = IllegalMove;

    fn start(_: &(), rng: &mut Rng) -> Self {
        Self { columns: (0..SIZE).map(|_| (0..SIZE).filter_map(|_| rng.pick(1..5)).collect()).collect(), score: 0 }
    }

    fn status(&self) -> Status<Solo> {
        if self.groups().next().is_some() { Status::Turn(Solo) } else { Status::Over(Outcome::Draw) }
    }

    fn view(&self, _: Solo) -> Self {
        self.clone()
    }

    fn play(&mut self, tile: Tile) -> Result<(), IllegalMove> {
        let mut marked = [[false; SIZE]; SIZE];
        let size = self.flood(tile, self.colour(tile).ok_or(IllegalMove)?, &mut marked);
        if size < 2 || marked.as_flattened()[..tile.column * SIZE + tile.row].contains(&true) {
            return Err(IllegalMove);
        }
        for (tiles, marked) in self.columns.iter_mut().zip(marked) {
            let mut marked = marked.into_iter();
            tiles.retain(|_| marked.next() == Some(false));
        }
        self.columns.retain(|tiles| !tiles.is_empty());
        self.score += (size - 2).pow(2);
        Ok(())
    }

    fn random_move(game: &Self, rng: &mut Rng) -> Option<Tile> {
        rng.pick(Self::list_moves(game))
    }

    fn points_so_far(&self, _: Solo) -> Option<Points> {
        Some(Points::new(self.score))
    }
}

impl Simulate for SameGame {
    type Memory = ();

    fn imagine(game: &Self, _: &(), _: &mut Rng) -> Option<Self> {
        Some(game.clone())
    }

    fn list_moves(game: &Self) -> impl Iterator<Item = Tile> {
        game.groups().map(|(tile, _)| tile)
    }
}

impl Describe for SameGame {
    const NAME: &'static str = "same game";

    fn layout(_: &()) -> Layout {
        Layout::grid(SIZE as u8, SIZE as u8).contents(5)
    }

    fn describe(&self, description: &mut Description<'_>) {
        for Tile { column, row } in self.tiles() {
            description.cell(column * SIZE + row, self.columns[column][row]);
        }
    }
}

/// Saves the commonest colour for last, and otherwise clears the largest group.
pub fn rule_of_thumb(game: &SameGame, rng: &mut Rng) -> Option<Tile> {
    let saved = (1..5).max_by_key(|&colour| game.columns.iter().flatten().filter(|&&tile| tile == colour).count());
    let best = best_by(game.groups(), rng, |(tile, size)| if game.colour(tile) == saved { -size } else { size });
    best.map(|(tile, _)| tile)
}
