//! The unpruned three-ply search.

use std::collections::HashSet;

use rand::RngExt;
use threeply::newton::{Heuristic, Rules};
use threeply::search::{Estimate, Evaluator, ThreePly};
use threeply::{Adversarial, Newton, Rng};

use crate::common::seeded::for_seeds;
use crate::common::sowing::Sowing;
use crate::common::tic_tac_toe::TicTacToe;
use crate::plain::{after, move_score, near_the_end, newton, tactics};

/// How many sequences of one to `plies` moves there are.
fn sequences<G: Adversarial>(game: &G, plies: u8) -> u64 {
    match plies {
        0 => 0,
        _ => game.legal_moves().map(|mv| 1 + sequences(&after(game, mv), plies - 1)).sum(),
    }
}

fn agrees_with_minimax<G: Adversarial>(game: &G, evaluator: impl Evaluator<G> + Copy, seed: u64) {
    let search = ThreePly::new(evaluator);
    let expected: Vec<_> =
        game.legal_moves().map(|mv| (mv, move_score(game, mv, &evaluator, 3))).collect();
    assert_eq!(search.score_moves(game).collect::<Vec<_>>(), expected);
    let choice = search.choose(game, &mut Rng::new(seed)).unwrap();
    assert!(expected.contains(&(choice.best_move(), choice.score())));
    assert!(expected.iter().all(|&(_, score)| score <= choice.score()));
    assert_eq!(choice.sequences(), sequences(game, 3));
}

#[test]
fn newton_agrees_with_minimax() {
    for_seeds(300, |rng| {
        let (seed, rows, back) = (rng.random(), rng.random_range(1..=8), rng.random_range(0..12));
        let game: Newton = near_the_end(&Rules::new(rows).unwrap(), seed, back);
        agrees_with_minimax(&game, Heuristic, seed);
    });
}

#[test]
fn extra_turns_agree_with_minimax() {
    for_seeds(300, |rng| {
        let (seed, back) = (rng.random(), rng.random_range(0..12));
        agrees_with_minimax(&near_the_end(&(), seed, back), Sowing::lead, seed);
    });
}

#[test]
fn the_empty_board_has_1110_sequences_and_1000_evaluations() {
    let evaluations = std::cell::Cell::new(0);
    let counting = |game: &Newton| {
        evaluations.set(evaluations.get() + 1);
        Heuristic.evaluate(game)
    };
    let choice = ThreePly::new(counting).choose(&Newton::default(), &mut Rng::new(0)).unwrap();
    assert_eq!((choice.sequences(), evaluations.get()), (1110, 1000));
}

#[test]
fn tactics_of_up_to_three_plies_are_found() {
    let short: Vec<_> = tactics().into_iter().filter(|tactic| tactic.plies <= 3).collect();
    assert_eq!(short.len(), 60);
    for (seed, tactic) in (0..).zip(short) {
        let choice = ThreePly::new(Heuristic).choose(&tactic.game, &mut Rng::new(seed)).unwrap();
        assert_eq!(choice.score(), tactic.score, "{}", tactic.game);
        assert!(tactic.best.contains(&choice.best_move()), "{}", tactic.game);
    }
}

#[test]
fn the_seed_breaks_ties() {
    let search = ThreePly::new(|_: &Newton| Estimate::new(0));
    let pick = |seed| search.choose(&Newton::default(), &mut Rng::new(seed)).unwrap().best_move();
    assert_eq!((0..100).map(pick).collect::<HashSet<_>>().len(), 10);
    assert!((0..20).all(|seed| pick(seed) == pick(seed)));
}

#[test]
fn a_finished_game_has_no_choice() {
    let (search, game) = (ThreePly::new(Heuristic), newton("1 3 1 4 1 4 1 2 1"));
    assert_eq!(search.choose(&game, &mut Rng::new(0)), None);
    assert_eq!(search.score_moves(&game).count(), 0);
}

#[test]
fn tic_tac_toe_has_255_168_games() {
    fn games(game: &TicTacToe) -> u32 {
        game.legal_moves().map(|mv| games(&after(game, mv))).sum::<u32>().max(1)
    }
    assert_eq!(games(&TicTacToe::default()), 255_168);
}

#[test]
fn as_a_search_it_keeps_any_node_limit_and_still_takes_a_win() {
    use threeply::search::{Limits, Search};

    for nodes in [0, 1, 500] {
        let limits = Limits::new().nodes(nodes);
        let decision =
            ThreePly::new(Heuristic).decide(&newton("5 3 5 4 5 4 5 2"), limits, &mut Rng::new(1));
        let decision = decision.unwrap();
        assert_eq!(
            (decision.mv.to_string(), decision.value, decision.nodes),
            ("5".into(), 1.0, nodes)
        );
    }
}
