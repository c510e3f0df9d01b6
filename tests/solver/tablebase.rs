//! The tablebase against the plainest backward induction, and against exact results.

use threeply::agent::play;
use threeply::newton::Rules;
use threeply::solver::{ExportError, Tablebase, TablebaseError, Verdict};
use threeply::{Adversarial, Game, Limits, Newton, Outcome, Rng, Side, Status};

use crate::common::cases;
use crate::graph::Graph;
use crate::position;

fn table<G: Adversarial>(start: &G) -> Tablebase<G> {
    Tablebase::new(start, 64 << 20, Limits::new()).unwrap()
}

fn vertex(graph: &Graph, at: usize) -> Graph {
    let mut game = graph.clone();
    game.at = at;
    game
}

fn after<G: Game>(game: &G, mv: G::Move) -> G {
    let mut next = game.clone();
    assert!(next.play(mv).is_ok());
    next
}

/// Each vertex's winner and distance. Round `n` finds those that are won within `n` plies.
fn wins(graph: &Graph, size: usize) -> Vec<Option<(Side, u32)>> {
    let winner = |at| vertex(graph, at).status().outcome().and_then(Outcome::winner);
    let mut wins: Vec<_> = (0..size).map(|at| winner(at).map(|side| (side, 0))).collect();
    for round in 1.. {
        let earlier = wins.clone();
        for (at, win) in wins.iter_mut().enumerate().filter(|(_, win)| win.is_none()) {
            let game = vertex(graph, at);
            let Status::Turn(mover) = game.status() else { continue };
            let winners = || game.legal_moves().map(|mv| Some(earlier[after(&game, mv).at]?.0));
            if winners().any(|winner| winner == Some(mover)) {
                *win = Some((mover, round));
            } else if winners().all(|winner| winner == Some(mover.opponent())) {
                *win = Some((mover.opponent(), round));
            }
        }
        if wins == earlier {
            break;
        }
    }
    wins
}

#[test]
fn random_graphs_get_the_right_results_distances_and_moves() {
    let mut seen = [0; 3];
    for seed in 0..900 {
        let size = [8, 40, 200][seed % 3];
        let graph = Graph::start(&size, &mut Rng::new(seed as u64));
        let (table, wins) = (table(&graph), wins(&graph, size));
        let mut reached = vec![0];
        for index in 0.. {
            let Some(&at) = reached.get(index) else { break };
            let game = vertex(&graph, at);
            let Status::Turn(mover) = game.status() else { continue };
            let kind = wins[at].map_or(0, |(winner, _)| if winner == mover { 1 } else { 2 });
            seen[kind] += 1;
            assert_eq!(
                table.verdict(&game).to_string(),
                ["draw", "win", "loss"][kind],
                "seed {seed}"
            );
            assert_eq!(table.plies(&game), wins[at].map(|(_, plies)| plies), "seed {seed}");
            let next_win = wins[at].map(|(winner, plies)| (winner, plies - 1));
            let best = game.legal_moves().filter(|&mv| wins[after(&game, mv).at] == next_win);
            assert!(table.best_moves(&game).eq(best), "seed {seed}, vertex {at}");
            for next in game.legal_moves().map(|mv| after(&game, mv).at) {
                if !reached.contains(&next) {
                    reached.push(next);
                }
            }
        }
        let unfinished = reached.iter().filter(|&&at| vertex(&graph, at).status().turn().is_some());
        assert_eq!(table.positions(), unfinished.count());
    }
    assert!(seen.iter().all(|&count| count > 1000), "{seen:?}");
}

#[test]
fn four_rows_are_a_draw_and_match_the_exact_results() {
    let table = table(&position(4, ""));
    assert!(matches!(table.verdict(&position(4, "")), Verdict::Draw(_)));
    assert_eq!(table.positions(), 556_320);
    for case in cases::read("newton-exact.tsv").iter().filter(|case| &case["rows"] == "4") {
        let mut game = position(4, &case["moves"]);
        assert_eq!(table.verdict(&game).to_string(), case["result"], "{case:?}");
        assert_eq!(table.plies(&game), case["plies"].parse().ok(), "{case:?}");
        let Some(plies) = table.plies(&game).filter(|&plies| plies < 20) else { continue };
        let proof = table.export(&game).unwrap();
        proof.check().unwrap();

        let seats = &mut [(Side::X, &mut &table as _), (Side::O, &mut &table as _)];
        play(&mut game, seats, plies - 1, &mut Rng::new(1)).unwrap();
        assert_eq!(table.plies(&game), Some(1), "both sides keep to the distance");
    }
    assert_eq!(table.export(&position(4, "")), Err(ExportError::NotProved));
    assert_eq!(table.verdict(&position(5, "")), Verdict::Unknown);
}

#[test]
fn a_line_of_any_length_needs_no_stack() {
    let corridor: String = (1..=100_000).map(|next| format!("X:0,{next} ")).collect();
    let game: Graph = (corridor + "X!").parse().unwrap();
    assert_eq!(table(&game).plies(&game), Some(100_000));
}

#[test]
fn a_game_that_does_not_fit_is_refused() {
    let error = |rows, bytes, limits: Limits| {
        Tablebase::new(&Newton::new(Rules::new(rows).unwrap()), bytes, limits).err()
    };
    assert_eq!(error(3, 0, Limits::new()), Some(TablebaseError::TooLarge));
    assert_eq!(error(3, 200 << 10, Limits::new()), Some(TablebaseError::TooLarge));
    assert_eq!(error(3, 600 << 10, Limits::new()), None);
    assert_eq!(error(3, usize::MAX, Limits::new().nodes(1000)), Some(TablebaseError::Stopped));
    // A million positions would fit, and it knows after a tenth as many that there are more.
    assert_eq!(error(8, 16 << 20, Limits::new().nodes(100_000)), Some(TablebaseError::TooLarge));
}
