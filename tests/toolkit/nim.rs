//! A stranger's game, which can be broken in a chosen way: take 1 to 3 of 12 sticks, and win by
//! taking the last.

use std::cell::Cell;
use std::error::Error;
use std::hash::{Hash, Hasher};

use threeply::conformance::Law;
use threeply::record::Recordable;
use threeply::{Adversarial, Game, Key, Outcome, Rng, Side, Status};

/// The heap at which most flaws show. The shortest way there takes three moves.
pub const FLAWED_HEAP: u8 = 5;

#[derive(Clone, Debug)]
pub struct Nim {
    pub heap: u8,
    turn: Side,
    /// History, which equality ignores.
    last_take: u8,
    flaw: Option<Law>,
}

/// Hidden state, which alternates from call to call.
fn flip() -> bool {
    thread_local!(static STATE: Cell<bool> = const { Cell::new(false) });
    STATE.replace(!STATE.get())
}

impl Nim {
    fn breaks(&self, law: Law) -> bool {
        self.flaw == Some(law) && self.heap == FLAWED_HEAP
    }
}

impl PartialEq for Nim {
    fn eq(&self, other: &Self) -> bool {
        (self.heap, self.turn) == (other.heap, other.turn)
    }
}

impl Eq for Nim {}

impl Hash for Nim {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.heap, self.turn).hash(state);
    }
}

impl Game for Nim {
    type Rules = Option<Law>;
    type Player = Side;
    type Move = u8;
    type Feedback = bool;
    type View = Self;
    type Error = std::fmt::Error;

    fn start(&flaw: &Option<Law>, _: &mut Rng) -> Self {
        thread_local!(static STARTS: Cell<u8> = const { Cell::new(0) });
        let extra = match flaw {
            Some(Law::StartIsDeterministic) => STARTS.replace((STARTS.get() + 1) % 7),
            _ => 0,
        };
        Self { heap: 12 + extra, turn: Side::X, last_take: 0, flaw }
    }

    fn status(&self) -> Status<Side> {
        if self.heap == 0 {
            Status::Over(Outcome::Loss(self.turn))
        } else {
            Status::Turn(self.turn)
        }
    }

    fn view(&self, side: Side) -> Self {
        let turn = if self.breaks(Law::ViewIsPosition) { side } else { self.turn };
        Self { turn, ..*self }
    }

    fn play(&mut self, take: u8) -> Result<bool, Self::Error> {
        if self.flaw == Some(Law::NoMoveAfterEnd) && self.heap == 0 {
            return Ok(false);
        }
        if !(1..=self.heap.min(3)).contains(&take) {
            if self.breaks(Law::RefusalChangesNothing) {
                self.turn = self.turn.opponent();
            }
            return Err(std::fmt::Error);
        }
        let feedback = self.breaks(Law::PlayIsDeterministic) && flip();
        (self.heap, self.turn, self.last_take) = (self.heap - take, self.turn.opponent(), take);
        Ok(feedback)
    }

    fn random_move(view: &Self, rng: &mut Rng) -> Option<u8> {
        match view {
            _ if view.breaks(Law::RandomMoveIsLegal) => Some(4),
            _ if view.breaks(Law::RandomMoveIsDeterministic) => Some(1 + u8::from(flip())),
            _ => rng.choose(1..=view.heap.min(3)),
        }
    }

    fn team(&self, side: Side) -> Side {
        if self.breaks(Law::SidesAreOpposed) { Side::X } else { side }
    }
}

impl Adversarial for Nim {
    fn legal_moves(&self) -> impl Iterator<Item = u8> {
        let moves = match self {
            _ if self.breaks(Law::LegalMovesAreAccepted) => vec![1, 2, 3, 4],
            _ if self.breaks(Law::LegalMovesAreDistinct) => vec![1, 2, 2, 3],
            _ if self.breaks(Law::LegalMovesAreComplete) => vec![1, 3],
            _ if self.breaks(Law::LegalMovesKeepOrder) && flip() => vec![3, 2, 1],
            _ => (1..=self.heap.min(3)).collect(),
        };
        moves.into_iter()
    }

    fn distinct_moves(&self) -> impl Iterator<Item = u8> {
        self.legal_moves().skip(self.breaks(Law::DistinctMovesSuffice).into())
    }

    fn winning_move(&self) -> Option<u8> {
        let most = if self.flaw == Some(Law::WinningMoveIsExact) { 2 } else { 3 };
        Some(self.heap).filter(|heap| (1..=most).contains(heap))
    }

    fn safe_moves(&self) -> impl Iterator<Item = u8> {
        let least_left = if self.breaks(Law::SafeMovesAreExact) { 3 } else { 4 };
        self.legal_moves().filter(move |take| self.heap >= take + least_left)
    }

    fn soonest_win(&self, side: Side) -> Option<u16> {
        let is_winner = (self.heap % 4 != 0) == (side == self.turn);
        let plies = u16::from(self.heap / 4 * 2) + u16::from(side == self.turn);
        is_winner.then_some(plies + u16::from(self.breaks(Law::NoWinIsSooner)))
    }

    fn plies_left(&self) -> Option<u16> {
        Some(u16::from(self.heap) - u16::from(self.breaks(Law::PliesLeftCountDown)))
    }

    fn symmetric_key(&self) -> Key {
        let heap = self.heap + u8::from(self.breaks(Law::SymmetricPositionsPlayAlike));
        Key::new(u16::from_le_bytes([heap, self.turn as u8]).into())
    }

    fn key(&self) -> Key {
        let extra = match self.flaw {
            Some(Law::EqualPositionsShareKey) => self.last_take * 2 + self.turn as u8,
            Some(Law::KeysTellPositionsApart) => 0,
            _ => self.turn as u8,
        };
        Key::new(u16::from_le_bytes([self.heap, extra]).into())
    }
}

impl Recordable for Nim {
    const NAME: &str = "nim";

    fn start_text(&self) -> Option<String> {
        Some((self.heap - u8::from(self.flaw == Some(Law::RecordsLoad))).to_string())
    }

    fn parse_start(text: &str) -> Result<Self, Box<dyn Error>> {
        Ok(Self { heap: text.parse()?, turn: Side::X, last_take: 0, flaw: None })
    }
}
