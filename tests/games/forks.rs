//! The Monte Carlo search's defaults, on games of one choice whose right answer is plain.

use std::cell::Cell;
use std::time::Duration;

use threeply::search::Estimate;
use threeply::search::mcts::{Mcts, MoveReport, Solved};
use threeply::{
    Adversarial, Dice, Game, IllegalMove, Limits, Outcome, Points, Rng, Side, Simulate, Status,
};

const ENDLESS: u32 = u32::MAX;

/// What follows a first move: forced plies, and then an end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Line {
    plies: u32,
    /// The first player's chance of winning.
    percent: u32,
    /// The first player's points if it wins, and the others' if not.
    points: Option<i32>,
}

const fn line(plies: u32, percent: u32) -> Line {
    Line { plies, percent, points: None }
}

const fn scoring(plies: u32, percent: u32, points: i32) -> Line {
    Line { plies, percent, points: Some(points) }
}

/// The first move chooses a line. The good move is listed last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Fork {
    bad: Line,
    good: Line,
    /// The number of the good move, which is how many bad ones there are.
    last: u32,
    seats: usize,
    /// Seats 0 and 2 are partners, and seat 2 is named as their winner.
    has_partners: bool,
    /// On a bad line, the player at this ply has four moves, of which the last wins for it.
    refuted_at: Option<u32>,
    is_hard_to_imagine: bool,
    ply: u32,
    chosen: Option<Line>,
    winner: Option<usize>,
}

fn fork(bad: Line, good: Line) -> Fork {
    Fork { bad, good, last: 1, seats: 1, ..Fork::default() }
}

thread_local! {
    static PLAYS: Cell<u64> = const { Cell::new(0) };
}

/// A clock on which every `play` takes a millisecond.
fn slow_plays() -> Duration {
    Duration::from_millis(PLAYS.get())
}

impl Fork {
    fn mover(&self) -> usize {
        self.ply as usize % self.seats
    }

    fn moves(&self) -> u32 {
        match self.chosen {
            _ if self.winner.is_some() => 0,
            None => self.last + 1,
            Some(line) if line == self.bad && self.refuted_at == Some(self.ply) => 4,
            Some(_) => 1,
        }
    }

    fn advance(&mut self, mv: u32, percentile: u32) -> Result<(), IllegalMove> {
        PLAYS.set(PLAYS.get() + 1);
        let refutes = self.chosen.is_some() && mv == 3;
        (mv < self.moves()).then_some(()).ok_or(IllegalMove)?;
        let line = *self.chosen.get_or_insert(if mv == self.last { self.good } else { self.bad });
        if refutes {
            self.winner = Some(self.mover());
        } else if self.ply == line.plies {
            let first = if self.has_partners { 2 } else { 0 };
            self.winner = Some(if percentile <= line.percent { first } else { 1 });
        }
        self.ply += 1;
        Ok(())
    }

    fn points(&self, seat: usize) -> Option<Points> {
        let points = self.chosen?.points?;
        Some(Points::new(if self.winner == Some(seat) { points } else { 0 }))
    }
}

/// A fork with dice, for any number of players.
#[derive(Clone)]
struct Gamble(Fork, Dice);

impl Game for Gamble {
    type Rules = Fork;
    type Player = usize;
    type Move = u32;
    type Feedback = ();
    type View = Fork;
    type Error = IllegalMove;

    fn start(&fork: &Fork, rng: &mut Rng) -> Self {
        Self(fork, Dice::new(rng))
    }

    fn status(&self) -> Status<usize> {
        self.0.winner.map_or(Status::Turn(self.0.mover()), |seat| Status::Over(Outcome::Win(seat)))
    }

    fn view(&self, _: usize) -> Fork {
        self.0
    }

    fn play(&mut self, mv: u32) -> Result<(), IllegalMove> {
        self.0.advance(mv, self.1.roll(100))
    }

    fn random_move(fork: &Fork, rng: &mut Rng) -> Option<u32> {
        rng.pick(0..fork.moves())
    }

    fn players(&self) -> impl Iterator<Item = usize> {
        0..self.0.seats
    }

    fn team(&self, seat: usize) -> usize {
        if self.0.has_partners { seat % 2 } else { seat }
    }

    fn final_points(&self, seat: usize) -> Option<Points> {
        self.0.points(seat)
    }
}

impl Simulate for Gamble {
    type Memory = ();

