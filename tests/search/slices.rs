//! A search in slices is one search.

use threeply::newton::Heuristic;
use threeply::search::{Engine, Evaluator, Limits, Report, Slot};
use threeply::{Adversarial, Newton, Rng};

use crate::common::sowing::Sowing;
use crate::plain::{move_score, near_the_end, newton, tactics};

/// Thinks until `depth` is reached, `nodes` at a time.
pub fn sliced<G: Adversarial>(
    engine: &mut Engine<G, impl Evaluator<G>>,
    game: &G,
    (depth, nodes): (u8, u64),
) -> Report<G::Move> {
    let mut thinking = engine.think(game, &mut Rng::new(1)).unwrap();
    while !thinking.is_finished() {
        let before = thinking.report().nodes();
        let report = thinking.advance(engine, Limits::new().depth(depth).nodes(nodes));
        assert!(report.nodes() - before <= nodes);
    }
    thinking.report()
}

#[test]
fn hundreds_of_slices_reach_a_depth_in_about_the_nodes_of_one_call() {
    for moves in ["", "3 2 r2", "1 2 3 4 5 r3", "3 3 3 2 4 4"] {
        let engine = || Engine::with_table(Heuristic, vec![Slot::EMPTY; 1 << 14]);
        let (game, mut sliced) = (newton(moves), engine());
        // With a limit on nodes, one call visits every depth, as slices do.
        let limits = Limits::new().depth(10).nodes(1_000_000);
        let whole = engine().choose(&game, limits, &mut Rng::new(1)).unwrap();
        let mut thinking = sliced.think(&game, &mut Rng::new(1)).unwrap();
        for _ in 0..whole.nodes() * 11 / 10 / 100 {
            thinking.advance(&mut sliced, Limits::new().nodes(100));
        }
        assert_eq!([thinking.report().depth(), whole.depth()], [10, 10], "{moves}");
    }
}

/// With no table to remember anything, only the saved path can carry the search on.
#[test]
fn slices_of_any_size_equal_minimax_with_no_table() {
    for seed in 0..150 {
        let (game, depth): (Sowing, _) = (near_the_end(&(), seed, seed as usize % 14), 6);
        let mut engine = Engine::with_table(Sowing::lead, Vec::new());
        let report = sliced(&mut engine, &game, (depth, 1 + seed % 5));
        let depth = if game.legal_moves().count() == 1 { 1 } else { depth };
        let score = |mv| move_score(&game, mv, &Sowing::lead, depth);
        assert_eq!(game.legal_moves().map(score).max(), Some(report.score()));
        assert_eq!(score(report.best_move()), report.score());
    }
}

#[test]
fn slices_find_each_tactic_and_its_whole_line() {
    let mut engine = Engine::with_table(Heuristic, vec![Slot::EMPTY; 256]);
    for (number, tactic) in (0..).zip(tactics()) {
        let report = sliced(&mut engine, &tactic.game, (tactic.plies, 1 + number % 40));
        assert_eq!(report.score(), tactic.score);
        assert!(tactic.best.contains(&report.best_move()));
        assert_eq!(report.principal_variation().len(), tactic.plies.into());
    }
}

#[test]
fn empty_slices_lose_nothing() {
    let nodes_to_finish = |pauses| {
        let mut engine = Engine::with_table(Heuristic, Vec::new());
        let mut thinking = engine.think(&Newton::default(), &mut Rng::new(1)).unwrap();
        while !thinking.is_finished() {
            for _ in 0..pauses {
                thinking.advance(&mut engine, Limits::new().stop_when(|| true));
            }
            thinking.advance(&mut engine, Limits::new().depth(5).nodes(7));
        }
        thinking.report()
    };
    assert_eq!(nodes_to_finish(2), nodes_to_finish(0));
}

#[test]
fn a_finished_search_gives_its_report_and_commits_nothing() {
    let (game, limits) = (newton("3 3 3 2"), Limits::new().depth(1));
    let mut engine = Engine::with_table(Heuristic, Vec::new());
    let first = sliced(&mut engine, &game, (1, 100));
    let mut thinking = engine.think(&game, &mut Rng::new(1)).unwrap();
    assert_eq!(thinking.advance(&mut engine, limits), first);
    assert_eq!(thinking.finish(&mut engine), first);
    assert_eq!(sliced(&mut engine, &game, (1, 100)).best_move(), first.best_move());
    assert!(engine.think(&newton("1 3 1 4 1 4 1 2 1"), &mut Rng::new(1)).is_none());
}
