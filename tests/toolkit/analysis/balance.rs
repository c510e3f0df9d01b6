use std::cell::Cell;

use threeply::analysis::{Balance, BalanceReport, ThreadSafe, Unit};
use threeply::{Limits, Simulate};

use super::THREE;
use super::nim::Nim;
use super::pig::{Pig, Players, hold_at_twenty};
use super::tic_tac_toe::TicTacToe;
use crate::harvest::{Harvest, Rules};

fn run<G: Simulate + ThreadSafe>(balance: Balance<G>) -> BalanceReport<G> {
    balance.run(Limits::new(), |_| {}).unwrap()
}

#[test]
fn the_first_player_wins_nim_from_ten_and_loses_from_twelve() {
    let [ten, twelve] = [10, 12].map(|sticks| run(Balance::<Nim>::new(sticks).rounds(60)));
    let wins = |report: &BalanceReport<Nim>| [0, 1].map(|seat| report.seats[seat].wins.value);
    assert_eq!((wins(&ten), wins(&twelve)), ([1.0, 0.0], [0.0, 1.0]));
    assert!((0.9..1.0).contains(&ten.seats[0].wins.low));
    assert_eq!((&ten.lengths[..], &twelve.lengths[..]), (&[(5, 60)][..], &[(6, 60)][..]));
    assert_eq!(twelve.choices.unwrap().value.round(), 3.0);

    let values: Vec<_> =
        ten.openings.iter().map(|first| (first.games, first.value.value)).collect();
    assert_eq!((ten.openings[0].mv, values), (2, vec![(20, 1.0), (20, 0.0), (20, 0.0)]));
}

#[test]
fn tic_tac_toe_is_drawn_and_has_no_luck() {
    let report = run(Balance::<TicTacToe>::new(()).rounds(18));
    assert_eq!((report.draws.unwrap().value, report.choices.unwrap().value), (1.0, 5.0));
    assert!(report.openings.len() == 9 && report.openings.iter().all(|o| o.value.value == 0.5));
    assert_eq!(report.skill.luck.unwrap().value, 0.0);
}

#[test]
fn the_first_player_wins_pig_about_53_times_in_100() {
    let report = run(Balance::<Pig>::new(Players::Two).player(|| hold_at_twenty).rounds(8000));
    let first = report.seats[0].wins;
    assert!(
        first.interval().contains(&0.533) && first.low > 0.51 && first.high < 0.555,
        "{first:#}"
    );
    assert_eq!((report.draws.unwrap().value, report.unfinished), (0.0, 0));
    assert!((0.5..0.9).contains(&report.skill.luck.unwrap().value), "{:?}", report.skill);
}

#[test]
fn a_game_without_skill_is_all_luck() {
    let report = run(Balance::<Pig>::new(Players::Three).player(|| threeply::agent::Random));
    assert!(report.skill.against_random.unwrap().interval().contains(&0.5));
    assert!(report.skill.luck.unwrap().low > 0.7 && report.skill.against_weaker.is_none());
}

#[test]
fn a_team_that_plays_for_points_has_no_use_for_a_poor_move() {
    let report = run(Balance::<Harvest>::new(Rules::new(&[0, 0], 4)).rounds(12).simulations(300));
    assert_eq!((report.unit, report.seats[1].team), (Unit::Points, 0));
    assert_eq!(report.seats[1].points.unwrap().value, 8.0);
    assert!(report.openings.iter().map(|o| (o.mv, o.value.value)).eq([(2, 8.), (1, 7.), (0, 6.)]));
    assert!(report.moves.iter().all(|usage| usage.is_never_worth_making == (usage.mv < 2)));
    assert!(report.skill.against_random.unwrap().value > 0.9);
}

#[test]
fn it_gives_what_it_has_and_threads_change_nothing() {
    let balance = || Balance::<Harvest>::new(Rules::new(&[0, 1, 2], 6)).simulations(5);
    let whole = run(balance().rounds(10));
    let stopped = balance().threads(THREE).run(Limits::new().nodes(50), |_| {}).unwrap();
    assert_eq!((&stopped.seats, stopped.skill), (&whole.seats, whole.skill));
    assert!(whole.is_complete && !stopped.is_complete);

    // It can be stopped in the middle of a search that would never end.
    for balance in [balance(), balance().threads(THREE)] {
        let polls = Cell::new(0);
        let limits = Limits::new().stop_when(|| polls.replace(polls.get() + 1) > 20);
        let report = balance.simulations(u64::MAX).run(limits, |_| {}).unwrap();
        assert!(report.games == 0 && report.seats.is_empty() && report.draws.is_none());
    }
}
