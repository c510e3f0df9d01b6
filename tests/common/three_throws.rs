//! Throw a die up to three times, and score the face that you keep.

use threeply::{Dice, Game, IllegalMove, Outcome, Points, Rng, Simulate, Solo, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Keep,
    Throw,
}

#[derive(Clone, Copy, Hash)]
pub struct Seen {
    pub face: u32,
    pub throws_left: u32,
    pub is_kept: bool,
}

#[derive(Clone)]
pub struct ThreeThrows {
    pub seen: Seen,
    pub dice: Dice,
}

impl Game for ThreeThrows {
    type Rules = ();
    type Player = Solo;
    type Move = Move;
    type Feedback = ();
    type View = Seen;
    type Error = IllegalMove;

    fn start(_: &(), rng: &mut Rng) -> Self {
        let mut dice = Dice::new(rng);
        Self { seen: Seen { face: dice.roll(6), throws_left: 2, is_kept: false }, dice }
    }

    fn status(&self) -> Status<Solo> {
        if self.seen.is_kept { Status::Over(Outcome::Draw) } else { Status::Turn(Solo) }
    }

    fn view(&self, _: Solo) -> Seen {
        self.seen
    }

    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let seen = &mut self.seen;
        match Self::list_moves(&{ *seen }).find(|&legal| legal == mv).ok_or(IllegalMove)? {
            Move::Keep => seen.is_kept = true,
            Move::Throw => {
                (seen.face, seen.throws_left) = (self.dice.roll(6), seen.throws_left - 1)
            }
        }
        Ok(())
    }

    fn random_move(seen: &Seen, rng: &mut Rng) -> Option<Move> {
        rng.pick(Self::list_moves(seen))
    }

    fn final_points(&self, _: Solo) -> Option<Points> {
        Some(Points::new(self.seen.face as i32))
    }
}

impl Simulate for ThreeThrows {
    type Memory = ();

    fn imagine(&seen: &Seen, (): &(), rng: &mut Rng) -> Option<Self> {
        Some(Self { seen, dice: Dice::new(rng) })
    }

    fn list_moves(seen: &Seen) -> impl Iterator<Item = Move> {
        let moves = if seen.is_kept { 0 } else { 1 + usize::from(seen.throws_left > 0) };
        [Move::Keep, Move::Throw].into_iter().take(moves)
    }
}
