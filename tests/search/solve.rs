//! Exact solving, against positions with known results.

use threeply::newton::Heuristic;
use threeply::search::{Engine, Estimate, Limits, Score, Slot, Solution, SolveError};
use threeply::{Adversarial, Newton};

use crate::plain::{newton, tactics};

/// A solution as the score of the position that it solves.
pub fn score<G: Adversarial>(game: &G, solution: &Solution<G::Move>) -> Score {
    assert_eq!(solution.winner().is_some(), solution.plies().is_some());
    match solution.plies() {
        Some(plies) if solution.winner() == game.status().turn() => Score::Win(plies),
        Some(plies) => Score::Loss(plies),
        None => Score::Estimate(Estimate::new(0)),
    }
}

fn engine(slots: usize) -> Engine<Newton, Heuristic> {
    Engine::with_table(Heuristic, vec![Slot::EMPTY; slots])
}

#[test]
fn tactics_are_solved_in_a_game_that_can_repeat() {
    let mut engine = engine(1 << 12);
    for tactic in tactics() {
        let solution = engine.solve(&tactic.game, Limits::new()).unwrap();
        assert_eq!(score(&tactic.game, &solution), tactic.score, "{}", tactic.game);
        assert!(tactic.best.contains(&solution.best_move()) && solution.lead().is_none());
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let (all, start) = (Limits::new(), Newton::default());
    let mut engine = engine(64);
    assert_eq!(engine.solve(&newton("1 3 1 4 1 4 1 2 1"), all), Err(SolveError::GameOver));
    assert_eq!(engine.solve(&start, all.nodes(0)), Err(SolveError::Stopped));
    assert_eq!(engine.solve(&start, all.nodes(1000)), Err(SolveError::Stopped));
    assert_eq!(engine.solve(&start, all.depth(0)), Err(SolveError::TooDeep));
    assert_eq!(engine.solve(&start, all.depth(5)), Err(SolveError::TooDeep));
}

#[test]
fn a_depth_limit_finds_every_result_within_it() {
    for tactic in tactics().iter().filter(|tactic| tactic.plies > 2).step_by(4) {
        let solve = |depth| engine(256).solve(&tactic.game, Limits::new().depth(depth));
        assert_eq!(solve(tactic.plies).unwrap().plies(), Some(tactic.plies.into()));
    }
}
