//! Kalah with six pits a side and four seeds a pit. Ending in your own store earns another turn.

use std::cmp::Ordering;
use std::fmt::{self, Display, Formatter};

use threeply::learn::{Describe, Description, Layout};
use threeply::{Adversarial, Game, IllegalMove, Outcome, Points, Rng, Side, Status};

use crate::thumb::one_ply;

const STORE: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Kalah {
    /// Each side's six pits, and then its store.
    pub rows: [[u8; 7]; 2],
    pub turn: Side,
}

impl Kalah {
    fn seeds(&self, side: Side) -> u8 {
        self.rows[side as usize].iter().sum()
    }
}

impl Game for Kalah {
    type Rules = ();
    type Player = Side;
    type Move = usize;
    type Feedback = ();
    type View = Self;
    type Error = IllegalMove;

    fn start(_: &(), _: &mut Rng) -> Self {
        Self { rows: [[4, 4, 4, 4, 4, 4, 0]; 2], turn: Side::X }
    }

    fn status(&self) -> Status<Side> {
        if self.rows.iter().all(|row| row[..STORE] != [0; STORE]) {
            return Status::Turn(self.turn);
        }
        Status::Over(match self.seeds(Side::X).cmp(&self.seeds(Side::O)) {
            Ordering::Greater => Outcome::Win(Side::X),
            Ordering::Less => Outcome::Win(Side::O),
            Ordering::Equal => Outcome::Draw,
        })
    }

    fn view(&self, _: Side) -> Self {
        self.clone()
    }

    fn play(&mut self, pit: usize) -> Result<(), IllegalMove> {
        let me = self.status().turn().ok_or(IllegalMove)? as usize;
        if pit >= STORE || self.rows[me][pit] == 0 {
            return Err(IllegalMove);
        }
        let mut last = pit; // 0 to 6 are the mover's pits and store, 7 to 12 the opponent's pits.
        for _ in 0..std::mem::take(&mut self.rows[me][pit]) {
            last = (last + 1) % 13;
            self.rows[me ^ (last / 7)][last % 7] += 1;
        }
        if last < STORE && self.rows[me][last] == 1 && self.rows[1 - me][5 - last] > 0 {
            self.rows[me][last] = 0;
            self.rows[me][STORE] += 1 + std::mem::take(&mut self.rows[1 - me][5 - last]);
        }
        if last != STORE {
            self.turn = self.turn.opponent();
        }
        Ok(())
    }

    fn random_move(game: &Self, rng: &mut Rng) -> Option<usize> {
        rng.pick(game.legal_moves())
    }

    fn points_so_far(&self, side: Side) -> Option<Points> {
        Some(Points::new(self.rows[side as usize][STORE].into()))
    }

    fn final_points(&self, side: Side) -> Option<Points> {
        Some(Points::new(self.seeds(side).into()))
    }
}

impl Adversarial for Kalah {
    fn legal_moves(&self) -> impl Iterator<Item = usize> {
        let pits = if self.status().is_over() { 0 } else { STORE };
        (0..pits).filter(|&pit| self.rows[self.turn as usize][pit] > 0)
    }
}

impl Describe for Kalah {
    const NAME: &'static str = "kalah";

    fn layout(_: &()) -> Layout {
        Layout::new().numbers(&[48; 14])
    }

    fn describe(&self, description: &mut Description<'_>) {
        let rows = [self.turn, self.turn.opponent()].map(|side| self.rows[side as usize]);
        for (index, &seeds) in rows.as_flattened().iter().enumerate() {
            description.number(index, seeds.into());
        }
    }
}

/// The lead in stored seeds, and having the turn.
pub fn rule_of_thumb(game: &Kalah, rng: &mut Rng) -> Option<usize> {
    one_ply(game, rng, |game, me| {
        let store = |side: Side| i32::from(game.rows[side as usize][6]);
        store(me) - store(me.opponent()) + if game.turn == me { 1 } else { -1 }
    })
}

impl Display for Kalah {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let pits = |side: Side| self.rows[side as usize][..STORE].iter().map(|seeds| format!("{seeds:3}"));
        writeln!(f, "pit    5  4  3  2  1  0")?;
        writeln!(f, "O {:3}{}", self.rows[1][STORE], pits(Side::O).rev().collect::<String>())?;
        writeln!(f, "X    {}{:3}", pits(Side::X).collect::<String>(), self.rows[0][STORE])?;
        f.write_str("pit    0  1  2  3  4  5")
    }
}
