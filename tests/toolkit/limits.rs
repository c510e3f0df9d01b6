//! Adding checks and a clock to `Limits`.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use threeply::newton::Heuristic;
use threeply::search::Engine;
use threeply::{Limits, Newton};

const NODES: u64 = 1000;

/// The nodes that a search spends, up to `NODES`.
fn spent(limits: Limits<impl FnMut() -> bool>) -> u64 {
    let mut engine: Engine<Newton, Heuristic> = Engine::new(Heuristic);
    engine.analyze(&Newton::default(), limits.nodes(NODES), |_| {}).unwrap().nodes()
}

#[test]
fn each_closure_in_a_chain_can_stop_the_search() {
    for stopper in 0..4 {
        let first = Limits::new().stop_when(|| stopper == 0);
        assert_eq!(spent(first.stop_when(|| stopper == 1)) == 0, stopper < 2);
        let three = first.stop_when(|| stopper == 1).or_when(|| stopper == 2);
        assert_eq!(spent(three) == 0, stopper < 3);
    }
}

#[test]
fn each_function_pointer_in_a_chain_can_stop_the_search() {
    for stopper in 0..5 {
        let check = |place| -> fn() -> bool { if place == stopper { || true } else { || false } };
        let limits = (0..4).fold(Limits::new(), |limits, place| limits.stop_when(check(place)));
        assert_eq!(spent(limits) == 0, stopper < 4);
    }
}

#[test]
fn or_when_keeps_a_check_that_cannot_be_cloned() {
    for (first, second) in [(false, false), (true, false), (false, true)] {
        let mut calls = 0;
        let limits = Limits::new().stop_when(|| {
            calls += 1;
            first
        });
        assert_eq!(spent(limits.or_when(|| second)) == 0, first || second);
        assert!(calls > 0);
    }
}

#[test]
fn a_chain_keeps_the_other_limits() {
    let limits = Limits::new().time(Duration::ZERO).stop_when(|| false).stop_when(|| false);
    assert_eq!(spent(limits), 0);
}

#[test]
fn time_is_read_from_the_callers_clock() {
    static HOURS: AtomicU64 = AtomicU64::new(100);
    let hours = |count: u64| Limits::new().time(Duration::from_secs(3600 * count));
    let racing = || Duration::from_secs(3600 * HOURS.fetch_add(1, Relaxed));
    let (short, long) = (spent(hours(2).clock(racing)), spent(hours(4).clock(racing)));
    assert!(0 < short && short < long && long < NODES, "{short} {long}");

    let stopped = Limits::new().time(Duration::from_nanos(1)).clock(|| Duration::from_secs(5));
    assert_eq!(spent(stopped), NODES);
    let wrapped = || Duration::from_secs(HOURS.fetch_sub(1, Relaxed));
    assert_eq!(spent(hours(1).clock(wrapped)), 0);
}
