//! The prover on more threads than there are cores, against plain backward induction.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use threeply::newton::Guide;
use threeply::search::{Estimate, Evaluator};
use threeply::solver::{ExportError, Prover, Verdict};
use threeply::{Game, Limits, Newton, Rng};

use crate::graph::Graph;
use crate::{position, prove};

fn threads(count: usize) -> NonZeroUsize {
    NonZeroUsize::new(count).unwrap()
}

/// Layers of vertices, with ends only in the last. Most moves lead to the next layer and a few go
/// back, so proofs are large and play can still repeat.
fn layered_graph(size: usize, rng: &mut Rng) -> Graph {
    const LAYERS: usize = 25;
    let width = size / LAYERS;
    let vertex = |at: usize| {
        let layer = at / width;
        let side =
            if layer + 1 < LAYERS { ["X", "O"][layer % 2] } else { rng.pick(["X", "O"]).unwrap() };
        let mut edge = |_| {
            let to = if rng.pick(0..200) == Some(0) {
                0..at + 1
            } else {
                (layer + 1) * width..(layer + 2) * width
            };
            rng.pick(to).unwrap().to_string()
        };
        if layer + 1 < LAYERS {
            format!("{side}:{}", [0; 3].map(&mut edge).join(","))
        } else {
            format!("{side}!")
        }
    };
    (0..size).map(vertex).collect::<Vec<_>>().join(" ").parse().unwrap()
}

/// The positions that the smallest table holds.
const SLOTS: usize = 10_000;

/// Proves four vertices of each graph in the smallest table, which the largest graphs overflow.
fn agree_on_graphs(seeds: Range<usize>, sizes: &[usize]) {
    let (mut asked, mut decided, mut crowded) = (0, 0, 0);
    for seed in seeds {
        let size = sizes[seed % sizes.len()];
        let (rng, is_large) = (&mut Rng::new(seed as u64), size > SLOTS);
        let mut graph = if is_large { layered_graph(size, rng) } else { Graph::start(&size, rng) };
        let winners = graph.winners();
        let spread = [0, 1, 300][seed / 7 % 3];
        let opinion = |game: &Graph| {
            // Otherwise one thread would often finish before the next had begun.
            if game.at % 16 == 0 && game.at < SLOTS / 10 {
                std::thread::yield_now();
            }
            Estimate::new(spread * (game.at as i32 * 7919 % 201 - 100))
        };
        let mut prover = Prover::new(opinion, 256 << 10).unwrap().threads(threads(2 + seed % 7));
        for (at, &winner) in winners.iter().enumerate().take(4) {
            graph.at = at;
            let Some(mover) = graph.status().turn() else { continue };
            let report = prove(&mut prover, &graph, if is_large { 100_000 } else { 10_000_000 });
            let verdict = report.verdict();
            asked += 1;
            let Some(mv) = verdict.best_move() else {
                assert!(is_large, "seed {seed}, vertex {at}");
                continue;
            };
            decided += 1;
            crowded += u32::from(report.nodes() > SLOTS as u64);
            let expected = winner.map_or("draw", |side| if side == mover { "win" } else { "loss" });
            assert_eq!(verdict.to_string(), expected, "seed {seed}, vertex {at}");
            let mut next = graph.clone();
            next.play(mv).unwrap();
            assert_eq!(winners[next.at], winner, "seed {seed}, vertex {at}");
            match prover.export(&graph) {
                Ok(proof) => assert_eq!(Some(proof.winner()), winner),
                Err(ExportError::NotProved) if winner.is_none() => {}
                Err(error) => assert!(is_large, "seed {seed}, vertex {at}: {error}"),
            }
        }
    }
    println!(
        "{decided} of {asked} positions were decided, {crowded} in more nodes than the table has slots"
    );
    assert!(4 * decided > 3 * asked && crowded > 0);
}

#[test]
fn threads_decide_random_graphs_rightly() {
    agree_on_graphs(0..36, &[8, 40, 200, 8, 40, 200, 8, 40, 200, 100, 100, 25_000]);
}

#[test]
#[ignore = "takes a minute"]
fn threads_decide_thousands_of_random_graphs_rightly() {
    agree_on_graphs(
        0..3000,
        &[8, 40, 100, 200, 300, 8, 40, 100, 200, 8, 40, 100, 200, 300, 25_000, 8],
    );
}

#[test]
fn threads_that_crowd_a_table_still_find_the_win() {
    let game = position(5, "1 4 4 2 3 r1");
    let mut prover = Prover::new(Guide, 256 << 10).unwrap().threads(threads(4));
    assert!(matches!(prove(&mut prover, &game, 5_000_000).verdict(), Verdict::Win(_)));
}

#[test]
fn threads_share_the_node_limit_and_stop_when_told() {
    let mut prover = Prover::new(Guide, 4 << 20).unwrap().threads(threads(4));
    for nodes in [0, 1, 100, 5000] {
        assert_eq!(prove(&mut prover, &Newton::default(), nodes).nodes(), nodes);
    }
    let reported = std::cell::Cell::new(false);
    let limits = Limits::new().stop_when(|| reported.get());
    let report = prover.prove_within(&Newton::default(), limits, |_| reported.set(true));
    assert_eq!(report.unwrap().verdict(), Verdict::Unknown);
    let mut crowded = prover.threads(NonZeroUsize::MAX);
    assert_eq!(prove(&mut crowded, &Newton::default(), 100).nodes(), 100);
}

#[test]
fn a_panic_on_another_thread_reaches_the_caller() {
    let caller = std::thread::current().id();
    let faulty = |game: &Newton| {
        assert_eq!(std::thread::current().id(), caller, "the evaluator fails on purpose");
        Guide.evaluate(game)
    };
    let mut prover = Prover::new(faulty, 1 << 20).unwrap().threads(threads(3));
    let run = AssertUnwindSafe(|| prove(&mut prover, &Newton::default(), u64::MAX));
    assert!(catch_unwind(run).is_err());
}