    fn imagine(fork: &Fork, (): &(), rng: &mut Rng) -> Option<Self> {
        (!fork.is_hard_to_imagine || rng.pick([false, true])?).then(|| Self::start(fork, rng))
    }

    fn list_moves(fork: &Fork) -> impl Iterator<Item = u32> {
        0..fork.moves()
    }
}

/// A fork for two, with no dice: a line is won if its chance is above a half.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Duel(Fork);

impl Game for Duel {
    type Rules = Fork;
    type Player = Side;
    type Move = u32;
    type Feedback = ();
    type View = Self;
    type Error = IllegalMove;

    fn start(&fork: &Fork, _: &mut Rng) -> Self {
        Self(Fork { seats: 2, ..fork })
    }

    fn status(&self) -> Status<Side> {
        let over = |seat: usize| Status::Over(Outcome::Win(Side::ALL[seat]));
        self.0.winner.map_or(Status::Turn(Side::ALL[self.0.mover()]), over)
    }

    fn view(&self, _: Side) -> Self {
        self.clone()
    }

    fn play(&mut self, mv: u32) -> Result<(), IllegalMove> {
        self.0.advance(mv, 50)
    }

    fn random_move(game: &Self, rng: &mut Rng) -> Option<u32> {
        rng.pick(game.legal_moves())
    }

    fn final_points(&self, side: Side) -> Option<Points> {
        self.0.points(side as usize)
    }
}

impl Adversarial for Duel {
    fn legal_moves(&self) -> impl Iterator<Item = u32> {
        0..self.0.moves()
    }
}

/// What the default search makes of a fork with each of a few seeds, all of which must find the
/// good move.
#[track_caller]
fn solve<G: Simulate<Rules = Fork, Move = u32>>(fork: Fork, nodes: u64) -> MoveReport<u32> {
    let mut search = Mcts::<G>::new();
    let reports = (0..3).map(|seed| {
        let rng = &mut Rng::new(seed);
        let game = G::start(&fork, rng);
        search.clear();
        let view = game.view(game.status().turn().unwrap());
        let best = search.search(&view, Limits::new().nodes(nodes), rng).unwrap().best();
        assert_eq!(best.mv, fork.last, "seed {seed}: {best:?} at {fork:?}");
        best
    });
    reports.reduce(|_, last| last).unwrap()
}

#[test]
fn the_best_chance_beats_the_quickest_end_and_is_reported_as_it_is() {
    for seats in [1, 2] {
        let value = |bad, good| solve::<Gamble>(Fork { seats, ..fork(bad, good) }, 1000).value;
        assert!(value(line(0, 90), line(30, 100)) > 0.99);
        assert!(value(line(0, 90), line(300, 100)) > 0.95);
        assert!((value(line(40, 0), line(0, 10)) - 0.1).abs() < 0.04);
    }
}

#[test]
fn speed_breaks_ties() {
    assert_eq!(solve::<Gamble>(fork(line(9, 100), line(3, 100)), 50).value, 1.0);
    assert_eq!(solve::<Gamble>(fork(line(3, 0), line(9, 0)), 50).value, 0.0);
}

#[test]
fn two_sides_play_for_the_result_and_then_the_margin() {
    let two = |bad, good| Fork { seats: 2, ..fork(bad, good) };
    assert_eq!(solve::<Gamble>(two(scoring(2, 100, 1), scoring(6, 100, 50)), 100).value, 1.0);
    assert!(solve::<Gamble>(two(scoring(2, 85, 50), scoring(6, 100, 1)), 1000).value > 0.99);
    for plies in [0, 2] {
        let best = solve::<Duel>(fork(scoring(plies, 100, 1), scoring(6, 100, 50)), 1000);
        assert_eq!((best.value, best.solved), (1.0, Some(Solved::Win(7))));
    }
    solve::<Duel>(fork(scoring(6, 0, 50), scoring(2, 0, 1)), 1000);
}

#[test]
fn any_other_number_plays_for_points() {
    for seats in [1, 3] {
        let best =
            solve::<Gamble>(Fork { seats, ..fork(scoring(2, 100, 1), scoring(2, 50, 50)) }, 1000);
        assert!((best.value - 25.0).abs() < 4.0, "{best:?}");
    }
}

#[test]
fn a_partners_win_is_a_win() {
    let partners = Fork { seats: 4, has_partners: true, ..fork(line(3, 20), line(3, 80)) };
    assert!((solve::<Gamble>(partners, 1000).value - 0.8).abs() < 0.08);
}

