//! Newton's win scan, beside the same scan on a plain grid.
#![allow(missing_docs)]

mod support;

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use threeply::{Game, Rng};

use support::common::grid::Grid;

fn win_scan(criterion: &mut Criterion) {
    // One move on from the middle of a game, as in a search, so a few of them hold a line.
    let (mut games, mut rng) = (support::positions(4096, 10..30, 0), Rng::new(1));
    for game in &mut games {
        game.play(threeply::Newton::random_move(game, &mut rng).unwrap()).unwrap();
    }
    let grids: Vec<_> = games.iter().map(Grid::of).collect();
    for (game, grid) in games.iter().zip(&grids) {
        assert_eq!(game.winning_line().map(|line| line.owner()), grid.winner());
    }

    let mut group = criterion.benchmark_group("win_scan");
    group.throughput(Throughput::Elements(games.len() as u64));
    group.bench_function("bitboard", |bencher| {
        bencher.iter(|| {
            black_box(&games).iter().filter_map(|game| game.winning_line()).for_each(|line| {
                black_box(line);
            })
        })
    });
    group.bench_function("grid", |bencher| {
        bencher.iter(|| {
            black_box(&grids).iter().filter_map(Grid::winner).for_each(|winner| {
                black_box(winner);
            })
        })
    });
    group.finish();
}

criterion_group!(benches, win_scan);
criterion_main!(benches);
