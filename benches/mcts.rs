//! The same number of uniform playouts of Connect Four from the empty board: our search, that of
//! the `minimax` crate, and one written for this game alone. All three prove wins as they go.

#[path = "monte_carlo/by_hand.rs"]
mod by_hand;
#[path = "../examples/games/mod.rs"]
mod games;
#[path = "monte_carlo/peer.rs"]
mod peer;

use std::num::NonZeroUsize;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use threeply::agent::Agent;
use threeply::search::Mcts;
use threeply::{Adversarial, Game, Limits, Rng};

use games::connect_four::{Column, ConnectFour};

const PLAYOUTS: u32 = 50_000;
/// The visits that a leaf has when it is given children, which is alike for all three.
const RIPENESS: u32 = 2;

fn playouts(criterion: &mut Criterion) {
    let (game, rng) = (ConnectFour::EMPTY, &mut Rng::new(1));
    let mut group = criterion.benchmark_group("mcts");
    group.sample_size(20).throughput(Throughput::Elements(PLAYOUTS.into()));

    for (name, threads) in [("threeply", 1), ("two_threads", 2)] {
        let search = Mcts::<ConnectFour>::new().playouts(ConnectFour::random_move);
        let mut search = search.threads(NonZeroUsize::new(threads).unwrap());
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                search.clear();
                search.search(&game, Limits::new().nodes(PLAYOUTS.into()), rng)
            });
        });
    }
    let mut peer = peer::Peer::<ConnectFour, false>::new(RIPENESS).playouts(PLAYOUTS);
    group.bench_function("minimax", |bencher| bencher.iter(|| peer.choose(&game, rng)));
    let mut by_hand = by_hand::ByHand::default();
    group.bench_function("by_hand", |bencher| bencher.iter(|| by_hand.choose(PLAYOUTS)));
    group.finish();
}

/// One random game of Connect Four, with each of the generator's two ways to draw a move.
fn draws(criterion: &mut Criterion) {
    fn play_out(mut draw: impl FnMut(&ConnectFour) -> Option<Column>) -> ConnectFour {
        let mut game = ConnectFour::EMPTY;
        while draw(&game).is_some_and(|column| game.play(column).is_ok()) {}
        game
    }
    let (mut group, rng) = (criterion.benchmark_group("draw"), &mut Rng::new(1));
    group.bench_function("pick", |bencher| {
        bencher.iter(|| play_out(|game| rng.pick(game.legal_moves())))
    });
    group.bench_function("choose", |bencher| {
        bencher.iter(|| play_out(|game| rng.choose(game.legal_moves())))
    });
    group.finish();
}

criterion_group!(benches, playouts, draws);
criterion_main!(benches);
