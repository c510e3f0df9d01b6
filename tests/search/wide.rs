//! Games with more moves than any buffer, and longer than any variation.

use threeply::search::{Engine, Estimate, Limits, Score, Slot, SolveError, ThreePly};
use threeply::{Adversarial, Game, Outcome, Points, Rng, Side, Status};

use crate::common::tic_tac_toe::IllegalMove;

/// The players take from 1 to `most` counters in turn, and whoever takes the last wins.
/// The winning play is to leave a multiple of `most + 1`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Heap {
    counters: u16,
    most: u16,
    mover: Side,
    /// The points that the winner scores, if the game counts any.
    prize: Option<i32>,
}

impl Game for Heap {
    type Rules = (u16, u16);
    type Player = Side;
    type Move = u16;
    type Feedback = ();
    type View = Self;
    type Error = IllegalMove;

    fn start(&(counters, most): &(u16, u16), _: &mut Rng) -> Self {
        Self { counters, most, mover: Side::X, prize: None }
    }

    fn status(&self) -> Status<Side> {
        match self.counters {
            0 => Status::Over(Outcome::Loss(self.mover)),
            _ => Status::Turn(self.mover),
        }
    }

    fn view(&self, _: Side) -> Self {
        *self
    }

    fn play(&mut self, take: u16) -> Result<(), IllegalMove> {
        if take == 0 || take > self.most.min(self.counters) {
            return Err(IllegalMove);
        }
        (self.counters, self.mover) = (self.counters - take, self.mover.opponent());
        Ok(())
    }

    fn random_move(view: &Self, rng: &mut Rng) -> Option<u16> {
        rng.choose(view.legal_moves())
    }

    fn final_points(&self, side: Side) -> Option<Points> {
        self.prize.map(|prize| Points::new(if side == self.mover { 0 } else { prize }))
    }
}

impl Adversarial for Heap {
    fn legal_moves(&self) -> impl Iterator<Item = u16> {
        1..=self.most.min(self.counters)
    }
}

fn heap(counters: u16, most: u16) -> Heap {
    Heap::start(&(counters, most), &mut Rng::new(0))
}

fn engine() -> Engine<Heap, fn(&Heap) -> Estimate, Vec<Slot>> {
    Engine::with_table(|_| Estimate::new(0), vec![Slot::EMPTY; 4096])
}

#[test]
fn the_only_winning_move_is_found_wherever_it_is_among_300() {
    let mut engine = engine();
    for take in [1, 16, 17, 32, 33, 255, 256, 257, 300] {
        for (rounds, plies) in [(1, 3), (2, 5)] {
            let game = heap(301 * rounds + take, 300);
            let report = engine.analyze(&game, Limits::new(), |_| {}).unwrap();
            assert_eq!((report.best_move(), report.score()), (take, Score::Win(plies)));
            if rounds == 1 {
                let solution = engine.solve(&game, Limits::new()).unwrap();
                assert_eq!((solution.best_move(), solution.plies()), (take, Some(plies)));
            }
        }
    }
    let search = ThreePly::new(|_: &Heap| Estimate::new(0));
    let choice = search.choose(&heap(601, 300), &mut Rng::new(0)).unwrap();
    assert_eq!((choice.best_move(), choice.score()), (300, Score::Win(3)));
}

#[test]
fn a_proof_is_followed_at_any_depth_among_300_moves() {
    for take in [2, 254, 255, 256, 300] {
        let (mut engine, game) = (engine(), heap(602 + take, 300));
        engine.analyze(&game, Limits::new(), |_| {});
        for limits in [Limits::new().nodes(0), Limits::new().depth(1)] {
            assert_eq!(engine.analyze(&game, limits, |_| {}).unwrap().best_move(), take);
        }
    }
}

#[test]
fn a_win_of_127_plies_is_exact_and_a_longer_one_is_not_claimed() {
    let report = engine().analyze(&heap(3 * 63 + 2, 2), Limits::new(), |_| {}).unwrap();
    assert_eq!((report.best_move(), report.score()), (2, Score::Win(127)));
    assert_eq!(report.principal_variation().len(), 32);

    let report = engine().analyze(&heap(1000, 2), Limits::new().depth(255), |_| {}).unwrap();
    assert_eq!((report.depth(), report.is_solved()), (127, false));
}

#[test]
fn a_wide_game_is_polled_at_every_position_whose_moves_are_listed() {
    let mut polls = 0;
    let limits = Limits::new().depth(2).nodes(640).stop_when(|| {
        polls += 1;
        polls > 30
    });
    let mut engine = Engine::with_table(|_: &Heap| Estimate::new(0), []);
    let report = engine.analyze(&heap(60_000, 40), limits, |_| {}).unwrap();
    assert!(report.nodes() < 200, "{report:?}");
}

#[test]
fn a_lead_is_exact_up_to_its_limit_and_refused_beyond() {
    for (counters, winner, sign) in [(7, Side::X, 1), (6, Side::O, -1)] {
        let solve = |prize| {
            engine().solve(&Heap { prize: Some(prize), ..heap(counters, 2) }, Limits::new())
        };
        for prize in [0, 1, 9998] {
            let solution = solve(prize).unwrap();
            assert_eq!(
                (solution.winner(), solution.lead()),
                (Some(winner), Some(Points::new(sign * prize)))
            );
        }
        assert_eq!([9999, i32::MAX].map(solve), [Err(SolveError::TooManyPoints); 2]);
    }
}
