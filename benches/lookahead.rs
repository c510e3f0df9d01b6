//! The three-ply search on bitboards, beside the same search and evaluation on a plain grid.
#![allow(missing_docs)]

mod support;

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use threeply::newton::{Heuristic, Move};
use threeply::search::{Choice, Evaluator, ThreePly};
use threeply::{Adversarial, Newton, Rng};

use support::common::grid::Grid;
use support::common::grid_evaluation;

fn choices<G: Adversarial<Move = Move>>(
    games: &[G],
    evaluator: impl Evaluator<G>,
) -> Vec<Option<Choice<Move>>> {
    let (search, mut rng) = (ThreePly::new(evaluator), Rng::new(1));
    black_box(games).iter().map(|game| search.choose(game, &mut rng)).collect()
}

fn lookahead(criterion: &mut Criterion) {
    let games = support::positions(40, 10..30, 0);
    let grids: Vec<_> = games.iter().map(Grid::of).collect();
    assert_eq!(choices(&games, Heuristic), choices(&grids, grid_evaluation::evaluate));

    let mut group = criterion.benchmark_group("lookahead");
    group.throughput(Throughput::Elements(games.len() as u64));
    group.bench_function("bitboard", |bencher| bencher.iter(|| choices(&games, Heuristic)));
    group.bench_function("grid", |bencher| {
        bencher.iter(|| choices(&grids, grid_evaluation::evaluate))
    });
    group.throughput(Throughput::Elements(1));
    group.bench_function("empty_board", |bencher| {
        bencher.iter(|| choices(&[Newton::default()], Heuristic))
    });
    group.finish();
}

criterion_group!(benches, lookahead);
criterion_main!(benches);
