//! The searches against backward induction on random graphs, with tiny tables and many threads.
#![cfg(feature = "std")]

#[allow(dead_code)]
#[path = "../solver/graph.rs"]
mod graph;

use std::num::NonZeroUsize;

use threeply::search::{Engine, Estimate, Limits, Score, Slot, SolveError};
use threeply::{Adversarial, Game, Rng, Side, Status};

use crate::plain::after;
use crate::slices::sliced;
use crate::solve::score;
use graph::Graph;

/// Deep enough for most results, and shallow enough for a table of no size.
const DEPTH: u8 = 10;

/// Every vertex's winner and distance, if it has them.
struct Truth(Vec<Option<(Side, u16)>>);

impl Truth {
    /// Round `n` settles the vertices that are `n` plies from the end.
    fn of(graph: &Graph, size: usize) -> Self {
        let winner = |at| vertex(graph, at).status().outcome()?.winner();
        let mut truth = Self((0..size).map(|at| Some((winner(at)?, 0))).collect());
        for _ in 0..size {
            let settle = |at| {
                let game = vertex(graph, at);
                let Status::Turn(mover) = game.status() else { return truth.0[at] };
                match truth.score(&game) {
                    Score::Win(plies) => Some((mover, plies)),
                    Score::Loss(plies) => Some((mover.opponent(), plies)),
                    Score::Estimate(_) => None,
                }
            };
            truth = Self((0..size).map(settle).collect());
        }
        truth
    }

    fn move_score(&self, game: &Graph, mv: usize) -> Score {
        match self.0[after(game, mv).at] {
            Some((winner, plies)) if game.status() == Status::Turn(winner) => Score::Win(plies + 1),
            Some((_, plies)) => Score::Loss(plies + 1),
            None => Score::Estimate(Estimate::new(0)),
        }
    }

    fn score(&self, game: &Graph) -> Score {
        game.legal_moves().map(|mv| self.move_score(game, mv)).max().unwrap()
    }
}

fn vertex(graph: &Graph, at: usize) -> Graph {
    let mut game = graph.clone();
    game.at = at;
    game
}

/// A misleading evaluator. It gives up the core now and then, so that threads really interleave.
fn noise(game: &Graph) -> Estimate {
    if game.at % 7 == 0 {
        std::thread::yield_now();
    }
    Estimate::new(game.at as i32 * 37 % 11 - 5)
}

/// One engine searches some vertices of each graph. Returns how many searches there were.
fn check(seeds: std::ops::Range<u64>, threads: usize) -> usize {
    let mut searches = 0;
    for seed in seeds {
        let mut rng = Rng::new(seed);
        let size = rng.choose(4..60).unwrap();
        let graph = Graph::start(&size, &mut rng);
        let truth = Truth::of(&graph, size);
        let slots = vec![Slot::EMPTY; rng.choose([0, 1, 2, 3, 8, 64]).unwrap()];
        let mut engine =
            Engine::with_table(noise, slots).threads(NonZeroUsize::new(threads).unwrap());
        let games = (0..size).map(|at| vertex(&graph, at)).filter(|game| !game.status().is_over());
        for game in games.take(6) {
            let expected = truth.score(&game);
            let report = match rng.choose(0..3).unwrap() {
                0 => sliced(&mut engine, &game, (DEPTH, 100)),
                1 => engine.analyze(&game, Limits::new().nodes(seed % 300), |_| {}).unwrap(),
                _ => engine.analyze(&game, Limits::new().depth(DEPTH), |_| {}).unwrap(),
            };
            if report.is_solved() {
                let achieved = truth.move_score(&game, report.best_move());
                assert_eq!((report.score(), achieved), (expected, expected), "seed {seed}");
            } else if let Score::Win(plies) | Score::Loss(plies) = expected {
                assert!(plies > report.depth().into(), "seed {seed} missed {expected}");
            }
            match engine.solve(&game, Limits::new().depth(DEPTH)) {
                Ok(solution) => {
                    let achieved = truth.move_score(&game, solution.best_move());
                    assert_eq!(
                        (score(&game, &solution), achieved),
                        (expected, expected),
                        "seed {seed}"
                    );
                }
                Err(cause) => {
                    let is_near =
                        matches!(expected, Score::Win(n) | Score::Loss(n) if n <= DEPTH.into());
                    assert!(cause == SolveError::TooDeep && !is_near, "seed {seed}: {cause}");
                }
            }
            searches += 1;
        }
    }
    searches
}

#[test]
fn one_thread_agrees_with_backward_induction() {
    assert!(check(0..300, 1) > 1500);
}

#[test]
fn five_threads_agree_with_backward_induction() {
    assert!(check(0..30, 5) > 150);
}

#[test]
#[ignore = "takes a minute"]
fn many_threads_agree_with_backward_induction_thousands_of_times() {
    for threads in [2, 3, 8] {
        assert!(check(0..250, threads) > 1250);
    }
}
