//! Liar's Dice with one hidden die each, in which sixes are wild. Bids rise by count and then by
//! face. After any bid the other player may call, and the bidder wins 1 if enough dice match.

use std::fmt::{self, Display};

use threeply::{Aim, Game, IllegalMove, Outcome, Points, Rng, Side, Simulate, Status};

const WILD: u8 = 6;
/// From one 1 to two 6s.
const BIDS: u8 = 12;

/// A bid, by its place in the order of bids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bid(u8);

impl Bid {
    fn count(self) -> usize {
        usize::from(self.0 / 6 + 1)
    }

    fn face(self) -> u8 {
        self.0 % 6 + 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Bid(Bid),
    Call,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct Bidding {
    /// One bit for each bid made. Bids only rise, so this also gives their order.
    made: u16,
    is_called: bool,
}

impl Bidding {
    fn last(self) -> Option<Bid> {
        self.made.checked_ilog2().map(|place| Bid(place as u8))
    }

    /// The player who did not make the last bid.
    fn next(self) -> Side {
        Side::ALL[self.made.count_ones() as usize % 2]
    }

    fn legal(self) -> impl Iterator<Item = Move> {
        let bids =
            (self.last().map_or(0, |last| last.0 + 1)..BIDS).map(|place| Move::Bid(Bid(place)));
        bids.chain(self.last().map(|_| Move::Call)).filter(move |_| !self.is_called)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct View {
    die: u8,
    bidding: Bidding,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LiarsDice {
    dice: [u8; 2],
    bidding: Bidding,
}

fn roll(rng: &mut Rng) -> u8 {
    rng.pick(1..=6).expect("a die has faces")
}

impl Game for LiarsDice {
    type Rules = ();
    type Player = Side;
    type Move = Move;
    type Feedback = ();
    type View = View;
    type Error = IllegalMove;

    fn start(_: &(), rng: &mut Rng) -> Self {
        Self { dice: [roll(rng), roll(rng)], bidding: Bidding::default() }
    }

    fn status(&self) -> Status<Side> {
        let next = self.bidding.next();
        let Some(bid) = self.bidding.last().filter(|_| self.bidding.is_called) else {
            return Status::Turn(next);
        };
        let matching = self.dice.iter().filter(|&&die| die == bid.face() || die == WILD).count();
        Status::Over(if matching < bid.count() { Outcome::Win(next) } else { Outcome::Loss(next) })
    }

    fn view(&self, side: Side) -> View {
        View { die: self.dice[side as usize], bidding: self.bidding }
    }

    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        match self.bidding.legal().find(|&legal| legal == mv).ok_or(IllegalMove)? {
            Move::Bid(bid) => self.bidding.made |= 1 << bid.0,
            Move::Call => self.bidding.is_called = true,
        }
        Ok(())
    }

    fn random_move(view: &View, rng: &mut Rng) -> Option<Move> {
        rng.pick(view.bidding.legal())
    }

    fn final_points(&self, side: Side) -> Option<Points> {
        Some(Points::new(if self.status().outcome()?.winner()? == side { 1 } else { -1 }))
    }

    fn aim(&self) -> Aim {
        Aim::Points
    }
}

impl Simulate for LiarsDice {
    type Memory = ();

    fn imagine(view: &View, _: &(), rng: &mut Rng) -> Option<Self> {
        let mut dice = [roll(rng); 2];
        dice[view.bidding.next() as usize] = view.die;
        Some(Self { dice, bidding: view.bidding })
    }

    fn list_moves(view: &View) -> impl Iterator<Item = Move> {
        view.bidding.legal()
    }
}

/// Two 5s are written `2x5`.
impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bid(bid) => write!(f, "{}x{}", bid.count(), bid.face()),
            Self::Call => f.write_str("call"),
        }
    }
}

impl Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Bidding { made, is_called } = self.bidding;
        let bids =
            (0..BIDS).filter(|place| made >> place & 1 == 1).map(|place| Move::Bid(Bid(place)));
        write!(f, "die {}:", self.die)?;
        bids.chain(is_called.then_some(Move::Call)).try_for_each(|mv| write!(f, " {mv}"))
    }
}
