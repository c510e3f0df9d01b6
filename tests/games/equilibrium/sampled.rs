//! The sampled method, judged by the exact best response.

use std::cell::Cell;

use threeply::equilibrium::Solver;
use threeply::{Limits, Rng, agent::Agent};

use super::bluffs::kuhn::{Card, Kuhn, Move, View};
use super::bluffs::leduc::Leduc;
use super::run;
use super::signals::{Quirk, Rules, Signals};

#[test]
fn sampling_tends_to_an_equilibrium_even_if_views_forget() {
    for quirk in [Quirk::None, Quirk::Forgets] {
        let mut solver = Solver::<Signals>::new(Rules::with(quirk)).sampled();
        let strategy = run(&mut solver, 10_000);
        let bounds = solver.measure(&strategy, Limits::new()).unwrap();
        assert!(bounds.exploitability() < 0.03, "{bounds:?}");
    }
    let mut solver = Solver::<Leduc>::new(()).sampled();
    let strategy = run(&mut solver, 20_000);
    assert!(solver.measure(&strategy, Limits::new()).unwrap().exploitability() < 0.25);
}

#[test]
fn a_coarse_view_is_measured_in_the_whole_game() {
    let mut solver = Solver::<Kuhn>::new(()).coarse_view(|view, ()| view.moves.len() as u64);
    let (strategy, mut shown) = (run(&mut solver, 2000), Vec::new());
    let bounds = solver.for_each_view(&strategy, Limits::new(), |view, row| {
        shown.extend(view.moves.is_empty().then(|| row.to_vec()));
    });
    assert_eq!(shown, vec![shown[0].clone(); 3], "the three cards open alike");
    assert!(strategy.bounds().is_none() && bounds.unwrap().exploitability() > 0.2);
}

#[test]
fn a_full_table_says_so_and_grows_no_more() {
    let mut last = None;
    let mut solver = Solver::<Leduc>::new(()).sampled().max_bytes(20_000);
    solver.solve(Limits::new().nodes(1000), |progress| last = Some(progress)).unwrap();
    let last = last.unwrap();
    assert!(last.is_full() && (100..20_000 / 72).contains(&last.views()), "{last:?}");
    assert_eq!((last.iterations(), last.share_done()), (1000, 1.0));
}

#[test]
fn a_view_that_was_never_met_gets_a_sensible_move() {
    let mut strategy = run(&mut Solver::<Kuhn>::new(()).sampled(), 0);
    for (card, answer) in [(Card::Jack, Move::Fold), (Card::King, Move::Call)] {
        let view = View { card, moves: vec![Move::Bet] };
        assert!(strategy.probabilities(&view).is_none());
        assert_eq!(strategy.choose(&view, &mut Rng::new(0)), Some(answer));
    }
    let over = View { card: Card::King, moves: vec![Move::Bet, Move::Call] };
    assert_eq!(strategy.choose(&over, &mut Rng::new(0)), None);
}

#[test]
fn a_seed_repeats_a_run() {
    let bytes =
        |seed| run(&mut Solver::<Kuhn>::new(()).sampled().seed(seed), 100).as_bytes().to_vec();
    assert_eq!(bytes(1), bytes(1));
    assert_ne!(bytes(1), bytes(2));
}

#[test]
fn a_check_stops_either_method() {
    for mut solver in [Solver::<Kuhn>::new(()), Solver::new(()).sampled()] {
        let has_begun = Cell::new(false);
        let limits = Limits::new().stop_when(|| has_begun.get());
        let strategy = solver.solve(limits, |progress| has_begun.set(progress.iterations() > 0));
        assert!(strategy.unwrap().iterations() > 0);
    }
}
