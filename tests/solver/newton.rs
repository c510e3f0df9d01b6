//! The prover and its guide against exact results.

use threeply::Game;
use threeply::newton::Guide;
use threeply::search::Evaluator;
use threeply::solver::{Prover, Verdict};

use crate::common::cases;
use crate::{position, prove};

/// Proves every listed position from an empty table, and returns the share of wins and losses decided.
fn share_decided(nodes: u64, memory: usize) -> f64 {
    let mut prover = Prover::new(Guide, memory).unwrap();
    let (mut decisive, mut decided) = (0, 0);
    for case in cases::read("newton-exact.tsv") {
        prover.clear();
        let verdict =
            prove(&mut prover, &position(case.parse("rows"), &case["moves"]), nodes).verdict();
        assert!(verdict == Verdict::Unknown || verdict.to_string() == case["result"], "{case:?}");
        if &case["result"] != "draw" {
            decisive += 1;
            decided += u32::from(verdict != Verdict::Unknown);
        }
    }
    f64::from(decided) / f64::from(decisive)
}

#[test]
fn no_exact_result_is_contradicted() {
    assert!(share_decided(1000, 256 << 10) > 0.2);
}

#[test]
fn forced_wins_on_eight_rows_are_proved_and_checked() {
    let mut prover = Prover::new(Guide, 16 << 20).unwrap();
    for case in cases::read("newton-tactics.tsv") {
        let game = position(8, &case["moves"]);
        assert_eq!(
            prove(&mut prover, &game, 1_000_000).verdict().to_string(),
            case["result"],
            "{case:?}"
        );
        let proof = prover.export(&game).unwrap();
        assert_eq!(Some(proof.winner()) == game.status().turn(), &case["result"] == "win");
        proof.check().unwrap();
    }
}

#[test]
fn low_boards_are_drawn() {
    for rows in 1..=3 {
        let verdict =
            prove(&mut Prover::new(Guide, 32 << 20).unwrap(), &position(rows, ""), 5_000_000)
                .verdict();
        assert!(matches!(verdict, Verdict::Draw(_)), "{rows} rows: {verdict}");
    }
}

#[test]
fn the_guide_mostly_names_the_winner_on_every_board() {
    let (exact, tactics) = (cases::read("newton-exact.tsv"), cases::read("newton-tactics.tsv"));
    for rows in 4..=8 {
        let listed = exact
            .iter()
            .filter(|case| case.parse::<u8>("rows") == rows && &case["result"] != "draw");
        // Short tactics that fit on seven rows nearly always mean the same there.
        let cases = listed.chain(tactics.iter().filter(|_| rows >= 7));
        let rules = threeply::newton::Rules::new(rows).unwrap();
        let games = cases.filter_map(|case| {
            Some((threeply::Newton::from_moves(rules, &case["moves"]).ok()?, &case["result"]))
        });
        let right: Vec<_> = games
            .filter(|(game, _)| threeply::Adversarial::winning_move(game).is_none())
            .map(|(game, result)| (Guide.evaluate(&game).get() > 0) == (result == "win"))
            .collect();
        let share = right.iter().filter(|&&right| right).count() as f64 / right.len() as f64;
        assert!(share > 0.85, "{rows} rows: {share}");
    }
}
