//! The Monte Carlo search of two-player games with nothing hidden.

use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};

use threeply::agent::{Agent, Match, Random};
use threeply::newton::Heuristic;
use threeply::search::mcts::{Mcts, MoveReport, Node, Solved};
use threeply::search::{Score, Strength, ThreePly};
use threeply::{Adversarial, ForPoints, Game, Limits, Newton, Outcome, Rng, Side, Status};

use crate::common::tic_tac_toe::TicTacToe;
use crate::games::othello::Othello;
use crate::graph::Graph;

fn nodes(count: u64) -> Limits {
    Limits::new().nodes(count)
}

fn sized<G: Adversarial>(count: usize) -> Mcts<G> {
    Mcts::with_nodes(vec![Node::EMPTY; count])
}

fn after<G: Game>(game: &G, mv: G::Move) -> G {
    let mut next = game.clone();
    assert!(next.play(mv).is_ok());
    next
}

/// Whether `winner` can force a win within `plies`.
fn wins_within(game: &Graph, winner: Side, plies: u16) -> bool {
    let size = game.winners().len();
    let vertices: Vec<_> = (0..size)
        .map(|at| {
            let mut vertex = game.clone();
            vertex.at = at;
            vertex
        })
        .collect();
    let mut won = vec![false; size];
    for _ in 0..=plies {
        let wins = |vertex: &Graph| {
            let mut next = vertex.legal_moves().map(|mv| won[after(vertex, mv).at]);
            match vertex.status() {
                Status::Over(outcome) => outcome.winner() == Some(winner),
                Status::Turn(mover) if mover == winner => next.any(|won| won),
                Status::Turn(_) => next.all(|won| won),
            }
        };
        won = vertices.iter().map(wins).collect();
    }
    won[game.at]
}

/// Checks a report against backward induction, and says whether it proves anything.
fn check(game: &Graph, report: MoveReport<usize>) -> bool {
    let (mover, next) = (game.status().turn().unwrap(), after(game, report.mv));
    match report.solved {
        Some(Solved::Win(plies)) => assert!(wins_within(&next, mover, plies - 1), "{game:?}"),
        Some(Solved::Loss(plies)) => {
            assert!(wins_within(&next, mover.opponent(), plies - 1), "{game:?}")
        }
        Some(Solved::Exact) => {
            assert_eq!((next.winners()[next.at], report.value), (None, 0.5), "{game:?}")
        }
        None => assert!((0.0..=1.0).contains(&report.value)),
    }
    report.solved.is_some()
}

/// Plays along random graphs, where turns need not alternate, the mover can lose and play can
/// repeat. The search is kept from move to move, and is often too small for its tree.
fn check_on_graphs(graphs: u64, threads: usize) {
    let mut proved = 0;
    for seed in 0..graphs {
        let rng = &mut Rng::new(seed);
        let mut game = Graph::start(&rng.pick(5..30).unwrap(), rng);
        let size = rng.pick([0, 1, 3, 8, 30, 200]).unwrap();
        let mut search = sized::<Graph>(size).threads(NonZeroUsize::new(threads).unwrap());
        for _ in 0..4 {
            let simulations = rng.pick([0, 1, 10, 60]).unwrap();
            let Some(report) = search.search(&game, nodes(simulations), rng) else {
                assert!(game.status().is_over());
                break;
            };
            assert!(report.simulations() <= simulations);
            proved += search
                .moves()
                .chain([report.best()])
                .filter(|&report| check(&game, report))
                .count();

            let mover = game.status().turn().unwrap();
            let wins = |mv| wins_within(&after(&game, mv), mover, 0);
            let loses = |mv| wins_within(&after(&game, mv), mover.opponent(), 1);
            assert_eq!(wins(report.best_move()), game.legal_moves().any(wins), "{game:?}");
            assert_eq!(loses(report.best_move()), game.legal_moves().all(loses), "{game:?}");
            game = after(&game, rng.pick([report.best_move(), 0]).unwrap());
        }
    }
    assert!(proved as u64 > graphs, "only {proved} proofs");
}

#[test]
fn proofs_agree_with_backward_induction_and_no_search_blunders() {
    check_on_graphs(400, 1);
}

#[test]
fn so_do_those_of_more_threads_than_cores() {
    check_on_graphs(150, 5);
}

#[test]
#[ignore = "takes a minute"]
fn so_do_many_thousands_more() {
    check_on_graphs(20_000, 1);
    check_on_graphs(10_000, 5);
}

