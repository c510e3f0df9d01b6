//! The time to search Newton twelve plies deep, beside the `minimax` crate.
//!
//! Both get the same positions, board code, hints and evaluator, one thread, and a fresh table of
//! 1 MiB. Both deepen two plies at a time. No position has a forced result, so neither stops early.
#![allow(missing_docs)]

mod support;

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use minimax::Strategy;
use threeply::newton::Heuristic;
use threeply::search::{Engine, Evaluator, Limits};
use threeply::{Newton, Rng};

use support::{count_lines, peer, table};

const DEPTH: u8 = 12;

fn compare(
    criterion: &mut Criterion,
    name: &str,
    games: &[Newton],
    evaluator: impl Evaluator<Newton> + Copy,
) {
    let ours = |game| {
        let mut engine = Engine::with_table(evaluator, table());
        let report = engine.choose(game, Limits::new().depth(DEPTH), &mut Rng::new(1));
        assert_eq!(black_box(report).unwrap().depth(), DEPTH);
    };
    let theirs = |game| {
        let mut searcher = peer::searcher(evaluator, peer::fixed_depth_options());
        searcher.set_max_depth(DEPTH);
        black_box(searcher.choose_move(&peer::Position::new(game))).unwrap();
    };
    let mut group = criterion.benchmark_group(name);
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.warm_up_time(Duration::from_secs(1)).measurement_time(Duration::from_secs(15));
    group.bench_function("threeply", |bencher| bencher.iter(|| games.iter().for_each(ours)));
    group.bench_function("minimax", |bencher| bencher.iter(|| games.iter().for_each(theirs)));
    group.finish();
}

fn versus(criterion: &mut Criterion) {
    let games = support::positions(24, 0..24, DEPTH);
    compare(criterion, "versus", &games, Heuristic);
    compare(criterion, "count_lines", &games, count_lines);
}

criterion_group!(benches, versus);
criterion_main!(benches);
