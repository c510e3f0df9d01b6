//! Every limit stops the engine, and leaves it with a legal move.

use std::cell::Cell;

use threeply::newton::{Heuristic, Move};
use threeply::search::{Engine, Limits, Report, Score, Slot};
use threeply::{Adversarial, Newton, Rng, Stop};

use crate::plain::newton;

fn engine() -> Engine<Newton, Heuristic, Vec<Slot>> {
    Engine::with_table(Heuristic, vec![Slot::EMPTY; 4096])
}

/// Searches a quiet position whose first column is full.
fn search(limits: Limits<impl Stop>) -> Report<Move> {
    let game = newton("1 1 1 1 1 1 1 1");
    let report = engine().choose(&game, limits, &mut Rng::new(1)).unwrap();
    assert!(game.legal_moves().any(|mv| mv == report.best_move()));
    report
}

#[test]
fn a_limit_of_zero_searches_nothing_and_still_moves() {
    let all = Limits::new();
    for report in [search(all.depth(0)), search(all.nodes(0)), search(all.stop_when(|| true))] {
        assert_eq!((report.depth(), report.nodes(), report.is_solved()), (0, 0, false));
    }
}

#[test]
fn a_win_in_one_is_taken_without_searching() {
    let report = engine().analyze(&newton("5 3 5 4 5 4 5 2"), Limits::new().nodes(0), |_| {});
    assert_eq!(report.unwrap().best_move().to_string(), "5");
}

#[test]
fn a_node_limit_is_met_exactly() {
    for nodes in (0..300).chain([10_000]) {
        assert_eq!(search(Limits::new().nodes(nodes)).nodes(), nodes);
    }
}

#[test]
fn the_first_limit_reached_stops_the_search() {
    assert_eq!(search(Limits::new().depth(3).nodes(1 << 40)).depth(), 3);
    assert_eq!(search(Limits::new().nodes(1 << 40).depth(3).stop_when(|| false)).depth(), 3);
    assert_eq!(search(Limits::new().depth(200).nodes(500).stop_when(|| false)).nodes(), 500);
}

#[test]
fn the_stop_check_is_asked_until_it_says_yes() {
    let calls = Cell::new(0);
    let report = search(Limits::new().stop_when(|| calls.replace(calls.get() + 1) == 10));
    assert!((5..100).contains(&report.nodes()) && calls.get() == 11, "{report:?}");
}

#[cfg(feature = "std")]
#[test]
fn a_time_limit_stops_the_search_and_keeps_the_others() {
    use std::time::{Duration, Instant};

    assert_eq!(search(Limits::new().time(Duration::ZERO)).nodes(), 0);
    assert_eq!(search(Limits::new().depth(4).time(Duration::MAX)).depth(), 4);
    let (start, time) = (Instant::now(), Duration::from_millis(20));
    assert!(!search(Limits::new().time(time)).is_solved());
    assert!(start.elapsed() >= time);
}

#[test]
fn depth_and_node_limits_are_deterministic_and_clearing_starts_afresh() {
    for limits in [Limits::new().depth(7), Limits::new().nodes(7777)] {
        let (mut engine, game) = (engine(), newton("3 2 r2"));
        let first = engine.choose(&game, limits, &mut Rng::new(5));
        assert_ne!(engine.choose(&game, limits, &mut Rng::new(5)), first);
        engine.clear();
        assert_eq!(engine.choose(&game, limits, &mut Rng::new(5)), first);
    }
}

#[test]
fn progress_is_reported_after_each_depth() {
    let mut reports = Vec::new();
    let last = engine().analyze(&newton("3"), Limits::new().depth(6), |&r| reports.push(r));
    assert_eq!(reports.iter().map(Report::depth).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6]);
    assert!(reports.windows(2).all(|pair| pair[0].nodes() < pair[1].nodes()));
    assert_eq!(reports.last(), last.as_ref());
}

#[test]
fn a_solved_position_needs_no_limit() {
    let report = engine().analyze(&newton("1 3 1 4 1 4 1 2"), Limits::new(), |_| {}).unwrap();
    assert_eq!((report.score(), report.depth()), (Score::Win(1), 1));
}

#[test]
fn a_finished_game_has_no_report() {
    let (mut engine, game) = (engine(), newton("1 3 1 4 1 4 1 2 1"));
    assert_eq!(engine.choose(&game, Limits::new(), &mut Rng::new(0)), None);
    assert_eq!(engine.analyze(&game, Limits::new(), |_| panic!("no depth was searched")), None);
    assert_eq!(engine.analyze_moves(&game, Limits::new()).count(), 0);
}

#[test]
fn a_table_can_be_a_static_and_is_erased_for_its_next_user() {
    static TABLE: std::sync::Mutex<[Slot; 512]> = std::sync::Mutex::new([Slot::EMPTY; 512]);
    let mut table = TABLE.lock().unwrap();
    let mut search = || {
        let mut engine = Engine::with_table(Heuristic, &mut table[..]);
        engine.analyze(&Newton::default(), Limits::new().depth(6), |_| {})
    };
    assert_eq!(search(), search());
    assert_eq!(size_of::<Slot>(), 16);
}
