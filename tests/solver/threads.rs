//! The prover on more threads than there are cores, against plain backward induction.

use std::num::NonZeroUsize;
use std::ops::{ControlFlow, Range};
use std::panic::{AssertUnwindSafe, catch_unwind};

use threeply::newton::Guide;
use threeply::search::{Estimate, Evaluator};
use threeply::solver::{ExportError, Prover, Verdict};
use threeply::{Game, Newton, Rng};

use crate::graph::Graph;
use crate::{position, prove};

fn threads(count: usize) -> NonZeroUsize {
    NonZeroUsize::new(count).unwrap()
}

/// Proves four vertices of each graph in the smallest table, which the largest graphs overflow.
fn agree_on_graphs(seeds: Range<usize>, sizes: &[usize]) {
    let (mut asked, mut decided) = (0, 0);
    for seed in seeds {
        let size = sizes[seed % sizes.len()];
        let mut graph = Graph::start(&size, &mut Rng::new(seed as u64));
        let winners = graph.winners();
        let spread = [0, 1, 300][seed / 7 % 3];
        let opinion = |game: &Graph| {
            // Otherwise one thread would often finish before the next had begun.
            if game.at % 16 == 0 {
                std::thread::yield_now();
            }
            Estimate::new(spread * (game.at as i32 * 7919 % 201 - 100))
        };
        let mut prover = Prover::new(opinion, 256 << 10).unwrap().threads(threads(2 + seed % 7));
        for (at, &winner) in winners.iter().enumerate().take(4) {
            graph.at = at;
            let Some(mover) = graph.status().turn() else { continue };
            let verdict =
                prove(&mut prover, &graph, if size > 1000 { 30_000 } else { 10_000_000 }).verdict();
            asked += 1;
            let Some(mv) = verdict.best_move() else {
                assert!(size > 1000, "seed {seed}, vertex {at}");
                continue;
            };
            decided += 1;
            let expected = winner.map_or("draw", |side| if side == mover { "win" } else { "loss" });
            assert_eq!(verdict.to_string(), expected, "seed {seed}, vertex {at}");
            let mut next = graph.clone();
            next.play(mv).unwrap();
            assert_eq!(winners[next.at], winner, "seed {seed}, vertex {at}");
            match prover.export(&graph) {
                Ok(proof) => assert_eq!(Some(proof.winner()), winner),
                Err(ExportError::NotProved) if winner.is_none() => {}
                Err(error) => assert!(size > 1000, "seed {seed}, vertex {at}: {error}"),
            }
        }
    }
    println!("{decided} of {asked} positions were decided");
    assert!(4 * decided > 3 * asked);
}

#[test]
fn threads_decide_random_graphs_rightly() {
    agree_on_graphs(0..60, &[8, 40, 200]);
}

#[test]
#[ignore = "takes a minute"]
fn threads_decide_thousands_of_random_graphs_rightly() {
    agree_on_graphs(0..3000, &[8, 40, 100, 200, 300, 8, 40, 100, 200, 20_000]);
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
    let mut calls = 0;
    let report = prover.prove(&Newton::default(), u64::MAX, |_| {
        calls += 1;
        ControlFlow::Break(())
    });
    assert_eq!((report.unwrap().verdict(), calls), (Verdict::Unknown, 1));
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