#[test]
fn a_proved_win_is_played_out_within_its_distance() {
    let mut wins = 0;
    for seed in 0..400 {
        let rng = &mut Rng::new(seed);
        let (mut game, mut search) = (Graph::start(&20, rng), sized::<Graph>(4096));
        let Some(report) = search.search(&game, nodes(100), rng) else { continue };
        let (Some(Solved::Win(plies)), Some(winner)) = (report.best().solved, game.status().turn())
        else {
            continue;
        };
        for _ in 0..plies {
            let Some(mover) = game.status().turn() else { break };
            let mv = if mover == winner {
                search.search(&game, nodes(0), rng).unwrap().best_move()
            } else {
                Graph::random_move(&game, rng).unwrap()
            };
            game.play(mv).unwrap();
        }
        assert_eq!(game.status().outcome().and_then(Outcome::winner), Some(winner), "seed {seed}");
        wins += usize::from(plies > 2);
    }
    assert!(wins > 15);
}

#[test]
fn a_draw_is_better_than_a_loss_and_endless_play_ends() {
    let best = |graph: &str| {
        sized::<Graph>(64)
            .search(&graph.parse::<Graph>().unwrap(), nodes(50), &mut Rng::new(1))
            .unwrap()
            .best()
    };
    let draw = best("X:1,2 X:4 O:3 = X:5 O!");
    assert_eq!((draw.mv, draw.value, draw.solved), (1, 0.5, Some(Solved::Exact)));
    let endless = best("X:1,2 X:4 O:3 X:2 X:5 O!");
    assert_eq!((endless.mv, endless.value, endless.solved), (1, 0.5, None));
}

#[test]
fn without_limits_it_solves_a_small_game() {
    let game = TicTacToe::default();
    let report = Mcts::<TicTacToe>::new().search(
        &after(&after(&game, 4), 0),
        Limits::new(),
        &mut Rng::new(1),
    );
    assert_eq!(report.unwrap().best().solved, Some(Solved::Exact));
}

/// The discs that the mover ends with under best play.
fn best_discs(game: &Othello, side: Side) -> i32 {
    let ends = game.legal_moves().map(|mv| best_discs(&after(game, mv), side));
    match game.status().turn() {
        None => game.final_points(side).unwrap().get(),
        Some(mover) if mover == side => ends.max().unwrap(),
        Some(_) => ends.min().unwrap(),
    }
}

#[test]
fn played_for_points_it_finds_the_most_discs_in_an_ending() {
    for seed in 0..20 {
        let rng = &mut Rng::new(seed);
        let mut game = Othello::start(&(), rng);
        for _ in 0..55 {
            game.play(Othello::random_move(&game, rng).unwrap()).unwrap();
        }
        let side = game.status().turn().unwrap();
        let report =
            sized::<Othello>(4096).payoff(ForPoints).search(&game, nodes(2000), rng).unwrap();
        assert_eq!(
            best_discs(&after(&game, report.best_move()), side),
            best_discs(&game, side),
            "{game}"
        );
    }
}

#[test]
fn slices_add_up_to_one_search_and_a_seed_repeats_it() {
    let moves = |slices, each, seed| {
        let (mut search, rng) = (sized::<Newton>(2000), &mut Rng::new(seed));
        for _ in 0..slices {
            assert_eq!(
                search.search(&Newton::default(), nodes(each), rng).unwrap().simulations(),
                each
            );
        }
        search.moves().collect::<Vec<_>>()
    };
    let whole = moves(1, 3000, 1);
    assert_eq!(whole.iter().map(|report| report.visits).sum::<u64>(), 3000);
    assert_eq!(moves(500, 6, 1), whole);
    assert_ne!(moves(1, 3000, 2), whole);
}

#[test]
fn the_tree_is_kept_between_moves_until_it_is_cleared() {
    let (mut search, rng, mut game) =
        (sized::<Newton>(20_000), &mut Rng::new(1), Newton::default());
    for _ in 0..2 {
        game.play(search.search(&game, nodes(2000), rng).unwrap().best_move()).unwrap();
    }
    let mut kept = |search: &mut Mcts<Newton>| {
        search.search(&game, nodes(0), rng).unwrap();
        search.moves().map(|report| report.visits).sum::<u64>()
    };
    assert!(kept(&mut search) > 200);
    search.clear();
    assert_eq!(kept(&mut search), 0);
}

#[test]
fn every_limit_ends_a_search() {
    let (game, rng) = (Newton::default(), &mut Rng::new(1));
    let mut simulations =
        |limits: Limits| sized::<Newton>(500).search(&game, limits, rng).unwrap().simulations();
    assert_eq!(simulations(Limits::new().depth(2)), 2000);
    assert_eq!(simulations(Limits::new().depth(2).nodes(7)), 7);
    assert_eq!(simulations(Limits::new().time(std::time::Duration::ZERO)), 0);
    let cancelled = Limits::new().stop_when(|| true);
    let report = sized::<Newton>(64).search(&Newton::default(), cancelled, &mut Rng::new(1));
    assert_eq!(report.unwrap().simulations(), 0);
}

