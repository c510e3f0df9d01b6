//! Matches of any number of players, and on any number of threads.

use std::num::NonZeroUsize;

use threeply::agent::{Match, PlayError, Random, Seat};
use threeply::bulls_cows::{BullsCows, Move, Rules, View};
use threeply::{ForPoints, ForWins, Game, Newton, Rng, Side};

use crate::games::pig::{self, Pig, Players};
use crate::games::whist::{self, Whist};

#[test]
fn each_agent_has_each_seat_once_in_a_round() {
    let [mut a, mut b, mut c, mut d] = [whist::greedy; 4];
    let seat = whist::Seat;
    let seats: &mut [Seat<Whist>] =
        &mut [(seat(0), &mut a), (seat(1), &mut b), (seat(2), &mut c), (seat(3), &mut d)];
    let report = Match::<Whist>::new(()).rounds(5).rotate(seats, ForPoints).unwrap();
    // Equal players play one game four times over, and the first takes every hand's tricks once.
    assert_eq!((report.games(), report.mean(), report.mean_moves()), (20, 3.25, 13.0));
    assert!(
        report.to_string().contains(": mean payoff 3.25 (95% confidence: 1.25 to 5.25)"),
        "{report}"
    );
    assert!(seats.iter().map(|(seat, _)| seat.0).eq(0..4));
}

fn give_up(_: &View, _: &mut Rng) -> Option<Move> {
    Some(Move::GiveUp)
}

#[test]
fn the_interval_holds_the_truth_nineteen_times_in_twenty() {
    let digit = |game: &BullsCows, _| f32::from(game.secret().values().next().unwrap());
    let holds = |&seed: &u64| {
        let series = Match::<BullsCows>::new(Rules::default()).rounds(8).seed(seed);
        series
            .rotate(&mut [(threeply::Solo, &mut give_up)], digit)
            .unwrap()
            .confidence_interval()
            .contains(&4.5)
    };
    assert!((940..=980).contains(&(0..1000).filter(holds).count()));
}

#[test]
fn a_bounded_interval_allows_for_a_rare_result() {
    // One secret in ten begins with 0, so many short matches never meet one.
    let pays = |game: &BullsCows, _| f32::from(game.secret().values().next() != Some(0));
    let interval = |rounds, seed| {
        let series = Match::<BullsCows>::new(Rules::default()).rounds(rounds);
        let report = series.seed(seed).rotate(&mut [(threeply::Solo, &mut give_up)], pays).unwrap();
        report.confidence_interval_within(0.0..=1.0)
    };
    assert!((0..1000).filter(|&seed| interval(8, seed).contains(&0.9)).count() >= 950);
    assert!(*interval(1000, 0).start() > 0.85);
    assert_eq!(interval(0, 0), 0.0..=1.0);
}

#[test]
fn a_missing_seat_is_an_error() {
    let series = Match::<Pig>::new(Players::Three);
    assert!(matches!(series.rotate(&mut [], ForWins), Err(PlayError::NoAgent(pig::Seat(0)))));
    let two: &mut [Seat<Pig>] = &mut [(pig::Seat(0), &mut Random), (pig::Seat(1), &mut Random)];
    assert!(matches!(series.rotate(two, ForWins), Err(PlayError::NoAgent(pig::Seat(2)))));
}

#[test]
fn four_equal_players_of_a_long_game_each_win_a_quarter() {
    let report = Match::<Pig>::new(Players::Four).run(&mut Random, &mut Random).unwrap();
    assert!(report.unfinished() == 0 && report.confidence_interval().contains(&0.25), "{report}");
}

#[test]
fn a_threaded_match_reports_the_earliest_error() {
    let flaky = || {
        |game: &Newton, rng: &mut Rng| {
            Newton::random_move(game, rng).filter(|_| rng.pick(0..300) != Some(0))
        }
    };
    for seed in 0..10 {
        let series = Match::<Newton>::new(Default::default()).seed(seed);
        let failed = |error: PlayError<Newton>| -> Side {
            let PlayError::NoMove(side) = error else { panic!("{error}") };
            side
        };
        let alone = series.run(&mut flaky(), &mut Random).unwrap_err();
        let threaded =
            series.threads(NonZeroUsize::new(4).unwrap()).run(flaky, || Random).unwrap_err();
        assert_eq!(failed(threaded), failed(alone));
    }
}
