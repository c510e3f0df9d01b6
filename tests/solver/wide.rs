//! Limits bound the work in a game of any width. Work is counted in moves played, not timed.

use std::cell::Cell;

use threeply::search::Estimate;
use threeply::solver::{ExportError, Flaw, Prover, Tablebase, TablebaseError, Verdict};
use threeply::{Adversarial, Game, Limits, Outcome, Rng, Side, Status};

use crate::common::tic_tac_toe::IllegalMove;
use crate::prove;

thread_local!(static PLAYED: Cell<u64> = const { Cell::new(0) });

/// Every move only passes, until the plies run out and the side to move has won.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Passing {
    /// The mover's number of moves, then its opponent's.
    widths: [u64; 2],
    mover: Side,
    plies_left: Option<u8>,
}

impl Game for Passing {
    type Rules = ([u64; 2], Option<u8>);
    type Player = Side;
    type Move = u64;
    type Feedback = ();
    type View = Self;
    type Error = IllegalMove;

    fn start(&(widths, plies_left): &Self::Rules, _: &mut Rng) -> Self {
        Self { widths, mover: Side::X, plies_left }
    }

    fn status(&self) -> Status<Side> {
        match self.plies_left {
            Some(0) => Status::Over(Outcome::Win(self.mover)),
            _ => Status::Turn(self.mover),
        }
    }

    fn view(&self, _: Side) -> Self {
        self.clone()
    }

    fn play(&mut self, mv: u64) -> Result<(), IllegalMove> {
        if mv >= self.width() {
            return Err(IllegalMove);
        }
        PLAYED.set(PLAYED.get() + 1);
        self.widths.reverse();
        (self.mover, self.plies_left) =
            (self.mover.opponent(), self.plies_left.map(|left| left - 1));
        Ok(())
    }

    fn random_move(view: &Self, _: &mut Rng) -> Option<u64> {
        view.legal_moves().next()
    }
}

impl Passing {
    fn new(widths: [u64; 2], plies: Option<u8>) -> Self {
        Self::start(&(widths, plies), &mut Rng::new(0))
    }

    fn width(&self) -> u64 {
        self.status().turn().map_or(0, |_| self.widths[0])
    }
}

impl Adversarial for Passing {
    fn legal_moves(&self) -> impl Iterator<Item = u64> {
        0..self.width()
    }
}

fn prover(bytes: usize) -> Prover<Passing, fn(&Passing) -> Estimate> {
    Prover::new((|_| Estimate::new(0)) as fn(&Passing) -> Estimate, bytes).unwrap()
}

const WIDTHS: [[u64; 2]; 5] = [[5000, 1], [1, 5000], [5000, 5000], [u64::MAX, 1], [3, u64::MAX]];

#[test]
fn ten_nodes_are_little_work() {
    for game in WIDTHS.map(|widths| Passing::new(widths, None)) {
        PLAYED.set(0);
        let report = prove(&mut prover(256 << 10), &game, 10);
        assert_eq!((report.verdict(), report.nodes()), (Verdict::Unknown, 10));
        let table = Tablebase::new(&game, 1 << 20, Limits::new().nodes(4));
        assert_eq!(table.err(), Some(TablebaseError::Stopped));
        assert!(PLAYED.get() < 50_000, "{game:?}: {}", PLAYED.get());
    }
}

#[test]
fn the_callback_is_reached_and_cancels() {
    PLAYED.set(0);
    let game = Passing::new([5000, 1], None);
    let reported = Cell::new(false);
    let limits = Limits::new().stop_when(|| reported.get());
    let report = prover(256 << 10).prove_within(&game, limits, |_| reported.set(true)).unwrap();
    assert!((4096..4096 + 64).contains(&report.nodes()));
    assert!(PLAYED.get() < 4096 * 1024);
}

#[test]
fn more_moves_than_memory_give_no_verdict() {
    let game = Passing::new([u64::MAX, 1], None);
    let report = prove(&mut prover(256 << 10), &game, u64::MAX);
    assert_eq!(report.verdict(), Verdict::Unknown);
    let table = Tablebase::new(&game, 1 << 20, Limits::new());
    assert_eq!(table.err(), Some(TablebaseError::TooLarge));
}

#[test]
fn a_wide_game_is_still_solved_and_its_proof_obeys_limits() {
    let endless = Passing::new([500, 1], None);
    assert!(matches!(prove(&mut prover(4 << 20), &endless, u64::MAX).verdict(), Verdict::Draw(_)));

    let (game, mut prover) = (Passing::new([500, 500], Some(4)), prover(4 << 20));
    assert_eq!(prove(&mut prover, &game, u64::MAX).verdict(), Verdict::Win(0));
    let proof = prover.export(&game).unwrap();
    PLAYED.set(0);
    assert_eq!(prover.export_within(&game, Limits::new().nodes(10)), Err(ExportError::Stopped));
    assert_eq!(proof.check_within(Limits::new().nodes(10), |_, _| {}), Err(Flaw::Unchecked));
    assert!(PLAYED.get() < 5000, "{}", PLAYED.get());
}
