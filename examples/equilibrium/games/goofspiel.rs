//! Goofspiel with the cards 1 to 5, for prizes from 5 down to 1. Both players bid a card at once, and
//! learn only who took the prize. More points win 1.
//!
//! To bid at once, X bids first and O's view does not show it.

use std::cmp::Ordering;
use std::fmt::{self, Display};

use threeply::{Aim, Game, IllegalMove, Outcome, Points, Rng, Side, Simulate, Status};

const CARDS: u8 = 5;
/// The last round plays itself.
const ROUNDS: usize = CARDS as usize - 1;

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct View {
    side: Side,
    bids: Vec<u8>,
    /// How each of those bids compared with the opponent's, once both were made.
    results: Vec<Ordering>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Goofspiel {
    bids: [Vec<u8>; 2],
}

fn hand(bids: &[u8]) -> impl Iterator<Item = u8> {
    (1..=CARDS).filter(|card| !bids.contains(card))
}

impl Goofspiel {
    /// How X's points compare with O's, once the last cards are played.
    fn result(&self) -> Ordering {
        let [x, o] = self.bids.each_ref().map(|bids| bids.iter().copied().chain(hand(bids)));
        let prizes = (1..=i32::from(CARDS)).rev();
        x.zip(o).zip(prizes).map(|((x, o), prize)| x.cmp(&o) as i32 * prize).sum::<i32>().cmp(&0)
    }
}

impl Game for Goofspiel {
    type Rules = ();
    type Player = Side;
    type Move = u8;
    type Feedback = ();
    type View = View;
    type Error = IllegalMove;

    fn start(_: &(), _: &mut Rng) -> Self {
        Self { bids: Default::default() }
    }

    fn status(&self) -> Status<Side> {
        let [x, o] = self.bids.each_ref().map(Vec::len);
        if o < ROUNDS {
            return Status::Turn(Side::ALL[x - o]);
        }
        Status::Over(match self.result() {
            Ordering::Greater => Outcome::Win(Side::X),
            Ordering::Less => Outcome::Win(Side::O),
            Ordering::Equal => Outcome::Draw,
        })
    }

    fn view(&self, side: Side) -> View {
        let [mine, theirs] = [side, side.opponent()].map(|side| &self.bids[side as usize]);
        let results = mine.iter().zip(theirs).map(|(mine, theirs)| mine.cmp(theirs)).collect();
        View { side, bids: mine.clone(), results }
    }

    fn play(&mut self, card: u8) -> Result<(), IllegalMove> {
        let bids = &mut self.bids[self.status().turn().ok_or(IllegalMove)? as usize];
        hand(bids).find(|&held| held == card).ok_or(IllegalMove)?;
        bids.push(card);
        Ok(())
    }

    fn random_move(view: &View, rng: &mut Rng) -> Option<u8> {
        rng.pick(Self::list_moves(view))
    }

    fn final_points(&self, side: Side) -> Option<Points> {
        let for_x = self.result() as i32;
        Some(Points::new(if side == Side::X { for_x } else { -for_x }))
    }

    fn aim(&self) -> Aim {
        Aim::Points
    }
}

impl Simulate for Goofspiel {
    type Memory = ();

    /// Shuffles the opponent's cards until they give the results that were seen.
    fn imagine(view: &View, _: &(), rng: &mut Rng) -> Option<Self> {
        let mut theirs: Vec<_> = (1..=CARDS).collect();
        (0..10_000).find_map(|_| {
            rng.shuffle(&mut theirs);
            let made = view.bids.len() + usize::from(view.side == Side::O);
            let mut bids = [theirs[..made].to_vec(), theirs[..made].to_vec()];
            bids[view.side as usize].clone_from(&view.bids);
            Some(Self { bids }).filter(|game| game.view(view.side) == *view)
        })
    }

    fn list_moves(view: &View) -> impl Iterator<Item = u8> {
        hand(&view.bids).filter(|_| view.bids.len() < ROUNDS)
    }
}

impl Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.side)?;
        let mut prizes = (1..=CARDS).rev().take(ROUNDS);
        for ((bid, result), prize) in self.bids.iter().zip(&self.results).zip(&mut prizes) {
            let verb = match result {
                Ordering::Greater => "Won",
                Ordering::Equal => "Tied",
                Ordering::Less => "Lost",
            };
            write!(f, " {verb} {prize} with {bid}.")?;
        }
        prizes.next().iter().try_for_each(|prize| write!(f, " The prize is {prize}."))
    }
}
