//! The prover against working backwards from the ends of games.

use std::time::Duration;

use threeply::newton::Guide;
use threeply::search::Estimate;
use threeply::solver::{MemoryError, Prover, Verdict};
use threeply::{Game, Limits, Newton, Rng};

use crate::common::tic_tac_toe::TicTacToe;
use crate::graph::Graph;
use crate::{WIN_IN_17, position, prove};

#[test]
fn random_graphs_are_decided_rightly_whatever_the_evaluator_says() {
    let mut verdicts = std::collections::HashSet::new();
    for seed in 0..300 {
        let mut graph = Graph::start(&[8, 40, 200][seed % 3], &mut Rng::new(seed as u64));
        let winners = graph.winners();
        let spread = [0, 1, 300][seed / 3 % 3];
        let opinion = |game: &Graph| Estimate::new(spread * (game.at as i32 * 7919 % 201 - 100));
        let mut prover = Prover::new(opinion, 256 << 10).unwrap();
        for (at, &winner) in winners.iter().enumerate() {
            graph.at = at;
            let Some(mover) = graph.status().turn() else { continue };
            let verdict = prove(&mut prover, &graph, 1_000_000).verdict();
            let expected = winner.map_or("draw", |side| if side == mover { "win" } else { "loss" });
            assert_eq!(verdict.to_string(), expected, "seed {seed}, vertex {at}");
            let mut next = graph.clone();
            next.play(verdict.best_move().unwrap()).unwrap();
            assert_eq!(winners[next.at], winner, "seed {seed}, vertex {at}");

            let proof = prover.export(&graph).ok();
            assert_eq!(proof.as_ref().map(|proof| proof.winner()), winner, "seed {seed}");
            assert!(proof.is_none_or(|proof| proof.check().is_ok()));
            verdicts.insert(expected);
        }
    }
    assert_eq!(verdicts.len(), 3);
}

#[test]
fn tic_tac_toe_is_a_draw() {
    let game = TicTacToe::start(&(), &mut Rng::new(0));
    let mut prover = Prover::new(|_: &TicTacToe| Estimate::new(0), 1 << 20).unwrap();
    assert!(matches!(prove(&mut prover, &game, 100_000).verdict(), Verdict::Draw(_)));
}

#[test]
fn a_budget_is_kept_and_a_later_call_goes_on() {
    let game = position(5, WIN_IN_17);
    let mut prover = Prover::new(Guide, 4 << 20).unwrap();
    for nodes in [0, 1, 2, 50] {
        let report = prove(&mut prover, &game, nodes);
        assert_eq!((report.verdict(), report.nodes()), (Verdict::Unknown, nodes));
    }
    let mut slices = (0..10_000).map(|_| prove(&mut prover, &game, 100).verdict());
    assert!(matches!(slices.find(|&verdict| verdict != Verdict::Unknown), Some(Verdict::Win(_))));
}

#[test]
fn progress_is_reported() {
    let (mut seen, limits) = (Vec::new(), Limits::new().nodes(9000));
    let mut prover = Prover::new(Guide, 1 << 20).unwrap();
    prover.prove_within(&Newton::default(), limits, |progress| seen.push(progress.nodes));
    assert_eq!(seen, [4096, 8192]);
}

#[test]
fn impossible_requests_are_refused() {
    let memory = |bytes| Prover::<Newton, _>::new(Guide, bytes).err();
    assert_eq!(memory(0), Some(MemoryError::TooLittle));
    assert_eq!(memory(usize::MAX), Some(MemoryError::Unavailable));
    let over = position(8, "1 2 1 2 1 2 1 2 1");
    assert_eq!(
        Prover::new(Guide, 1 << 20).unwrap().prove_within(&over, Limits::new(), |_| {}),
        None
    );
}

#[test]
fn a_checkpoint_carries_the_work_over_unless_it_is_damaged_or_foreign() {
    let game = position(5, WIN_IN_17);
    let mut first = Prover::new(Guide, 4 << 20).unwrap();
    let verdict = prove(&mut first, &game, u64::MAX).verdict();
    let mut second = Prover::new(Guide, 9 << 20).unwrap();
    first.checkpoint().for_each(|block| second.restore(&block).unwrap());
    let report = prove(&mut second, &game, u64::MAX);
    assert_eq!((report.verdict(), report.nodes()), (verdict, 1));

    let mut block = first.checkpoint().next().unwrap();
    assert!(
        Prover::<TicTacToe, _>::new(|_: &TicTacToe| Estimate::new(0), 1 << 20)
            .unwrap()
            .restore(&block)
            .is_err()
    );
    block[9] ^= 1;
    assert!(second.restore(&block).is_err());
}

#[test]
fn a_checkpoint_of_the_first_release_still_holds_its_whole_proof() {
    let (game, mut prover) = (position(5, WIN_IN_17), Prover::new(Guide, 1 << 20).unwrap());
    for block in include_bytes!("../fixtures/newton-v1.checkpoint").chunks(4096) {
        prover.restore(block.try_into().unwrap()).unwrap();
    }
    assert!(prover.export(&game).unwrap().check().unwrap() > 100);
    assert_eq!(prove(&mut prover, &game, u64::MAX).nodes(), 1);
}

#[test]
fn every_kind_of_limit_stops_the_prover() {
    let mut prover = Prover::new(Guide, 1 << 20).unwrap();
    let mut nodes = |limits: Limits| {
        let report = prover.prove_within(&Newton::default(), limits, |_| {}).unwrap();
        assert_eq!(report.verdict(), Verdict::Unknown);
        report.nodes()
    };
    assert_eq!(nodes(Limits::new().nodes(77)), 77);
    let cancelled = Limits::new().stop_when(|| true);
    let report =
        Prover::new(Guide, 1 << 20).unwrap().prove_within(&Newton::default(), cancelled, |_| {});
    assert_eq!(report.unwrap().nodes(), 0);
    assert_eq!(nodes(Limits::new().time(Duration::ZERO)), 0);
    nodes(Limits::new().time(Duration::from_millis(1)));
}

#[test]
fn a_line_too_long_for_the_memory_is_unknown() {
    let corridor: String = (1..=5000).map(|next| format!("X:{next} ")).collect();
    let game: Graph = (corridor + "X!").parse().unwrap();
    let verdict = |bytes| {
        let mut prover = Prover::new(|_: &Graph| Estimate::new(0), bytes).unwrap();
        let report = prove(&mut prover, &game, 5_000_000);
        assert!(report.nodes() < 5_000_000);
        report.verdict()
    };
    assert_eq!((verdict(256 << 10), verdict(32 << 20)), (Verdict::Unknown, Verdict::Win(0)));
}
