//! A cooperative game after "The Game": two players with hidden hands take turns to lay the cards
//! 1 to 40 on two rising and two falling piles. Both score the cards laid before one is stuck.

use std::fmt::{self, Display, Formatter};

use threeply::learn::{Describe, Description, Layout};
use threeply::{Game, IllegalMove, Outcome, Points, Rng, Side, Simulate, Status};

use crate::thumb::best_by;

const CARDS: u8 = 40;
const HAND: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub card: u8,
    pub pile: u8,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct View {
    pub hand: Vec<u8>,
    pub tops: [u8; 4],
    pub laid: Vec<u8>,
    pub over: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Piles {
    hands: [Vec<u8>; 2],
    deck: Vec<u8>,
    tops: [u8; 4],
    laid: Vec<u8>,
}

fn moves(hand: &[u8], tops: [u8; 4]) -> impl Iterator<Item = Move> {
    let all = hand.iter().flat_map(|&card| (0..4).map(move |pile| Move { card, pile }));
    all.filter(move |mv| (mv.card > tops[usize::from(mv.pile)]) == (mv.pile < 2))
}

impl Game for Piles {
    type Rules = ();
    type Player = Side;
    type Move = Move;
    type Feedback = ();
    type View = View;
    type Error = IllegalMove;

    fn start(_: &(), rng: &mut Rng) -> Self {
        let mut deck: Vec<u8> = (1..=CARDS).collect();
        rng.shuffle(&mut deck);
        let hands = [(); 2].map(|()| deck.split_off(deck.len() - HAND));
        Self { hands, deck, tops: [0, 0, CARDS + 1, CARDS + 1], laid: Vec::new() }
    }

    /// Only the points count, so every end is a draw.
    fn status(&self) -> Status<Side> {
        let seat = self.laid.len() % 2;
        match moves(&self.hands[seat], self.tops).next() {
            Some(_) => Status::Turn(Side::ALL[seat]),
            None => Status::Over(Outcome::Draw),
        }
    }

    fn view(&self, side: Side) -> View {
        let hand = self.hands[side as usize].clone();
        View { hand, tops: self.tops, laid: self.laid.clone(), over: self.status().is_over() }
    }

    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let hand = &mut self.hands[self.laid.len() % 2];
        moves(hand, self.tops).find(|&legal| legal == mv).ok_or(IllegalMove)?;
        hand.retain(|&card| card != mv.card);
        hand.extend(self.deck.pop());
        self.tops[usize::from(mv.pile)] = mv.card;
        self.laid.push(mv.card);
        Ok(())
    }

    fn random_move(view: &View, rng: &mut Rng) -> Option<Move> {
        rng.pick(Self::list_moves(view)).filter(|_| !view.over)
    }

    fn team(&self, _: Side) -> Side {
        Side::X
    }

    fn points_so_far(&self, _: Side) -> Option<Points> {
        Some(Points::new(self.laid.len() as i32))
    }
}

impl Simulate for Piles {
    type Memory = ();

    fn imagine(view: &View, _: &(), rng: &mut Rng) -> Option<Self> {
        let mut deck: Vec<u8> =
            (1..=CARDS).filter(|card| !view.hand.contains(card) && !view.laid.contains(card)).collect();
        rng.shuffle(&mut deck);
        let mut hands = [view.hand.clone(), deck.split_off(deck.len().saturating_sub(HAND))];
        hands.rotate_left(view.laid.len() % 2);
        Some(Self { hands, deck, tops: view.tops, laid: view.laid.clone() })
    }

    fn list_moves(view: &View) -> impl Iterator<Item = Move> {
        moves(&view.hand, view.tops)
    }
}

impl Describe for Piles {
    const NAME: &'static str = "piles";

    /// Each card is unseen, in the hand, covered, or on top of a rising or a falling pile. The numbers are the tops.
    fn layout(_: &()) -> Layout {
        const TOP: u32 = CARDS as u32 + 1;
        Layout::grid(1, CARDS).contents(5).numbers(&[TOP, TOP, TOP, TOP, 1])
    }

    fn describe_view(view: &View, player: Side, description: &mut Description<'_>) {
        view.hand.iter().for_each(|&card| description.cell(usize::from(card - 1), 1));
        for &card in &view.laid {
            let pile = view.tops.iter().position(|&top| top == card);
            description.cell(usize::from(card - 1), pile.map_or(2, |pile| 3 + pile as u8 / 2));
        }
        view.tops.iter().enumerate().for_each(|(pile, &top)| description.number(pile, top.into()));
        description.number(4, (view.laid.len() % 2 == player as usize).into());
    }

    fn before_chance(&self, mv: Move) -> Option<Self> {
        let mut next = Self { deck: Vec::new(), hands: self.hands.clone(), laid: self.laid.clone(), ..*self };
        next.play(mv).ok().map(|()| next)
    }
}

/// Lays the card that is nearest to a pile's top.
pub fn rule_of_thumb(view: &View, rng: &mut Rng) -> Option<Move> {
    best_by(Piles::list_moves(view), rng, |mv| -i32::from(mv.card.abs_diff(view.tops[usize::from(mv.pile)])))
}

impl Display for Move {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} on {}", self.card, char::from(b'a' + self.pile))
    }
}

impl Display for View {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [a, b, c, d] = self.tops;
        write!(f, "Rising: a {a}, b {b}. Falling: c {c}, d {d}. Laid: {}.\nYour hand: {:?}", self.laid.len(), self.hand)
    }
}
