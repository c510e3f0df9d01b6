//! What an engine with several threads promises.
#![cfg(feature = "std")]

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use threeply::newton::Heuristic;
use threeply::search::{Engine, Evaluator, Limits, Slot};
use threeply::{Newton, Rng};

use crate::plain::tactics;

fn engine<E: Evaluator<Newton> + Sync>(evaluator: E, threads: usize) -> Engine<Newton, E> {
    let threads = NonZeroUsize::new(threads).unwrap();
    Engine::with_table(evaluator, vec![Slot::EMPTY; 512]).threads(threads)
}

#[test]
fn one_thread_is_the_plain_engine() {
    let (game, limits) = (Newton::default(), Limits::new().nodes(5000));
    let plain = Engine::with_table(Heuristic, vec![Slot::EMPTY; 512]).choose(
        &game,
        limits,
        &mut Rng::new(1),
    );
    assert_eq!(engine(Heuristic, 1).choose(&game, limits, &mut Rng::new(1)), plain);
}

#[test]
fn any_number_of_threads_gives_an_answer() {
    let report =
        engine(Heuristic, usize::MAX).analyze(&Newton::default(), Limits::new().depth(3), |_| {});
    assert_eq!(report.unwrap().depth(), 3);
}

#[test]
fn tactics_are_exact() {
    let mut engine = engine(Heuristic, 3);
    for tactic in tactics().iter().step_by(6) {
        let report = engine.analyze(&tactic.game, Limits::new(), |_| {}).unwrap();
        assert_eq!(report.score(), tactic.score, "{}", tactic.game);
        assert!(tactic.best.contains(&report.best_move()));
    }
}

#[test]
fn threads_share_the_node_limit() {
    for nodes in [0, 1, 65, 20_000] {
        let limits = Limits::new().nodes(nodes);
        let report = engine(Heuristic, 4).analyze(&Newton::default(), limits, |_| {}).unwrap();
        assert!(report.nodes() <= nodes && report.nodes() + 4 * 64 >= nodes, "{report:?}");
    }
}

#[test]
fn helpers_search_and_a_check_stops_them() {
    let seen = Mutex::new(HashSet::new());
    let evaluator = |game: &Newton| {
        seen.lock().unwrap().insert(thread::current().id());
        Heuristic.evaluate(game)
    };
    let limits = Limits::new().stop_when(|| seen.lock().unwrap().len() >= 3);
    assert!(!engine(evaluator, 3).analyze(&Newton::default(), limits, |_| {}).unwrap().is_solved());
}

#[test]
fn a_panic_on_a_helper_reaches_the_caller_and_the_engine_goes_on() {
    let (caller, broken) = (thread::current().id(), AtomicBool::new(true));
    let evaluator = |game: &Newton| {
        assert!(thread::current().id() == caller || !broken.load(Ordering::Relaxed), "broken");
        Heuristic.evaluate(game)
    };
    let mut engine = engine(evaluator, 2);
    let mut search = |limits| engine.analyze(&Newton::default(), limits, |_| {}).unwrap().depth();
    let panic = catch_unwind(AssertUnwindSafe(|| search(Limits::new()))).unwrap_err();
    assert_eq!(panic.downcast_ref(), Some(&"broken"));
    broken.store(false, Ordering::Relaxed);
    assert_eq!(search(Limits::new().depth(4)), 4);
}
