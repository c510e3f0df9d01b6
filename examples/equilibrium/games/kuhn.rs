// Kuhn poker. Each player antes 1 and gets one of three cards. A player checks or bets 1, and a bet
// is called or folded. The higher card wins.

use std::fmt::{self, Display};

use threeply::{Aim, Game, IllegalMove, Outcome, Points, Rng, Side, Simulate, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Card {
    Jack,
    Queen,
    King,
}

const DECK: [Card; 3] = [Card::Jack, Card::Queen, Card::King];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Check,
    Bet,
    Fold,
    Call,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct View {
    pub card: Card,
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Kuhn {
    cards: [Card; 2],
    moves: Vec<Move>,
}

fn legal_after(moves: &[Move]) -> &'static [Move] {
    match moves {
        [] | [Move::Check] => &[Move::Check, Move::Bet],
        [.., Move::Bet] => &[Move::Fold, Move::Call],
        _ => &[],
    }
}

impl Game for Kuhn {
    type Rules = ();
    type Player = Side;
    type Move = Move;
    type Feedback = ();
    type View = View;
    type Error = IllegalMove;

    fn start(_: &(), rng: &mut Rng) -> Self {
        let mut deck = DECK;
        rng.shuffle(&mut deck);
        Self { cards: [deck[0], deck[1]], moves: Vec::new() }
    }

    fn status(&self) -> Status<Side> {
        let next = Side::ALL[self.moves.len() % 2];
        match self.moves[..] {
            [] | [Move::Check] | [.., Move::Bet] => Status::Turn(next),
            [.., Move::Fold] => Status::Over(Outcome::Win(next)),
            _ if self.cards[0] > self.cards[1] => Status::Over(Outcome::Win(Side::X)),
            _ => Status::Over(Outcome::Win(Side::O)),
        }
    }

    fn view(&self, side: Side) -> View {
        View { card: self.cards[side as usize], moves: self.moves.clone() }
    }

    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        legal_after(&self.moves).contains(&mv).then(|| self.moves.push(mv)).ok_or(IllegalMove)
    }

    fn random_move(view: &View, rng: &mut Rng) -> Option<Move> {
        rng.pick(Self::list_moves(view))
    }

    fn final_points(&self, side: Side) -> Option<Points> {
        let stake = if self.moves.contains(&Move::Call) { 2 } else { 1 };
        Some(Points::new(if self.status().outcome()?.winner()? == side { stake } else { -stake }))
    }

    fn aim(&self) -> Aim {
        Aim::Points
    }
}

impl Simulate for Kuhn {
    type Memory = ();

    fn imagine(view: &View, _: &(), rng: &mut Rng) -> Option<Self> {
        let mut cards = [rng.pick(DECK.into_iter().filter(|&card| card != view.card))?; 2];
        cards[view.moves.len() % 2] = view.card;
        Some(Self { cards, moves: view.moves.clone() })
    }

    fn list_moves(view: &View) -> impl Iterator<Item = Move> {
        legal_after(&view.moves).iter().copied()
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

impl Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}:", self.card)?;
        self.moves.iter().try_for_each(|mv| write!(f, " {mv}"))
    }
}
