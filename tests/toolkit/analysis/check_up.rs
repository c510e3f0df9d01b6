use std::cell::Cell;
use std::time::Duration;

use threeply::analysis::{CheckUp, CheckUpReport, Hint, Method};
use threeply::{Adversarial, Game, IllegalMove, Limits, Outcome, Rng, Side, Status};

thread_local!(static NANOSECONDS: Cell<u64> = const { Cell::new(0) });

fn spend(nanoseconds: u64) {
    NANOSECONDS.set(NANOSECONDS.get() + nanoseconds);
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Rules {
    /// The count wraps round at this number.
    wrap: u8,
    spots_wins: bool,
}

/// Add 1 to 8 to a count, and win by reaching 50. Its methods charge a pretended clock.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Count(u8, Side, Rules);

impl Game for Count {
    type Rules = Rules;
    type Player = Side;
    type Move = u8;
    type Feedback = ();
    type View = Self;
    type Error = IllegalMove;

    fn start(&rules: &Rules, _: &mut Rng) -> Self {
        Self(0, Side::X, rules)
    }

    fn status(&self) -> Status<Side> {
        spend(1000);
        if self.0 >= 50 { Status::Over(Outcome::Loss(self.1)) } else { Status::Turn(self.1) }
    }

    fn view(&self, _: Side) -> Self {
        self.clone()
    }

    fn play(&mut self, step: u8) -> Result<(), IllegalMove> {
        spend(3000);
        self.legal_moves().find(|&legal| legal == step).ok_or(IllegalMove)?;
        *self = Self((self.0 + step) % self.2.wrap, self.1.opponent(), self.2);
        Ok(())
    }

    fn random_move(game: &Self, rng: &mut Rng) -> Option<u8> {
        rng.pick(game.legal_moves())
    }
}

impl Adversarial for Count {
    fn legal_moves(&self) -> impl Iterator<Item = u8> {
        1..=if self.0 >= 50 { 0 } else { 8 }
    }

    fn winning_move(&self) -> Option<u8> {
        spend(if self.2.spots_wins { 0 } else { 32_000 });
        self.legal_moves().find(|step| (self.0 + step) % self.2.wrap >= 50)
    }
}

fn check_up(wrap: u8, spots_wins: bool, games: u32) -> CheckUpReport {
    let clock = || Duration::from_nanos(NANOSECONDS.get());
    let check_up = CheckUp::<Count>::new(Rules { wrap, spots_wins }).games(games);
    check_up.run(clock, Limits::new(), |_| {}).unwrap()
}

#[test]
fn it_times_the_rules_and_names_the_hint_that_pays_most() {
    let slow = check_up(100, false, 10);
    let time = |method| slow.timings.iter().find(|t| t.method == method).unwrap().nanoseconds.value;
    assert_eq!([Method::Status, Method::Play, Method::Clone].map(time), [1000.0, 3000.0, 0.0]);
    assert_eq!(slow.plies_per_second.unwrap().value, 250_000.0);
    assert_eq!((slow.advice[0].hint, slow.advice[0].saving.value), (Hint::WinningMove, 32. / 36.));
    assert!(slow.unfinished == 0 && !slow.can_repeat && slow.lists_moves && slow.is_complete);

    let hints: Vec<_> = check_up(100, true, 10).advice.iter().map(|advice| advice.hint).collect();
    assert_eq!(hints, [Hint::QuickerPlay, Hint::StoredStatus]);
}

#[test]
fn it_finds_games_that_never_end_and_moves_that_are_alike() {
    let report = check_up(4, true, 2);
    assert_eq!((report.games, report.unfinished, report.length), (2, 2, None));
    assert!(report.can_repeat && report.endless.unwrap().value == 1.0);
    assert!(report.advice.iter().any(|a| a.hint == Hint::DistinctMoves && a.saving.value == 0.5));
}
