//! A family of small random games, and of games that are wrong in one way each.
//!
//! Each player has a secret bit. X moves, and O hears of that through a die that may lie. O moves,
//! and X hears whether that was move 1. X moves again, unless O's move has ended the game.

use rand::RngExt;
use threeply::{Aim, Dice, Game, IllegalMove, Outcome, Points, Rng, Side, Simulate, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
    None,
    /// X's second view has neither its secret nor its first move.
    Forgets,
    /// The die is rolled with a copy of the generator that dealt.
    KeepsGenerator,
    DrawsRawBits,
    DrawsUntilSuited,
    RollsACopy,
    RollsInTheView,
    ShufflesAWholeDeck,
    NeverEnds,
    PaysBoth,
    IsOneTeam,
    HidesTheTurn,
    ListsNothing,
    ListsTooMuch,
}

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub seed: u64,
    pub quirk: Quirk,
}

impl Rules {
    pub const fn with(quirk: Quirk) -> Self {
        Self { seed: 1, quirk }
    }

    /// The deals, which are equally likely, and need not differ.
    pub fn deals(self) -> [[u8; 2]; 5] {
        [[0, 0], [0, 1], [1, 0], [1, 1], [self.seed as u8 & 1, self.seed as u8 >> 1 & 1]]
    }

    /// The die lies on a 1.
    pub fn sides(self, first_move: u8) -> u32 {
        3 + u32::from(first_move) + self.seed as u32 % 3
    }

    pub fn payoff(self, secrets: [u8; 2], moves: &[u8]) -> i32 {
        let line = secrets
            .iter()
            .chain(moves)
            .fold(self.seed, |line, &digit| 4 * line + u64::from(digit) + 1);
        Rng::new(line).choose(-5..=5).unwrap()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub plies: u8,
    /// The player's secret, and then its own moves.
    pub own: Vec<u8>,
    pub heard: u8,
    pub moves: u8,
}

#[derive(Clone, Debug)]
pub struct Signals {
    rules: Rules,
    secrets: [u8; 2],
    moves: Vec<u8>,
    heard: u8,
    dice: Dice,
    rng: Option<Box<Rng>>,
    payoff: i32,
}

impl Game for Signals {
    type Rules = Rules;
    type Player = Side;
    type Move = u8;
    type Feedback = ();
    type View = View;
    type Error = IllegalMove;

    fn start(&rules: &Rules, rng: &mut Rng) -> Self {
        match rules.quirk {
            Quirk::DrawsRawBits => _ = rng.random_range(0..6),
            Quirk::DrawsUntilSuited => while rng.pick(0..2) == Some(0) {},
            Quirk::ShufflesAWholeDeck => rng.shuffle(&mut [0; 15]),
            _ => {}
        }
        let (secrets, dice) = (rng.pick(rules.deals()).unwrap(), Dice::new(rng));
        let rng = (rules.quirk == Quirk::KeepsGenerator).then(|| Box::new(rng.clone()));
        Self { rules, secrets, moves: Vec::new(), heard: 0, dice, rng, payoff: 0 }
    }

    fn status(&self) -> Status<Side> {
        match self.moves[..] {
            [_, 2] | [_, _, _] if self.rules.quirk != Quirk::NeverEnds => {
                Status::Over(Outcome::Win(if self.payoff > 0 { Side::X } else { Side::O }))
            }
            _ => Status::Turn(Side::ALL[self.moves.len() % 2]),
        }
    }

    fn view(&self, side: Side) -> View {
        let (secret, plies) = (self.secrets[side as usize], self.moves.len() as u8);
        let own =
            [secret].into_iter().chain(self.moves.iter().skip(side as usize).step_by(2).copied());
        let moves = if self.status().is_over() { 0 } else { 2 + plies % 2 * secret };
        let view = View { plies, own: own.collect(), heard: self.heard, moves };
        match self.rules.quirk {
            Quirk::Forgets if plies == 2 => View { own: Vec::new(), ..view },
            Quirk::RollsInTheView => View { heard: { self.dice }.roll(2) as u8, ..view },
            Quirk::HidesTheTurn => View { plies: 0, ..view },
            Quirk::ListsNothing => View { moves: 0, ..view },
            Quirk::ListsTooMuch => View { moves: 4, ..view },
            Quirk::NeverEnds => View { moves: 1, ..view },
            _ => view,
        }
    }

    fn play(&mut self, mv: u8) -> Result<(), IllegalMove> {
        (mv < 3 && !self.status().is_over()).then(|| self.moves.push(mv)).ok_or(IllegalMove)?;
        let sides = self.rules.sides(mv);
        if self.rules.quirk == Quirk::RollsACopy {
            { self.dice }.roll(sides);
        }
        self.heard = match (&self.moves[..], &mut self.rng) {
            ([_], Some(rng)) => mv ^ u8::from(rng.pick(0..sides) == Some(0)),
            ([_], None) => mv ^ u8::from(self.dice.roll(sides) == 1),
            _ => u8::from(mv == 1),
        };
        if self.status().is_over() {
            self.payoff = self.rules.payoff(self.secrets, &self.moves);
        }
        Ok(())
    }

    fn random_move(view: &View, rng: &mut Rng) -> Option<u8> {
        rng.pick(0..view.moves)
    }

    fn team(&self, side: Side) -> Side {
        if self.rules.quirk == Quirk::IsOneTeam { Side::X } else { side }
    }

    fn final_points(&self, side: Side) -> Option<Points> {
        let gains = side == Side::X || self.rules.quirk == Quirk::PaysBoth;
        Some(Points::new(if gains { self.payoff } else { -self.payoff }))
    }

    fn aim(&self) -> Aim {
        Aim::Points
    }
}

impl Simulate for Signals {
    type Memory = ();

    fn imagine(_: &View, _: &(), _: &mut Rng) -> Option<Self> {
        None
    }

    fn list_moves(view: &View) -> impl Iterator<Item = u8> {
        0..view.moves
    }
}
