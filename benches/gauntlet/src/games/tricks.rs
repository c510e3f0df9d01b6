//! One deal of a trick-taking game for four: Hearts, or Whist with partners.

use std::fmt::{self, Display, Formatter};

use threeply::learn::{Describe, Description, Layout};
use threeply::{Game, IllegalMove, Outcome, Points, Rng, Simulate, Status};

use crate::thumb::best_by;

const HEARTS: usize = 2;
const QUEEN_OF_SPADES: Card = Card(3 * 13 + 10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rules {
    /// No passing and no shooting the moon. The fewest penalty points win.
    Hearts,
    /// No trumps. Seats 0 and 2 play against seats 1 and 3.
    Partners,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(pub u8);

impl Card {
    pub fn suit(self) -> usize {
        usize::from(self.0 / 13)
    }

    pub fn rank(self) -> u8 {
        self.0 % 13
    }

    pub fn penalty(self) -> i32 {
        if self == QUEEN_OF_SPADES { 13 } else { i32::from(self.suit() == HEARTS) }
    }
}

/// What everybody knows.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Table {
    pub rules: Rules,
    pub played: Vec<Card>,
    pub leader: usize,
    /// The suits that each seat has failed to follow.
    pub voids: [[bool; 4]; 4],
    pub points: [i32; 4],
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct View {
    pub hand: Vec<Card>,
    pub table: Table,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tricks {
    hands: [Vec<Card>; 4],
    table: Table,
}

impl Table {
    pub fn trick(&self) -> &[Card] {
        &self.played[self.played.len() / 4 * 4..]
    }

    pub fn turn(&self) -> usize {
        (self.leader + self.played.len()) % 4
    }

    /// The cards of `hand` that may be played.
    fn playable(&self, hand: &[Card]) -> impl Iterator<Item = Card> {
        let led = self.trick().first().map(|card| card.suit());
        let hearts_are_barred =
            self.rules == Rules::Hearts && led.is_none() && self.played.iter().all(|card| card.suit() != HEARTS);
        let fits = move |card: &Card| led.map_or(!hearts_are_barred || card.suit() != HEARTS, |led| card.suit() == led);
        let any_fits = hand.iter().any(fits);
        hand.iter().copied().filter(move |card| !any_fits || fits(card))
    }

    fn put(&mut self, card: Card) {
        let (seat, led) = (self.turn(), self.trick().first().unwrap_or(&card).suit());
        self.voids[seat][led] |= card.suit() != led;
        self.played.push(card);
        if self.trick().is_empty() {
            let trick = &self.played[self.played.len() - 4..];
            let best = (0..4).filter(|&i| trick[i].suit() == led).max_by_key(|&i| trick[i]).unwrap_or(0);
            self.leader = (self.leader + best) % 4;
            match self.rules {
                Rules::Hearts => self.points[self.leader] -= trick.iter().map(|card| card.penalty()).sum::<i32>(),
                Rules::Partners => [0, 2].iter().for_each(|across| self.points[self.leader ^ across] += 1),
            }
        }
    }
}

impl Game for Tricks {
    type Rules = Rules;
    type Player = usize;
    type Move = Card;
    type Feedback = ();
    type View = View;
    type Error = IllegalMove;

    fn start(&rules: &Rules, rng: &mut Rng) -> Self {
        let mut deck: Vec<Card> = (0..52).map(Card).collect();
        rng.shuffle(&mut deck);
        let mut hands = [0, 1, 2, 3].map(|seat| deck[seat * 13..][..13].to_vec());
        hands.iter_mut().for_each(|hand| hand.sort_unstable());
        let table = Table { rules, played: Vec::new(), leader: 0, voids: [[false; 4]; 4], points: [0; 4] };
        Self { hands, table }
    }

    /// `Outcome` cannot name two winners, so this names the first of the best seats.
    fn status(&self) -> Status<usize> {
        if self.table.played.len() < 52 {
            return Status::Turn(self.table.turn());
        }
        Status::Over((0..4).min_by_key(|&seat| -self.table.points[seat]).map_or(Outcome::Draw, Outcome::Win))
    }

    fn view(&self, seat: usize) -> View {
        View { hand: self.hands[seat].clone(), table: self.table.clone() }
    }

    fn play(&mut self, card: Card) -> Result<(), IllegalMove> {
        let hand = &mut self.hands[self.table.turn()];
        self.table.playable(hand).find(|&legal| legal == card).ok_or(IllegalMove)?;
        hand.retain(|&held| held != card);
        self.table.put(card);
        Ok(())
    }

    fn random_move(view: &View, rng: &mut Rng) -> Option<Card> {
        rng.pick(Self::list_moves(view))
    }

    fn players(&self) -> impl Iterator<Item = usize> {
        0..4
    }

    fn team(&self, seat: usize) -> usize {
        if self.table.rules == Rules::Partners { seat % 2 } else { seat }
    }

    fn points_so_far(&self, seat: usize) -> Option<Points> {
        Some(Points::new(self.table.points[seat]))
    }
}

impl Simulate for Tricks {
    type Memory = ();

    /// Deals each unseen card to a seat that has room and is not void, and starts again if stuck.
    fn imagine(View { hand, table }: &View, _: &(), rng: &mut Rng) -> Option<Self> {
        let me = table.turn();
        let size = |seat: usize| hand.len() - usize::from((seat + 4 - table.leader) % 4 < table.trick().len());
        let mut unseen: Vec<Card> =
            (0..52).map(Card).filter(|card| !hand.contains(card) && !table.played.contains(card)).collect();
        unseen.sort_by_key(|card| (0..4).filter(|&seat| seat != me && !table.voids[seat][card.suit()]).count());
        let deal = |_| {
            let mut hands: [Vec<Card>; 4] = Default::default();
            hands[me] = hand.clone();
            for &card in &unseen {
                let seats = (0..4).filter(|&seat| !table.voids[seat][card.suit()]);
                let seat = rng.pick(seats.flat_map(|seat| (hands[seat].len()..size(seat)).map(move |_| seat)))?;
                hands[seat].push(card);
            }
            hands.iter_mut().for_each(|hand| hand.sort_unstable());
            Some(Self { hands, table: table.clone() })
        };
        (0..1000).find_map(deal)
    }

    fn list_moves(view: &View) -> impl Iterator<Item = Card> {
        view.table.playable(&view.hand)
    }
}

impl Describe for Tricks {
    const NAME: &'static str = "tricks";

    /// A card is unseen, in the hand, played, or winning this trick. After each suit's cards come the three other
    /// seats, marked if they lack it. The numbers are the seats that lead, play and are winning the trick, the
    /// penalties in it, and the player's points.
    fn layout(_: &Rules) -> Layout {
        Layout::cards(4, 16).contents(4).numbers(&[15, 4, 16, 26])
    }

    fn describe_view(View { hand, table }: &View, player: usize, description: &mut Description<'_>) {
        let (trick, from_player) = (table.trick(), |seat: usize| (seat + 4 - player) % 4);
        let bit = |card: &Card| 1 << (16 * card.suit() + usize::from(card.rank()));
        let followers = trick.iter().enumerate().filter(|(_, card)| card.suit() == trick[0].suit());
        let top = followers.max_by_key(|&(_, card)| card);
        let winning = top.map_or(0, |(_, card)| bit(card));
        let voids = (1..4).flat_map(|seat| {
            (0..4).map(move |suit| u64::from(table.voids[(player + seat) % 4][suit]) << (16 * suit + 12 + seat))
        });
        description.cells(hand.iter().map(bit).chain(voids).sum(), 1);
        description.cells(table.played.iter().map(bit).sum::<u64>() - winning, 2);
        description.cells(winning, 3);
        description.number(0, (4 * from_player(table.leader) + from_player(table.turn())) as u32);
        description.number(1, top.map_or(0, |(place, _)| from_player(table.leader + place) as u32 + 1));
        if table.rules == Rules::Hearts {
            description.number(2, trick.iter().map(|card| card.penalty().unsigned_abs()).sum());
        }
        description.number(3, table.points[player].unsigned_abs());
    }

    /// Suits that the rules treat alike can be swapped: clubs with diamonds, or in Whist any two.
    fn symmetries(&rules: &Rules, cell: usize) -> impl IntoIterator<Item = usize> {
        let swapped = if cell < 32 { cell ^ 16 } else { cell };
        [swapped, if rules == Rules::Partners { (cell + 16) % 64 } else { cell }]
    }
}

/// Ducks with the highest card that cannot win, sheds penalties, and otherwise plays low.
pub fn hearts_rule_of_thumb(view: &View, rng: &mut Rng) -> Option<Card> {
    let trick = view.table.trick();
    let top = trick.iter().filter(|card| card.suit() == trick[0].suit()).max();
    best_by(Tricks::list_moves(view), rng, |card| match top {
        Some(top) if card.suit() != top.suit() || card < *top => 100 + 5 * card.penalty() + i32::from(card.rank()),
        _ => -i32::from(card.rank()) - card.penalty(),
    })
}

/// Leads its highest card. Otherwise wins the trick as cheaply as it can, unless its partner is winning, or plays low.
pub fn whist_rule_of_thumb(view: &View, rng: &mut Rng) -> Option<Card> {
    let trick = view.table.trick();
    let top = trick.iter().enumerate().filter(|(_, card)| card.suit() == trick[0].suit()).max_by_key(|&(_, card)| card);
    best_by(Tricks::list_moves(view), rng, |card| match top {
        None => i32::from(card.rank()),
        Some((place, top)) => {
            let takes_over = place + 2 != trick.len() && card.suit() == top.suit() && card > *top;
            100 * i32::from(takes_over) - i32::from(card.rank())
        }
    })
}

impl Display for Card {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b"23456789TJQKA"[usize::from(self.rank())]), char::from(b"CDHS"[self.suit()]))
    }
}

impl Display for View {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let cards = |cards: &[Card]| cards.iter().map(|card| format!(" {card}")).collect::<String>();
        writeln!(f, "Points: {:?}. The trick:{}", self.table.points, cards(self.table.trick()))?;
        write!(f, "Your hand:{}", cards(&self.hand))
    }
}
