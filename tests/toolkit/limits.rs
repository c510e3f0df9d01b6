//! Adding checks and a clock to `Limits`.

use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use threeply::newton::Heuristic;
use threeply::search::{Engine, Evaluator};
use threeply::{Limits, Newton, Side, Stop};

const NODES: u64 = 1000;

/// The nodes that a search spends, up to `NODES`.
fn spent(limits: Limits<impl Stop>) -> u64 {
    let mut engine: Engine<Newton, Heuristic> = Engine::new(Heuristic);
    engine.analyze(&Newton::default(), limits.nodes(NODES), |_| {}).unwrap().nodes()
}

#[test]
fn each_closure_in_a_chain_can_stop_the_search() {
    for stopper in 0..4 {
        let first = Limits::new().stop_when(|| stopper == 0);
        assert_eq!(spent(first.stop_when(|| stopper == 1)) == 0, stopper < 2);
        let three = first.stop_when(|| stopper == 1).stop_when(|| stopper == 2);
        assert_eq!(spent(three) == 0, stopper < 3);
    }
}

#[test]
fn a_chain_keeps_a_check_that_cannot_be_cloned() {
    for (first, second) in [(false, false), (true, false), (false, true)] {
        let mut calls = 0;
        let limits = Limits::new().stop_when(|| {
            calls += 1;
            first
        });
        assert_eq!(spent(limits.stop_when(|| second)) == 0, first || second);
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
    assert!((1..4).contains(&spent(hours(4).clock(racing))));

    let stopped = Limits::new().time(Duration::from_nanos(1)).clock(|| Duration::from_secs(5));
    assert_eq!(spent(stopped), NODES);
    let wrapped = || Duration::from_secs(HOURS.fetch_sub(1, Relaxed));
    assert_eq!(spent(hours(1).clock(wrapped)), 0);
}

thread_local! {
    static NOW: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// The time, by a clock that only the evaluator moves, and the polls of a search of 20 ms.
fn timed(cost: impl Fn(&Newton) -> Duration) -> (Duration, u64, u64) {
    NOW.set(Duration::ZERO);
    let evaluator = |game: &Newton| {
        NOW.set(NOW.get() + cost(game));
        Heuristic.evaluate(game)
    };
    let mut polls = 0;
    let limits =
        Limits::new().time(Duration::from_millis(20)).clock(|| NOW.get()).stop_when(|| {
            polls += 1;
            false
        });
    let mut engine = Engine::new(&evaluator as &dyn Evaluator<Newton>);
    let nodes = engine.analyze(&Newton::default(), limits, |_| {}).unwrap().nodes();
    (NOW.get(), nodes, polls)
}

#[test]
fn slow_nodes_are_each_watched_and_fast_ones_seldom() {
    let (millisecond, fast) = (Duration::from_millis(1), Duration::from_nanos(100));
    assert!(timed(|_| millisecond).0 <= 21 * millisecond);
    let (time, nodes, polls) = timed(|_| fast);
    assert!(time < 20 * millisecond + 200 * fast && polls < nodes / 50, "{nodes} {polls}");
    // The cost jumps when the search first looks six plies ahead.
    let pieces = |game: &Newton| Side::ALL.map(|side| game.pieces(side).len()).into_iter();
    let jumping = |game: &Newton| if pieces(game).sum::<usize>() < 6 { fast } else { millisecond };
    assert!(timed(jumping).0 <= 40 * millisecond);
}