#[test]
fn long_games_are_played_to_their_end() {
    assert_eq!(
        solve::<Gamble>(fork(scoring(1200, 100, -100), scoring(0, 100, -1)), 50).value,
        -1.0
    );
    for plies in [1100, 9000] {
        assert_eq!(solve::<Gamble>(fork(line(plies, 0), line(plies, 100)), 50).value, 1.0);
        assert_eq!(solve::<Duel>(fork(line(plies, 0), line(plies, 100)), 20).value, 1.0);
    }
}

#[test]
fn an_endless_game_ends_and_never_looks_better_than_a_real_result() {
    assert_eq!(solve::<Gamble>(fork(scoring(ENDLESS, 0, 0), scoring(0, 100, -5)), 50).value, -5.0);
    solve::<Gamble>(fork(line(ENDLESS, 0), line(0, 10)), 300);
    solve::<Gamble>(fork(line(ENDLESS, 0), line(5000, 100)), 300);
}

#[test]
fn the_last_of_very_many_moves_is_found() {
    solve::<Gamble>(Fork { last: 4096, ..fork(line(3, 0), line(3, 100)) }, 5000);
    solve::<Duel>(Fork { last: 69_999, ..fork(line(3, 0), line(3, 100)) }, 100_000);
}

#[test]
fn any_seat_can_refute_a_move() {
    for refuter in [9, 24] {
        let trap = fork(line(30, 100), line(30, 50));
        let trap = Fork { seats: 25, refuted_at: Some(refuter), ..trap };
        assert!((solve::<Gamble>(trap, 3000).value - 0.5).abs() < 0.1);
    }
}

#[test]
fn a_deal_that_cannot_be_imagined_is_skipped() {
    let shy = Fork { is_hard_to_imagine: true, ..fork(line(1, 30), line(1, 70)) };
    assert!((solve::<Gamble>(shy, 1000).value - 0.7).abs() < 0.07);
    let mut search = Mcts::<Gamble>::new();
    for seed in 0..20 {
        search.clear();
        search.search(&shy, Limits::new().nodes(20), &mut Rng::new(seed)).unwrap();
        assert_eq!(search.moves().map(|report| report.visits).sum::<u64>(), 20);
    }
}

#[test]
fn an_evaluators_chance_is_shared_out_among_the_other_teams() {
    // Three chances in four for whoever is to move, which is seat 1.
    let mut search = Mcts::<Gamble>::new().evaluator(|_: &Gamble| Estimate::new(110));
    for (seats, has_partners, expected) in [(2, false, 0.25), (4, false, 0.083), (4, true, 0.25)] {
        let fork = Fork { seats, has_partners, ..fork(scoring(9, 0, 9), scoring(8, 0, 9)) };
        let best = search.search(&fork, Limits::new().nodes(50), &mut Rng::new(1)).unwrap().best();
        assert!((best.value - expected).abs() < 0.002, "{best:?}");
    }
}

/// The simulations and the calls to `play` of one search.
fn effort<G: Simulate<Rules = Fork>>(fork: Fork, limits: Limits) -> (u64, u64) {
    let (rng, before) = (&mut Rng::new(1), PLAYS.get());
    let game = G::start(&fork, rng);
    let report = Mcts::<G>::new().search(&game.view(game.status().turn().unwrap()), limits, rng);
    (report.unwrap().simulations(), PLAYS.get() - before)
}

#[test]
fn a_time_limit_is_kept_when_plays_are_slow() {
    let limits = Limits::new().time(Duration::from_millis(20)).clock(slow_plays);
    for effort in [effort::<Gamble>, effort::<Duel>] {
        let (_, plays) = effort(fork(line(900, 0), line(900, 100)), limits);
        assert!((20..30).contains(&plays), "{plays}");
    }
}

#[test]
fn the_only_move_is_made_at_once_and_any_depth_ends() {
    let endless = fork(line(ENDLESS, 0), line(ENDLESS, 0));
    for effort in [effort::<Gamble>, effort::<Duel>] {
        assert_eq!(effort(Fork { last: 0, ..endless }, Limits::new()).0, 0);
    }
    let even = fork(line(0, 50), line(0, 50));
    assert_eq!(effort::<Gamble>(even, Limits::new().depth(127)).0, 127_000);
}