#[test]
fn a_panic_on_another_thread_reaches_the_caller() {
    let caller = std::thread::current().id();
    let policy = |game: &Newton, rng: &mut Rng| {
        assert_eq!(std::thread::current().id(), caller);
        Newton::random_move(game, rng)
    };
    let mut search = sized::<Newton>(500).playouts(policy).threads(NonZeroUsize::new(2).unwrap());
    let search =
        AssertUnwindSafe(|| search.search(&Newton::default(), Limits::new(), &mut Rng::new(1)));
    assert!(catch_unwind(search).is_err());
}

#[test]
fn an_evaluator_makes_it_stronger() {
    let mut informed = sized(4096).evaluator(Heuristic).into_agent(nodes(100));
    let series = Match::<Newton>::new(Default::default()).rounds(20);
    let report = series.run(&mut informed, &mut sized(4096).into_agent(nodes(100))).unwrap();
    assert!(*report.confidence_interval().start() > 0.5, "{report}");
}

#[test]
fn the_lowest_strength_misses_threats_but_takes_every_win() {
    let (rng, mut beginner) = (&mut Rng::new(1), sized::<Newton>(500).at_strength(Strength::MIN));
    let (mut wins, mut blunders) = (0, 0);
    for _ in 0..30 {
        let mut game = Newton::default();
        while let Some(mv) = beginner.choose(&game, rng) {
            let scores: Vec<_> = ThreePly::new(Heuristic).score_moves(&game).collect();
            let (best, chosen) = (
                scores.iter().map(|pair| pair.1).max().unwrap(),
                scores.iter().find(|pair| pair.0 == mv).unwrap().1,
            );
            assert_eq!(chosen == Score::Win(1), best == Score::Win(1));
            wins += usize::from(best == Score::Win(1));
            blunders += usize::from(chosen == Score::Loss(2) && best > chosen);
            game.play(Agent::<Newton>::choose(&mut Random, &game, rng).unwrap()).unwrap();
        }
    }
    assert!(wins > 30 && blunders > 5, "{wins} wins, {blunders} blunders");
}

/// Some points for X at each end of a graph, and their opposite for O.
fn graph_points(end: &Graph, side: Side) -> f32 {
    (end.at * 7 % 11) as f32 * if side == Side::X { 1.0 } else { -1.0 }
}

/// What best play pays `side`, if every line ends within `plies`.
fn best_points(game: &Graph, side: Side, plies: u32) -> Option<f32> {
    let Some(mover) = game.status().turn() else { return Some(graph_points(game, side)) };
    let ends =
        game.legal_moves().map(|mv| best_points(&after(game, mv), side, plies.checked_sub(1)?));
    let ends = ends.collect::<Option<Vec<_>>>()?.into_iter();
    ends.reduce(if mover == side { f32::max } else { f32::min })
}

/// The memory is so small that solved nodes keep losing their children.
fn check_exact_points(graphs: u64) {
    let mut exact = 0;
    for seed in 0..graphs {
        let rng = &mut Rng::new(seed);
        // Every edge leads onward, so that whole subtrees can be solved.
        let size = rng.pick(8..24).unwrap();
        let mut vertex = |at: usize| {
            let edges = [(); 3].map(|()| rng.pick(at + 1..size).map(|to| to.to_string()));
            match edges.into_iter().collect::<Option<Vec<_>>>().filter(|_| at + 4 < size) {
                Some(edges) => format!("{}:{}", rng.pick(Side::ALL).unwrap(), edges.join(",")),
                None => "=".into(),
            }
        };
        let game: Graph = (0..size).map(&mut vertex).collect::<Vec<_>>().join(" ").parse().unwrap();
        let mut search = sized::<Graph>(rng.pick([12, 20, 40]).unwrap()).payoff(graph_points);
        search.search(&game, nodes(150), rng).unwrap();
        for report in search.moves().filter(|report| report.solved.is_some()) {
            let best = best_points(&after(&game, report.mv), game.status().turn().unwrap(), 30);
            assert_eq!(Some(report.value), best, "{game:?}");
            exact += 1;
        }
    }
    assert!(exact > graphs, "only {exact} exact values");
}

#[test]
fn exact_points_agree_with_backward_induction() {
    check_exact_points(500);
}

#[test]
#[ignore = "takes a minute"]
fn so_do_those_of_many_thousands_more() {
    check_exact_points(200_000);
}
