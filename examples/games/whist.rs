//! Whist for four, each for themselves and with no trumps. Follow suit if you can; the highest card
//! of the suit that was led takes the trick and leads the next. The score is tricks.

use std::fmt::{self, Display};
use std::str::FromStr;

use threeply::{Game, Outcome, Points, Rng, Simulate, Status};

pub const TRICKS: u8 = 13;
const RANKS: &[u8] = b"23456789TJQKA";
const SUITS: &[u8] = b"CDHS";
/// A set of cards has 16 bits for each suit, of which the lowest is the two.
const SUIT: u64 = (1 << 13) - 1;
const DECK: u64 = SUIT * 0x0001_0001_0001_0001;

/// A place at the table, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seat(pub u8);

/// A card, written as its rank and its suit: `2C`, `TD`, `QH`, `AS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card(u8);

impl Card {
    fn rank(self) -> u8 {
        self.0 % 16
    }

    /// Every card of its suit.
    fn suit(self) -> u64 {
        SUIT << (self.0 - self.rank())
    }

    fn beats(self, other: Self) -> bool {
        self.suit() == other.suit() && self.rank() > other.rank()
    }
}

fn cards(mut set: u64) -> impl Iterator<Item = Card> + Clone {
    (0..set.count_ones()).map(move |_| {
        let card = Card(set.trailing_zeros() as u8);
        set &= set - 1;
        card
    })
}

/// What everybody sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Table {
    played: u64,
    /// Each seat's card in this trick, and the seat whose card is winning it.
    trick: [Option<Card>; 4],
    winning: usize,
    turn: usize,
    tricks: [u8; 4],
    /// The suits in which each seat has failed to follow.
    voids: [u64; 4],
}

/// What one player sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View {
    table: Table,
    hand: u64,
}

impl View {
    fn card_to_beat(&self) -> Option<Card> {
        self.table.trick[self.table.winning]
    }

