//! 2048, played on until no slide is possible. It is won if a tile reached 2048.

use std::fmt::{self, Display, Formatter};

use threeply::learn::{Describe, Description, Layout};
use threeply::{Dice, Game, IllegalMove, Outcome, Points, Rng, Simulate, Solo, Status};

use crate::thumb::best_by;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slide {
    Left,
    Up,
    Right,
    Down,
}

pub const SLIDES: [Slide; 4] = [Slide::Left, Slide::Up, Slide::Right, Slide::Down];

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct Grid {
    /// Each tile's power of two, or 0 for none.
    pub tiles: [u8; 16],
    pub score: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Twenty48 {
    pub grid: Grid,
    pub dice: Dice,
}

impl Grid {
    /// The grid after a slide and before the new tile, unless nothing moves.
    pub fn slid(&self, slide: Slide) -> Option<Self> {
        let mut next = Self { tiles: [0; 16], score: self.score };
        for line in 0..4 {
            let cells = [0, 1, 2, 3].map(|i| match slide {
                Slide::Left => line * 4 + i,
                Slide::Right => line * 4 + 3 - i,
                Slide::Up => i * 4 + line,
                Slide::Down => (3 - i) * 4 + line,
            });
            let (mut filled, mut mergeable) = (0, 0);
            for tile in cells.map(|cell| self.tiles[cell]).into_iter().filter(|&tile| tile > 0) {
                if tile == mergeable {
                    next.tiles[cells[filled - 1]] += 1;
                    next.score += 2 << tile;
                    mergeable = 0;
                } else {
                    next.tiles[cells[filled]] = tile;
                    (filled, mergeable) = (filled + 1, tile);
                }
            }
        }
        (next.tiles != self.tiles).then_some(next)
    }
}

impl Twenty48 {
    fn add_tile(&mut self) {
        let free = self.grid.tiles.iter().filter(|&&tile| tile == 0).count();
        let place = self.dice.roll(free as u32) as usize - 1;
        if let Some(tile) = self.grid.tiles.iter_mut().filter(|tile| **tile == 0).nth(place) {
            *tile = if self.dice.roll(10) == 1 { 2 } else { 1 };
        }
    }
}

impl Game for Twenty48 {
    type Rules = ();
    type Player = Solo;
    type Move = Slide;
    type Feedback = ();
    type View = Grid;
    type Error = IllegalMove;

    fn start(_: &(), rng: &mut Rng) -> Self {
        let mut game = Self { grid: Grid::default(), dice: Dice::new(rng) };
        game.add_tile();
        game.add_tile();
        game
    }

    fn status(&self) -> Status<Solo> {
        if self.grid.tiles.contains(&0) || Self::list_moves(&self.grid).next().is_some() {
            Status::Turn(Solo)
        } else if self.grid.tiles.iter().any(|&tile| tile >= 11) {
            Status::Over(Outcome::Win(Solo))
        } else {
            Status::Over(Outcome::Loss(Solo))
        }
    }

    fn view(&self, _: Solo) -> Grid {
        self.grid
    }

    fn play(&mut self, slide: Slide) -> Result<(), IllegalMove> {
        self.grid = self.grid.slid(slide).ok_or(IllegalMove)?;
        self.add_tile();
        Ok(())
    }

    fn random_move(grid: &Grid, rng: &mut Rng) -> Option<Slide> {
        rng.pick(Self::list_moves(grid))
    }

    fn points_so_far(&self, _: Solo) -> Option<Points> {
        Some(Points::new(self.grid.score as i32))
    }
}

impl Simulate for Twenty48 {
    type Memory = ();

    fn imagine(&grid: &Grid, _: &(), rng: &mut Rng) -> Option<Self> {
        Some(Self { grid, dice: Dice::new(rng) })
    }

    fn list_moves(grid: &Grid) -> impl Iterator<Item = Slide> {
        SLIDES.into_iter().filter(|&slide| grid.slid(slide).is_some())
    }
}

impl Describe for Twenty48 {
    const NAME: &'static str = "2048";

    /// A content is a tile's power of two. Every tile from 32,768 up looks the same.
    fn layout(_: &()) -> Layout {
        Layout::grid(4, 4).contents(16)
    }

    fn describe(&self, description: &mut Description<'_>) {
        for (cell, &tile) in self.grid.tiles.iter().enumerate() {
            description.cell(cell, tile.min(15));
        }
    }

    fn before_chance(&self, slide: Slide) -> Option<Self> {
        Some(Self { grid: self.grid.slid(slide)?, ..*self })
    }

    /// A mirror and a quarter turn.
    fn symmetries(_: &(), cell: usize) -> impl IntoIterator<Item = usize> {
        [cell ^ 3, 4 * (cell % 4) + 3 - cell / 4]
    }
}

/// Expectimax over two slides, on empty cells and ordered rows.
pub fn rule_of_thumb(grid: &Grid, rng: &mut Rng) -> Option<Slide> {
    fn worth(grid: Grid, plies: u32) -> f32 {
        let free: Vec<usize> = (0..16).filter(|&cell| grid.tiles[cell] == 0).collect();
        if plies == 0 {
            let lines = (0..4).flat_map(|i| [[0, 1, 2, 3].map(|j| i * 4 + j), [0, 1, 2, 3].map(|j| j * 4 + i)]);
            let disorder = lines.map(|line| {
                let tiles = line.map(|cell| f32::from(grid.tiles[cell]).powi(2));
                let slope = |sign: f32| tiles.windows(2).map(|pair| (sign * (pair[0] - pair[1])).max(0.0)).sum::<f32>();
                slope(1.0).min(slope(-1.0))
            });
            return 10.0 * free.len() as f32 - disorder.sum::<f32>();
        }
        let spawns = free.iter().flat_map(|&cell| [(cell, 1, 0.9), (cell, 2, 0.1)]).map(|(cell, tile, chance)| {
            let mut next = grid;
            next.tiles[cell] = tile;
            let slid = SLIDES.iter().filter_map(|&slide| next.slid(slide));
            chance * slid.map(|grid| worth(grid, plies - 1)).fold(-2000.0, f32::max)
        });
        spawns.sum::<f32>() / free.len() as f32
    }
    best_by(Twenty48::list_moves(grid), rng, |slide| {
        grid.slid(slide).map_or(i32::MIN, |next| (100.0 * worth(next, 1)) as i32)
    })
}

impl Display for Slide {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

impl Display for Grid {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for row in self.tiles.chunks(4) {
            let tile = |&power: &u8| if power == 0 { "     .".into() } else { format!("{:6}", 1u32 << power) };
            writeln!(f, "{}", row.iter().map(tile).collect::<String>())?;
        }
        write!(f, "Score: {}", self.score)
    }
}
