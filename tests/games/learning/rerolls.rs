//! A dice game whose best play is known, for one player or several.

use threeply::learn::{Describe, Description, Layout};
use threeply::{Dice, Game, IllegalMove, Outcome, Points, Rng, Simulate, Status};

/// What a pip scores. It is far from a network's own scale.
pub const PIP: i32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub players: usize,
    pub turns: u32,
    /// Seats 0 and 2 then play seats 1 and 3 for the result.
    pub has_partners: bool,
    pub is_foreseen: bool,
}

pub const SOLO: Rules = Rules { players: 1, turns: 1, has_partners: false, is_foreseen: false };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Keep,
    Reroll,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct View {
    pub rules: Rules,
    pub turn: u32,
    /// The player's own die, or 0 while it is in the air.
    pub face: u32,
    pub rerolls: u32,
    pub pips: [i32; 4],
}

/// Each player has a secret die, may roll it twice more on its turn, and scores what it keeps.
#[derive(Clone, Debug)]
pub struct Rerolls {
    table: View,
    pub faces: [u32; 4],
    dice: Dice,
}

impl View {
    pub fn opening(rules: Rules, face: u32, rerolls: u32) -> Self {
        Self { rules, turn: 0, face, rerolls, pips: [0; 4] }
    }

    fn mover(&self) -> usize {
        self.turn as usize % self.rules.players
    }

    /// The mean pips of this turn after a reroll, with best play.
    pub fn after_reroll(&self) -> f32 {
        [0.0, 3.5, 4.25][self.rerolls as usize]
    }

    pub fn best_move(&self) -> Move {
        if self.face as f32 > self.after_reroll() { Move::Keep } else { Move::Reroll }
    }
}

impl Rerolls {
    fn pick_up(&mut self, mv: Move) -> Option<usize> {
        let (mover, table) = (self.status().turn()?, &mut self.table);
        if mv == Move::Keep {
            table.pips[mover] += self.faces[mover] as i32;
            (table.turn, table.rerolls) = (table.turn + 1, 3);
        }
        table.rerolls = table.rerolls.checked_sub(1)?;
        self.faces[mover] = 0;
        Some(mover)
    }

    fn pips_of_team(&self, seat: usize) -> i32 {
        self.players()
            .filter(|&it| self.team(it) == self.team(seat))
            .map(|it| self.table.pips[it])
            .sum()
    }
}

impl Game for Rerolls {
    type Rules = Rules;
    type Player = usize;
    type Move = Move;
    type Feedback = ();
    type View = View;
    type Error = IllegalMove;

    fn start(&rules: &Rules, rng: &mut Rng) -> Self {
        let face = Dice::new(rng).roll(6);
        Self::imagine(&View::opening(rules, face, 2), &(), rng).unwrap()
    }

    fn status(&self) -> Status<usize> {
        if self.table.turn < self.table.rules.turns {
            return Status::Turn(self.table.mover());
        }
        let best = self.players().max_by_key(|&seat| self.pips_of_team(seat)).unwrap();
        let is_level = |seat| self.pips_of_team(seat) == self.pips_of_team(best);
        Status::Over(if self.players().all(is_level) { Outcome::Draw } else { Outcome::Win(best) })
    }

    fn view(&self, seat: usize) -> View {
        View { face: self.faces[seat], ..self.table }
    }

    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let mover = self.pick_up(mv).ok_or(IllegalMove)?;
        self.faces[mover] = self.dice.roll(6);
        Ok(())
    }

    fn random_move(view: &View, rng: &mut Rng) -> Option<Move> {
        rng.pick(Self::list_moves(view)).filter(|_| view.turn < view.rules.turns)
    }

    fn players(&self) -> impl Iterator<Item = usize> {
        0..self.table.rules.players
    }

    fn team(&self, seat: usize) -> usize {
        if self.table.rules.has_partners { seat % 2 } else { seat }
    }

    fn points_so_far(&self, seat: usize) -> Option<Points> {
        Some(Points::new(PIP * self.pips_of_team(seat)))
    }
}

impl Simulate for Rerolls {
    type Memory = ();

    fn imagine(&table: &View, (): &(), rng: &mut Rng) -> Option<Self> {
        let (dice, mut secrets) = (Dice::new(rng), Dice::new(rng));
        let mut faces = [(); 4].map(|()| secrets.roll(6));
        faces[table.mover()] = table.face;
        Some(Self { table, faces, dice })
    }

    fn list_moves(view: &View) -> impl Iterator<Item = Move> {
        [Move::Keep, Move::Reroll].into_iter().take(1 + usize::from(view.rerolls > 0))
    }
}

impl Describe for Rerolls {
    const NAME: &str = "rerolls";

    fn layout(_: &Rules) -> Layout {
        Layout::new().numbers(&[6, 2, 4, 3, 24])
    }

    fn describe_view(view: &View, seat: usize, description: &mut Description) {
        let turns_left = (view.rules.turns - view.turn).min(4);
        let lead = (0..4).map(|it| if it % 2 == seat % 2 { view.pips[it] } else { -view.pips[it] });
        description.number(0, view.face);
        description.number(1, view.rerolls);
        description.number(2, turns_left);
        description.number(3, ((view.mover() + 4 - seat) % 4) as u32);
        if view.rules.has_partners {
            description.number(4, (12 + lead.sum::<i32>()) as u32);
        }
    }

    fn before_chance(&self, mv: Move) -> Option<Self> {
        let mut next = Some(self.clone()).filter(|_| self.table.rules.is_foreseen)?;
        next.pick_up(mv)?;
        Some(next)
    }
}
