//! Games that cannot be solved exactly get a cause or sampling, and never a figure.

use std::time::Duration;

use threeply::equilibrium::{SolveError, Solver};
use threeply::{Limits, Rng};

use super::bluffs::leduc::Leduc;
use super::run;
use super::signals::{Quirk, Rules, Signals, View};

fn solver(quirk: Quirk) -> Solver<Signals> {
    Solver::new(Rules::with(quirk))
}

fn refusal<G: threeply::Simulate>(mut solver: Solver<G>) -> SolveError {
    solver.solve(Limits::new().nodes(100), |_| {}).unwrap_err()
}

#[test]
fn chances_that_cannot_be_listed_are_refused_or_sampled() {
    for (quirk, cause) in [
        (Quirk::DrawsRawBits, SolveError::OpaqueChance),
        (Quirk::RollsACopy, SolveError::OpaqueChance),
        (Quirk::RollsInTheView, SolveError::OpaqueChance),
        (Quirk::DrawsUntilSuited, SolveError::TooLarge),
        (Quirk::ShufflesAWholeDeck, SolveError::TooLarge),
    ] {
        assert_eq!(refusal(solver(quirk).target(0.1)), cause, "{quirk:?}");
        assert_eq!(solver(quirk).measure_weights(|_, _| 1.0, Limits::new()), Err(cause));
        assert_eq!(run(&mut solver(quirk), 10).bounds(), None);
    }
}

#[test]
fn a_game_of_the_wrong_kind_is_refused_by_both_methods() {
    for (quirk, cause) in [
        (Quirk::PaysBoth, SolveError::NotZeroSum),
        (Quirk::IsOneTeam, SolveError::NotTwoPlayers),
        (Quirk::HidesTheTurn, SolveError::SharedView),
        (Quirk::ListsNothing, SolveError::NoMoves),
        (Quirk::ListsTooMuch, SolveError::IllegalMove),
    ] {
        assert_eq!(refusal(solver(quirk)), cause);
        assert_eq!(refusal(solver(quirk).sampled()), cause);
    }
    assert_eq!(refusal(solver(Quirk::NeverEnds).target(0.1)), SolveError::TooLong(256));
    assert_eq!(refusal(solver(Quirk::NeverEnds)), SolveError::TooLong(1000));
}

#[test]
fn a_tree_must_fit_in_the_memory_and_the_time() {
    let small = || Solver::<Leduc>::new(()).max_bytes(100_000);
    assert_eq!(refusal(small().target(0.1)), SolveError::TooLarge);
    assert_eq!(run(&mut small(), 10).bounds(), None);

    let mut solver = Solver::<Leduc>::new(());
    assert_eq!(
        solver.solve(Limits::new().time(Duration::ZERO), |_| {}).unwrap_err(),
        SolveError::Stopped
    );
    assert!(solver.checkpoint().is_none());
    assert!(run(&mut solver, 0).bounds().unwrap().exploitability() > 2.37);
}

#[test]
fn settings_that_cannot_be_met_are_refused() {
    for target in [0.0, -1.0, f64::NAN] {
        assert_eq!(refusal(solver(Quirk::None).target(target)), SolveError::Target);
    }
    let merging = solver(Quirk::None).coarse_view(|view, ()| view.plies.into());
    assert_eq!(refusal(merging.target(0.1)), SolveError::CoarseView);

    let mut begun = solver(Quirk::None).sampled();
    run(&mut begun, 1);
    assert_eq!(refusal(begun.target(0.1)), SolveError::OtherMethod);
}

#[test]
fn a_player_with_no_legal_move_is_not_measured() {
    let solver = solver(Quirk::None);
    for weight in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        assert_eq!(
            solver.measure_weights(|_, _| weight, Limits::new()),
            Err(SolveError::BadPlayer)
        );
    }
    for mv in [None, Some(9)] {
        let measured = solver.measure_agent(
            &mut |_: &View, _: &mut Rng| mv,
            1.try_into().unwrap(),
            Limits::new(),
        );
        assert_eq!(measured, Err(SolveError::BadPlayer));
    }
}
