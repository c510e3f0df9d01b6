//! Margins, forced moves and large positions, in a game that the first move decides.

use threeply::search::{Engine, Estimate, Limits, Score, Slot, SolveError, ThreePly};
use threeply::{Adversarial, Game, IllegalMove, Outcome, Points, Rng, Side, Status};

/// The plies that the game then lasts, and X's lead at the end.
type Lane = (u8, i32);

/// X picks a lane, and every later move is forced.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Lanes {
    lanes: &'static [Lane],
    lane: usize,
    plies: u8,
    ballast: [u64; 1250],
}

impl Game for Lanes {
    type Rules = &'static [Lane];
    type Player = Side;
    type Move = usize;
    type Feedback = ();
    type View = Self;
    type Error = IllegalMove;

    fn start(lanes: &Self::Rules, _: &mut Rng) -> Self {
        Self { lanes, lane: 0, plies: 0, ballast: [0; 1250] }
    }

    fn status(&self) -> Status<Side> {
        match self.lanes[self.lane] {
            (plies, _) if self.plies < plies => {
                Status::Turn(Side::ALL[usize::from(self.plies % 2)])
            }
            (_, 1..) => Status::Over(Outcome::Win(Side::X)),
            _ => Status::Over(Outcome::Win(Side::O)),
        }
    }

    fn view(&self, _: Side) -> Self {
        self.clone()
    }

    fn play(&mut self, lane: usize) -> Result<(), IllegalMove> {
        self.legal_moves().find(|&legal| legal == lane).ok_or(IllegalMove)?;
        self.lane = lane;
        self.plies += 1;
        self.ballast[usize::from(self.plies)] = 1;
        Ok(())
    }

    fn random_move(view: &Self, rng: &mut Rng) -> Option<usize> {
        rng.pick(view.legal_moves())
    }

    fn final_points(&self, side: Side) -> Option<Points> {
        Some(Points::new(if side == Side::X { self.lanes[self.lane].1 } else { 0 }))
    }
}

impl Adversarial for Lanes {
    fn legal_moves(&self) -> impl Iterator<Item = usize> {
        match self.plies {
            0 => 0..self.lanes.len(),
            _ => self.lane..self.lane + usize::from(!self.status().is_over()),
        }
    }
}

fn lanes(lanes: &'static [Lane]) -> Lanes {
    Lanes::start(&lanes, &mut Rng::new(0))
}

fn no_opinion(_: &Lanes) -> Estimate {
    Estimate::new(0)
}

fn engine() -> Engine<Lanes, fn(&Lanes) -> Estimate> {
    Engine::with_table(no_opinion, vec![Slot::EMPTY; 64])
}

#[test]
fn the_widest_win_is_taken() {
    let cases: [&[Lane]; 4] = [
        &[(200, -1), (1, 1), (1, 50), (200, -1), (200, -1)],
        &[(200, -1), (3, 1), (12, 50), (200, -1)],
        &[(1, 10_000), (1, 20_000), (1, 2_000_000_000), (1, 1_000_000)],
        &[(2, -50), (3, -9), (2, -1)],
    ];
    for (game, seed) in cases.map(lanes).iter().flat_map(|game| (0..8).map(move |it| (game, it))) {
        let report = engine().choose(game, Limits::new().depth(16), &mut Rng::new(seed));
        assert_eq!(report.unwrap().best_move(), 2, "{:?}", game.lanes);
        if game.lanes[2].0 <= 3 {
            let choice = ThreePly::new(no_opinion).choose(game, &mut Rng::new(seed));
            assert_eq!(choice.unwrap().best_move(), 2, "{:?}", game.lanes);
        }
    }
}

#[test]
fn a_solution_for_points_is_not_replaced_by_one_for_the_result() {
    let solve = |game| engine().solve(&lanes(game), Limits::new().depth(16));
    assert_eq!(solve(&[(200, -1), (1, 1), (1, 50)]), Err(SolveError::TooDeep));
    assert_eq!(solve(&[(9, -1), (1, 1), (1, 50)]).unwrap().lead(), Some(Points::new(50)));
}

#[test]
fn the_only_move_is_played_at_once() {
    let game = lanes(&[(200, 1)]);
    let report = engine().choose(&game, Limits::new(), &mut Rng::new(1)).unwrap();
    assert_eq!((report.best_move(), report.nodes()), (0, 1));
}

#[test]
fn a_large_position_does_not_overflow_the_stack() {
    let on_stack = |bytes, work: fn()| {
        std::thread::Builder::new().stack_size(bytes).spawn(work).unwrap().join().unwrap();
    };
    on_stack(2 << 20, || {
        let (game, limits) = (lanes(&[(100, -1), (100, 1)]), Limits::new().depth(100));
        let report = engine().choose(&game, limits, &mut Rng::new(1)).unwrap();
        assert!((5..100).contains(&report.depth()) && !report.is_solved(), "{report:?}");
        assert_eq!(engine().solve(&game, limits), Err(SolveError::OutOfStack));
        let mut engine = engine();
        let mut thinking = engine.think(&game, &mut Rng::new(1)).unwrap();
        thinking.advance(&mut engine, limits);
        assert!(thinking.is_finished());
    });
    on_stack(32 << 20, || {
        let (game, limits) = (lanes(&[(100, -1), (100, 1)]), Limits::new().stack(30 << 20));
        let report = engine().choose(&game, limits.depth(100), &mut Rng::new(1)).unwrap();
        assert_eq!((report.best_move(), report.score()), (1, Score::Win(100)));
        assert_eq!(engine().solve(&game, limits).unwrap().best_move(), 1);
    });
}