    fn playable(&self) -> u64 {
        let following = self.card_to_beat().map_or(0, |card| self.hand & card.suit());
        if following == 0 { self.hand } else { following }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Whist {
    table: Table,
    hands: [u64; 4],
}

impl Game for Whist {
    type Rules = ();
    type Player = Seat;
    type Move = Card;
    type Feedback = ();
    type View = View;
    type Error = MoveError;

    fn start(_: &(), rng: &mut Rng) -> Self {
        let (mut deck, mut hands) = (cards(DECK).collect::<Vec<_>>(), [0; 4]);
        rng.shuffle(&mut deck);
        for (card, seat) in deck.into_iter().zip((0..4).cycle()) {
            hands[seat] |= 1 << card.0;
        }
        let table = Table {
            played: 0,
            trick: [None; 4],
            winning: 0,
            turn: 0,
            tricks: [0; 4],
            voids: [0; 4],
        };
        Self { table, hands }
    }

    /// Most tricks win, and a tie for the most is a draw.
    #[inline]
    fn status(&self) -> Status<Seat> {
        let Table { played, turn, tricks, .. } = self.table;
        if played != DECK {
            return Status::Turn(Seat(turn as u8));
        }
        let wins =
            |&seat: &usize| (0..4).all(|other| other == seat || tricks[other] < tricks[seat]);
        Status::Over((0..4).find(wins).map_or(Outcome::Draw, |seat| Outcome::Win(Seat(seat as u8))))
    }

    #[inline]
    fn view(&self, Seat(seat): Seat) -> View {
        View { table: self.table, hand: self.hands.get(usize::from(seat)).copied().unwrap_or(0) }
    }

    #[inline]
    fn play(&mut self, card: Card) -> Result<(), MoveError> {
        let (seat, bit) = (self.table.turn, 1 << card.0);
        let view = self.view(Seat(seat as u8));
        if view.playable() & bit == 0 {
            return Err(if view.hand & bit == 0 {
                MoveError::NotInHand
            } else {
                MoveError::MustFollow
            });
        }
        let table = &mut self.table;
        match view.card_to_beat() {
            Some(best) if best.suit() != card.suit() => table.voids[seat] |= best.suit(),
            Some(best) if best.beats(card) => {}
            _ => table.winning = seat,
        }
        self.hands[seat] ^= bit;
        (table.trick[seat], table.played, table.turn) =
            (Some(card), table.played | bit, (seat + 1) % 4);
        if table.trick[table.turn].is_some() {
            table.tricks[table.winning] += 1;
            (table.trick, table.turn) = ([None; 4], table.winning);
        }
        Ok(())
    }

    #[inline]
    fn random_move(view: &View, rng: &mut Rng) -> Option<Card> {
        rng.pick(cards(view.playable()))
    }

    fn players(&self) -> impl Iterator<Item = Seat> {
        (0..4).map(Seat)
    }

    fn final_points(&self, Seat(seat): Seat) -> Option<Points> {
        self.table.tricks.get(usize::from(seat)).map(|&tricks| Points::new(tricks.into()))
    }
}

impl Simulate for Whist {
    type Memory = ();

    /// Deals the unseen cards, giving nobody a suit in which they have failed to follow.
    fn imagine(&View { table, hand }: &View, (): &(), rng: &mut Rng) -> Option<Self> {
        let (unseen, voids) = (DECK & !table.played & !hand, table.voids);
        let others = [1, 2, 3].map(|step| (table.turn + step) % 4);
        // The suits that fewest can take go first, so a deal seldom has to start again.
        let mut suits = [0, 16, 32, 48].map(|shift| SUIT << shift);
        suits.sort_by_key(|suit| others.iter().filter(|&&seat| voids[seat] & suit == 0).count());
        let mut deal = || {
            let mut hands = [0; 4];
            let mut room = table.trick.map(|card| hand.count_ones() - u32::from(card.is_some()));
            (hands[table.turn], room[table.turn]) = (hand, 0);
            for card in suits.into_iter().flat_map(|suit| cards(unseen & suit)) {
                let places =
                    others.map(|seat| if voids[seat] & card.suit() == 0 { room[seat] } else { 0 });
                let place = rng.pick(0..places.iter().sum())?;
                let seat = others
                    [usize::from(place >= places[0]) + usize::from(place >= places[0] + places[1])];
                (hands[seat], room[seat]) = (hands[seat] | 1 << card.0, room[seat] - 1);
            }
            Some(Self { table, hands })
        };
        (0..10_000).find_map(|_| deal())
    }

    fn list_moves(view: &View) -> impl Iterator<Item = Card> {
        cards(view.playable())
    }
}

/// Plays its highest card if that would be winning the trick, and otherwise its lowest. As the
/// last to play, it wins as cheaply as it can.
pub fn greedy(view: &View, _: &mut Rng) -> Option<Card> {
    let playable = cards(view.playable());
    let winners =
        playable.clone().filter(|card| view.card_to_beat().is_none_or(|best| card.beats(best)));
    let is_last = view.table.trick.iter().flatten().count() == 3;
    let winner = if is_last {
        winners.min_by_key(|card| card.rank())
    } else {
        winners.max_by_key(|card| card.rank())
    };
    winner.or(playable.min_by_key(|card| card.rank()))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    NotACard,
    NotInHand,
    MustFollow,
}

impl Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotACard => "a card is its rank and its suit, such as 2C, TD, QH or AS",
            Self::NotInHand => "that card is not in your hand",
            Self::MustFollow => "you must follow suit",
        })
    }
}

impl std::error::Error for MoveError {}

impl FromStr for Card {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        let text = text.to_ascii_uppercase().replace("10", "T").replace(char::is_whitespace, "");
        let &[rank, suit] = text.as_bytes() else { return Err(MoveError::NotACard) };
        let find = |names: &[u8], name| {
            names.iter().position(|&known| known == name).ok_or(MoveError::NotACard)
        };
        Ok(Self((16 * find(SUITS, suit)? + find(RANKS, rank)?) as u8))
    }
}

impl Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rank, suit) = (RANKS[usize::from(self.rank())], SUITS[usize::from(self.0 / 16)]);
        write!(f, "{}{}", char::from(rank), char::from(suit))
    }
}

impl Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Player {}", self.0 + 1)
    }
}

impl Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Table { trick, turn, tricks, .. } = self.table;
        write!(f, "Tricks taken: {tricks:?}\nOn the table:")?;
        (0..4)
            .filter_map(|step| trick[(turn + step) % 4])
            .try_for_each(|card| write!(f, " {card}"))?;
        f.write_str("\nYour hand:")?;
        cards(self.hand).try_for_each(|card| write!(f, " {card}"))
    }
}
