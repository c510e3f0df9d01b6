//! A game small enough to solve, whose rules can bend how it is played and described.

use std::cell::Cell;
use std::fmt;

use threeply::learn::{Describe, Description, Layout};
use threeply::{Adversarial, Aim, Game, Outcome, Points, Rng, Side, Status};

pub const STONES: u32 = 14;

thread_local! {
    pub static PLAYS: Cell<u64> = const { Cell::new(0) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Twist {
    None,
    /// Taking two stones from a multiple of five earns another turn.
    SecondTurns,
    /// A pile of six may be left as it is, for ever.
    Endless,
    /// The winner scores 3 to 1 by taking one last stone, and 3 to 0 by taking two.
    Scored,
    EmptyLayout,
    HugeLayout,
    StrayNumber,
    StrayCell,
    StrayContent,
    FoldingSymmetry,
    AlreadyOver,
    /// It is scored, and played for the points.
    Stakes,
    HugeNumber,
    /// Any of 20,000 moves may be made, and all but the first two change nothing.
    Wide,
    /// There are 20 moves. The odd ones take one stone, and the even ones two.
    ManyMoves,
}

/// Players take one or two stones, and whoever takes the last wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pile {
    twist: Twist,
    stones: u32,
    /// The side to move, or the winner.
    side: Side,
    last_taken: u32,
}

impl Pile {
    pub fn of(twist: Twist, stones: u32) -> Self {
        Self { twist, stones, side: Side::X, last_taken: 0 }
    }

    /// 1, 0 or -1 for the side to move, by plain minimax.
    pub fn exact(&self, plies: u32) -> i32 {
        let worth = |taken| {
            let mut next = *self;
            next.play(taken).unwrap();
            let sign = if next.side == self.side { 1 } else { -1 };
            if next.stones == 0 { 1 } else { sign * next.exact(plies - 1) }
        };
        // Moves after the third only repeat earlier ones.
        if plies == 0 { 0 } else { self.legal_moves().take(3).map(worth).max().unwrap() }
    }
}

impl Game for Pile {
    type Rules = Twist;
    type Player = Side;
    type Move = u32;
    type Feedback = ();
    type View = Self;
    type Error = fmt::Error;

    fn start(&twist: &Twist, _: &mut Rng) -> Self {
        Self::of(twist, if twist == Twist::AlreadyOver { 0 } else { STONES })
    }

    fn status(&self) -> Status<Side> {
        match self.stones {
            0 => Status::Over(Outcome::Win(self.side)),
            _ => Status::Turn(self.side),
        }
    }

    fn view(&self, _: Side) -> Self {
        *self
    }

    fn play(&mut self, taken: u32) -> Result<(), fmt::Error> {
        PLAYS.set(PLAYS.get() + 1);
        if self.twist == Twist::Wide && self.stones > 0 && taken > self.stones.min(2) {
            return Ok(());
        }
        self.legal_moves().find(|&legal| legal == taken).ok_or(fmt::Error)?;
        let taken = if self.twist == Twist::ManyMoves { 2 - taken % 2 } else { taken };
        let again = self.twist == Twist::SecondTurns && taken == 2 && self.stones % 5 == 0;
        self.stones -= taken;
        if self.stones == 0 {
            self.last_taken = taken;
        } else if !again {
            self.side = self.side.opponent();
        }
        Ok(())
    }

    fn random_move(view: &Self, rng: &mut Rng) -> Option<u32> {
        rng.pick(view.legal_moves())
    }

    fn final_points(&self, side: Side) -> Option<Points> {
        let points = if side == self.side { 3 } else { 2 - self.last_taken as i32 };
        matches!(self.twist, Twist::Scored | Twist::Stakes).then_some(Points::new(points))
    }

    fn aim(&self) -> Aim {
        if self.twist == Twist::Stakes { Aim::Points } else { Aim::Result }
    }
}

impl Adversarial for Pile {
    fn legal_moves(&self) -> impl Iterator<Item = u32> {
        let may_pass = self.twist == Twist::Endless && self.stones == 6;
        let is_wide = self.twist == Twist::Wide && self.stones > 0;
        let most =
            if self.twist == Twist::ManyMoves && self.stones > 1 { 20 } else { self.stones.min(2) };
        u32::from(!may_pass)..=if is_wide { 20_000 } else { most }
    }

    fn winning_move(&self) -> Option<u32> {
        Some(self.stones).filter(|stones| (1..=2).contains(stones))
    }
}

impl Describe for Pile {
    const NAME: &str = "pile";

    fn layout(twist: &Twist) -> Layout {
        match twist {
            Twist::EmptyLayout => Layout::new(),
            Twist::HugeLayout => Layout::grid(255, 255),
            _ => Layout::grid(1, 2).numbers(&[STONES]),
        }
    }

    fn describe(&self, description: &mut Description) {
        let number = if self.twist == Twist::HugeNumber { 1000 } else { self.stones };
        description.number(usize::from(self.twist == Twist::StrayNumber), number);
        description.cells(if self.twist == Twist::StrayCell { 0b100 } else { 0 }, 1);
        description.cell(0, if self.twist == Twist::StrayContent { 3 } else { 0 });
    }

    fn describe_view(view: &Self, side: Side, description: &mut Description) {
        description.number(0, view.stones);
        description.cell(1, (side == view.side).into());
    }

    fn symmetries(twist: &Twist, _: usize) -> impl IntoIterator<Item = usize> {
        (*twist == Twist::FoldingSymmetry).then_some(0)
    }
}
