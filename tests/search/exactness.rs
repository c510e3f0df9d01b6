//! The engine's wins and losses are exact, whatever its table holds.

use rand::RngExt;
use threeply::newton::{Heuristic, Rules};
use threeply::search::{Engine, Estimate, Evaluator, Limits, Report, Score, Slot};
use threeply::{Adversarial, Newton, Outcome, Rng};

use crate::common::cases;
use crate::common::seeded::for_seeds;
use crate::common::sowing::Sowing;
use crate::common::tic_tac_toe::TicTacToe;
use crate::plain::{Tactic, after, minimax, move_score, near_the_end, tactics};

/// The principal variation is legal, and that of a forced result ends the game as announced.
fn check_variation<G: Adversarial>(game: &G, report: &Report<G::Move>) {
    let line = report.principal_variation();
    assert_eq!(line[0], report.best_move());
    let end = line.iter().fold(game.clone(), |game, &mv| after(&game, mv));
    let mover = game.status().turn().unwrap();
    let expected = match report.score() {
        Score::Win(plies) => (plies.into(), Some(mover)),
        Score::Loss(plies) => (plies.into(), Some(mover.opponent())),
        Score::Estimate(_) => return,
    };
    assert_eq!((line.len(), end.status().outcome().and_then(Outcome::winner)), expected);
}

fn solve(engine: &mut Engine<Newton, Heuristic, Vec<Slot>>, tactic: &Tactic, depth: u8) {
    let report = engine.analyze(&tactic.game, Limits::new().depth(depth), |_| {}).unwrap();
    assert_eq!(report.score(), tactic.score, "{}", tactic.game);
    assert!(tactic.best.contains(&report.best_move()), "{}", tactic.game);
    assert!(report.is_solved());
    check_variation(&tactic.game, &report);
}

#[test]
fn tactics_with_a_cold_table() {
    for tactic in tactics() {
        solve(
            &mut Engine::with_table(Heuristic, vec![Slot::EMPTY; 1 << 14]),
            &tactic,
            tactic.plies,
        );
    }
}

#[test]
fn tactics_with_a_warm_table() {
    let mut engine = Engine::new(Heuristic);
    for tactic in tactics() {
        // The moves' own results leave wins in the table that are not the shortest.
        engine.analyze_moves(&tactic.game, Limits::new().depth(7)).for_each(drop);
        solve(&mut engine, &tactic, 12);
        solve(&mut engine, &tactic, tactic.plies);
    }
}

#[test]
fn tactics_with_a_tiny_table_or_none() {
    for slots in [0, 1, 7] {
        let mut engine = Engine::with_table(Heuristic, vec![Slot::EMPTY; slots]);
        tactics().iter().for_each(|tactic| solve(&mut engine, tactic, tactic.plies));
    }
}

/// Most of these results lie far beyond the search, and draws are endless play.
#[test]
fn every_claim_matches_the_solved_boards() {
    let (mut engine, mut claims) = (Engine::new(Heuristic), 0);
    for case in cases::read("newton-exact.tsv") {
        let rules = Rules::new(case.parse("rows")).unwrap();
        let game = Newton::from_moves(rules, &case["moves"]).unwrap();
        let report = engine.analyze(&game, Limits::new().nodes(4000), |_| {}).unwrap();
        let known = case["plies"].parse::<u16>().ok();
        let (result, plies) = match report.score() {
            Score::Win(plies) => ("win", plies),
            Score::Loss(plies) => ("loss", plies),
            Score::Estimate(_) => {
                assert!(known.is_none_or(|plies| plies > report.depth().into()), "{case:?}");
                continue;
            }
        };
        assert_eq!((result, plies), (&case["result"], known.unwrap_or(plies)), "{case:?}");
        claims += 1;
    }
    assert!(claims > 100, "{claims}");
}

