//! Strategies and checkpoints as bytes.

use threeply::Limits;
use threeply::equilibrium::{Solver, Strategy, StrategyError};

use super::bluffs::{kuhn::Kuhn, leduc::Leduc};
use super::signals::{Quirk, Rules, Signals, View};
use super::{assert_near, run};

const KUHN: &[u8] = include_bytes!("../../fixtures/kuhn-v1.strategy");
/// Of a game that forgets, picks its deal and rolls dice, with views named by [`packed`].
const CHECKPOINT: &[u8] = include_bytes!("../../fixtures/signals-v1.strategy");
const FORGETFUL: Rules = Rules::with(Quirk::Forgets);

fn packed(view: &View, (): &()) -> u64 {
    view.own
        .iter()
        .chain([&view.heard, &view.plies])
        .fold(1, |name, &digit| 4 * name + u64::from(digit))
}

#[test]
fn version_1_still_opens_and_means_the_same() {
    let kuhn = Strategy::<Kuhn>::new(KUHN, &()).unwrap();
    let measured = Solver::<Kuhn>::new(()).measure(&kuhn, Limits::new()).unwrap();
    assert_eq!(Some(measured), kuhn.bounds());
    assert_near(measured.value(), -1.0 / 18.0, 1e-6);

    let checkpoint = Strategy::<Signals>::with_coarse_view(CHECKPOINT, &FORGETFUL, packed).unwrap();
    let mut solver = Solver::<Signals>::new(FORGETFUL).resume(&checkpoint).unwrap();
    assert_eq!(solver.measure(&checkpoint, Limits::new()).ok(), checkpoint.bounds());
    assert_eq!(run(&mut solver, 0).bounds(), checkpoint.bounds());
    assert_eq!(run(&mut solver, 1).iterations(), 11);
}

#[test]
fn a_run_goes_on_as_if_it_had_never_stopped() {
    let solvers: [fn() -> Solver<Signals>; 3] = [
        || Solver::new(FORGETFUL),
        || Solver::new(FORGETFUL).sampled().seed(5),
        || Solver::new(FORGETFUL).coarse_view(|view: &View, ()| view.plies.into()),
    ];
    for solver in solvers {
        let (whole, mut halted) = (run(&mut solver(), 50), solver());
        run(&mut halted, 20);
        let mut resumed = solver().resume(&halted.checkpoint().unwrap()).unwrap();
        assert_eq!(run(&mut halted, 30).as_bytes(), whole.as_bytes());
        assert_eq!(run(&mut resumed, 30).as_bytes(), whole.as_bytes());
        assert_eq!(solver().resume(&whole).unwrap_err(), StrategyError::NotACheckpoint);
    }
}

#[test]
fn a_strategy_is_refused_for_another_game_other_rules_or_another_view() {
    assert_eq!(Strategy::<Leduc>::new(KUHN, &()).unwrap_err(), StrategyError::OtherGame);
    let open = |rules, coarse| Strategy::<Signals>::with_coarse_view(CHECKPOINT, &rules, coarse);
    assert_eq!(
        open(Rules { seed: 13, ..FORGETFUL }, packed).unwrap_err(),
        StrategyError::OtherGame
    );
    assert_eq!(
        open(FORGETFUL, |view, ()| packed(view, &()) + 1).unwrap_err(),
        StrategyError::OtherGame
    );
    assert_eq!(
        Strategy::<Signals>::new(CHECKPOINT, &FORGETFUL).unwrap_err(),
        StrategyError::OtherView
    );

    let other_rules = Solver::<Signals>::new(Rules::with(Quirk::None));
    assert_eq!(
        other_rules.resume(&open(FORGETFUL, packed).unwrap()).unwrap_err(),
        StrategyError::OtherGame
    );
}

#[test]
fn every_change_to_the_bytes_is_refused() {
    let open = |bytes: &[u8]| Strategy::<Kuhn, _>::new(bytes, &()).unwrap_err();
    for place in 0..KUHN.len() {
        let mut bytes = KUHN.to_vec();
        bytes[place] ^= 2;
        let cause = match place {
            ..17 => StrategyError::NotAStrategy,
            17 => StrategyError::Version(3),
            18 => StrategyError::Version(513),
            _ => StrategyError::Damaged,
        };
        assert_eq!(open(&bytes), cause);
        assert_eq!(open(&KUHN[..place]), if place < 17 { cause } else { StrategyError::Damaged });
    }
    assert_eq!(open(&[KUHN, &[0]].concat()), StrategyError::Damaged);
}
