//! Leduc poker. Each player antes 1 and gets one of six cards: three ranks in two suits. A round of
//! betting, one public card and a second round follow. A pair with the public card wins, and then
//! the higher rank.

use std::cmp::Ordering;
use std::fmt::{self, Display};

use threeply::{Aim, Game, IllegalMove, Outcome, Points, Rng, Side, Simulate, Status};

/// The size of a bet or raise in each round.
const BETS: [i32; 2] = [2, 4];

/// A card from 0 to 5, in order of rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card(u8);

impl Card {
    fn rank(self) -> u8 {
        self.0 / 2
    }

    fn draw(dealt: &[Self], rng: &mut Rng) -> Self {
        let deck = (0..6).map(Self).filter(|card| !dealt.contains(card));
        rng.pick(deck.collect::<Vec<_>>()).expect("only three cards are dealt")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Check,
    Bet,
    Fold,
    Call,
    Raise,
}

/// The moves of both rounds.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub struct Betting([Vec<Move>; 2]);

impl Betting {
    fn round(&self) -> usize {
        usize::from(matches!(self.0[0][..], [.., Move::Call] | [Move::Check, Move::Check]))
    }

    /// X opens both rounds.
    fn next(&self) -> Side {
        Side::ALL[self.0[self.round()].len() % 2]
    }

    fn legal(&self) -> &'static [Move] {
        match self.0[self.round()][..] {
            [] | [Move::Check] => &[Move::Check, Move::Bet],
            [.., Move::Bet] => &[Move::Fold, Move::Call, Move::Raise],
            [.., Move::Raise] => &[Move::Fold, Move::Call],
            _ => &[],
        }
    }

    /// What both players have put in: the ante, and each bet that was matched.
    fn stake(&self) -> i32 {
        let matched = |moves: &[Move]| {
            moves.iter().filter(|mv| matches!(mv, Move::Call | Move::Raise)).count()
        };
        1 + BETS[0] * matched(&self.0[0]) as i32 + BETS[1] * matched(&self.0[1]) as i32
    }
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct View {
    card: Card,
    public: Option<Card>,
    betting: Betting,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Leduc {
    cards: [Card; 2],
    public: Card,
    betting: Betting,
}

impl Game for Leduc {
    type Rules = ();
    type Player = Side;
    type Move = Move;
    type Feedback = ();
    type View = View;
    type Error = IllegalMove;

    fn start(_: &(), rng: &mut Rng) -> Self {
        let first = Card::draw(&[], rng);
        let cards = [first, Card::draw(&[first], rng)];
        Self { cards, public: Card::draw(&cards, rng), betting: Betting::default() }
    }

    fn status(&self) -> Status<Side> {
        if !self.betting.legal().is_empty() {
            return Status::Turn(self.betting.next());
        }
        let has_folded = self.betting.0[self.betting.round()].ends_with(&[Move::Fold]);
        let [x, o] = self.cards.map(|card| (card.rank() == self.public.rank(), card.rank()));
        Status::Over(match x.cmp(&o) {
            _ if has_folded => Outcome::Win(self.betting.next()),
            Ordering::Greater => Outcome::Win(Side::X),
            Ordering::Less => Outcome::Win(Side::O),
            Ordering::Equal => Outcome::Draw,
        })
    }

    fn view(&self, side: Side) -> View {
        let public = (self.betting.round() == 1).then_some(self.public);
        View { card: self.cards[side as usize], public, betting: self.betting.clone() }
    }

    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let round = self.betting.round();
        self.betting
            .legal()
            .contains(&mv)
            .then(|| self.betting.0[round].push(mv))
            .ok_or(IllegalMove)
    }

    fn random_move(view: &View, rng: &mut Rng) -> Option<Move> {
        rng.pick(Self::list_moves(view))
    }

    fn final_points(&self, side: Side) -> Option<Points> {
        let sign = |winner| if winner == side { 1 } else { -1 };
        Some(Points::new(self.status().outcome()?.winner().map_or(0, sign) * self.betting.stake()))
    }

    fn aim(&self) -> Aim {
        Aim::Points
    }
}

impl Simulate for Leduc {
    type Memory = ();

    fn imagine(view: &View, _: &(), rng: &mut Rng) -> Option<Self> {
        let public = view.public.unwrap_or_else(|| Card::draw(&[view.card], rng));
        let mut cards = [Card::draw(&[view.card, public], rng); 2];
        cards[view.betting.next() as usize] = view.card;
        Some(Self { cards, public, betting: view.betting.clone() })
    }

    fn list_moves(view: &View) -> impl Iterator<Item = Move> {
        view.betting.legal().iter().copied()
    }
}

impl Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["J♥", "J♠", "Q♥", "Q♠", "K♥", "K♠"][usize::from(self.0)])
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

impl Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = &self.betting.0;
        write!(f, "{}:", self.card)?;
        first.iter().try_for_each(|mv| write!(f, " {mv}"))?;
        self.public.iter().try_for_each(|public| write!(f, ", public {public}:"))?;
        second.iter().try_for_each(|mv| write!(f, " {mv}"))
    }
}