/// With no table, nothing deeper is borrowed, so even estimates equal those of plain minimax.
fn equals_minimax<G: Adversarial>(game: &G, evaluator: impl Evaluator<G> + Copy, depth: u8) {
    let (mut engine, limits) = (Engine::with_table(evaluator, []), Limits::new().depth(depth));
    let expected: Vec<_> =
        game.legal_moves().map(|mv| (mv, move_score(game, mv, &evaluator, depth))).collect();
    let scores = engine.analyze_moves(game, limits).map(|r| (r.best_move(), r.score()));
    assert_eq!(scores.collect::<Vec<_>>(), expected);
    let report = engine.analyze(game, limits, |_| {}).unwrap();
    assert!(expected.contains(&(report.best_move(), report.score())));
    assert!(expected.iter().all(|&(_, score)| score <= report.score()));
    check_variation(game, &report);
}

/// One engine searches positions from the end of a game backwards, so that its table is full of
/// results from beyond the depth. Some searches are cut short.
fn forced_results_equal_minimax<G: Adversarial>(
    rules: &G::Rules,
    evaluator: impl Evaluator<G> + Copy,
    (seed, slots, depth): (u64, usize, u8),
) {
    let mut engine = Engine::with_table(evaluator, vec![Slot::EMPTY; slots]);
    for back in 0..6 {
        let game: G = near_the_end(rules, seed, back);
        let expected = minimax(&game, &evaluator, depth);
        for nodes in [seed % 200, u64::MAX] {
            let limits = Limits::new().depth(depth).nodes(nodes);
            let report = engine.analyze(&game, limits, |_| {}).unwrap();
            check_variation(&game, &report);
            let (exact_at, score) = match (report.score(), expected) {
                (Score::Win(plies) | Score::Loss(plies), _) => (plies as u8, report.score()),
                (_, Score::Win(plies) | Score::Loss(plies)) => {
                    assert!(plies > report.depth().into(), "missed {expected}: {report:?}");
                    assert_ne!(nodes, u64::MAX);
                    continue;
                }
                _ => continue,
            };
            assert_eq!(minimax(&game, &evaluator, exact_at), score);
            assert_eq!(move_score(&game, report.best_move(), &evaluator, exact_at), score);
        }
        engine.analyze(&game, Limits::new().depth(depth + 2), |_| {});
    }
}

fn table_size(rng: &mut Rng) -> usize {
    if rng.random() { rng.random_range(1..40) } else { 1 << 12 }
}

#[test]
fn newton_equals_minimax() {
    for_seeds(150, |rng| {
        let (seed, rows) = (rng.random(), rng.random_range(1..=8));
        let (back, depth) = (rng.random_range(0..10), rng.random_range(1..=4));
        let game: Newton = near_the_end(&Rules::new(rows).unwrap(), seed, back);
        equals_minimax(&game, Heuristic, depth);
    });
}

#[test]
fn extra_turns_equal_minimax() {
    for_seeds(150, |rng| {
        let (seed, back, depth) = (rng.random(), rng.random_range(0..14), rng.random_range(1..=8));
        equals_minimax(&near_the_end(&(), seed, back), Sowing::lead, depth);
    });
}

#[test]
fn newton_is_exact_with_any_table() {
    for_seeds(150, |rng| {
        let rows = rng.random_range(3..=8);
        let case = (rng.random(), table_size(rng), rng.random_range(1..=4));
        forced_results_equal_minimax::<Newton>(&Rules::new(rows).unwrap(), Heuristic, case);
    });
}

#[test]
fn extra_turns_are_exact_with_any_table() {
    for_seeds(150, |rng| {
        let case = (rng.random(), table_size(rng), rng.random_range(1..=8));
        forced_results_equal_minimax(&(), Sowing::lead, case);
    });
}

#[test]
fn a_game_that_ends_is_solved() {
    for_seeds(150, |rng| {
        let (seed, back, slots) = (rng.random(), rng.random_range(0..9_usize), table_size(rng));
        // The evaluator is misleading, and must leave no trace.
        let evaluator = |game: &TicTacToe| Estimate::new(game.0[1].map_or(-50, |_| 70));
        let mut engine = Engine::with_table(evaluator, vec![Slot::EMPTY; slots]);
        for back in [back / 2, back.min(6), 0] {
            let game = near_the_end(&(), seed, back);
            let report = engine.analyze(&game, Limits::new(), |_| {}).unwrap();
            assert!(report.is_solved() && report.depth() <= 9);
            assert_eq!(report.score(), minimax(&game, &evaluator, 9));
            assert_eq!(report.score(), move_score(&game, report.best_move(), &evaluator, 9));
        }
    });
}
