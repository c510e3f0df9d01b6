//! The exact method and the best response, against known figures and brute force.

use std::num::NonZeroU32;

use rand::RngExt;
use threeply::agent::{Agent, Random};
use threeply::conformance::Conformance;
use threeply::equilibrium::{Bounds, Measurement, Solver};
use threeply::{Limits, Rng, Side, Simulate};

use super::bluffs::{goofspiel::Goofspiel, kuhn::Kuhn, leduc::Leduc, liars_dice::LiarsDice};
use super::plain::Plain;
use super::signals::{Quirk, Rules, Signals, View};
use super::{assert_near, run};

const SAMPLES: NonZeroU32 = NonZeroU32::new(2000).unwrap();

#[track_caller]
fn assert_bounds(found: Bounds, [least, value, most]: [f64; 3], tolerance: f64) {
    assert_near(*found.range().start(), least, tolerance);
    assert_near(found.value(), value, tolerance);
    assert_near(*found.range().end(), most, tolerance);
}

/// The figures are OpenSpiel's.
#[test]
fn four_known_games_have_their_published_figures() {
    fn check<G: Simulate<Rules = (), Feedback = ()> + PartialEq>(
        views: usize,
        uniform: f64,
        value: f64,
    ) {
        let (mut solver, mut found) = (Solver::<G>::new(()).target(0.001), 0);
        let measured = solver.measure_weights(|_, _| 1.0, Limits::new()).unwrap();
        assert_near(measured.exploitability(), uniform, 5e-7);
        let strategy = solver.solve(Limits::new(), |progress| found = progress.views()).unwrap();
        let bounds = strategy.bounds().unwrap();
        assert!(bounds.exploitability() <= 0.001 && bounds.range().contains(&value), "{bounds:?}");
        assert_eq!(found, views);
        assert!(Conformance::<G>::new(()).playouts(20).check_simulate().is_ok());
    }
    check::<Kuhn>(12, 0.458333, -1.0 / 18.0);
    check::<Leduc>(936, 2.373611, -0.0856064);
    check::<LiarsDice>(24_576, 0.780744, -0.0271);
    check::<Goofspiel>(2124, 0.775, 0.0);
}

#[test]
fn random_games_have_the_value_of_their_matrix_even_if_their_views_forget() {
    for seed in 0..12 {
        let value = Plain::new(Rules { seed, quirk: Quirk::None }).value();
        for quirk in [Quirk::None, Quirk::Forgets, Quirk::KeepsGenerator] {
            let mut solver = Solver::<Signals>::new(Rules { seed, quirk }).target(1e-5);
            let strategy = solver.solve(Limits::new(), |_| {}).unwrap();
            let bounds = strategy.bounds().unwrap();
            assert_bounds(bounds, [value; 3], 2e-5);
            assert_eq!(solver.measure(&strategy, Limits::new()), Ok(bounds));
        }
    }
}

#[test]
fn the_best_response_is_that_of_brute_force() {
    for seed in 0..12 {
        let rules = Rules { seed, quirk: Quirk::None };
        let weight = |view: &View, mv: u8| {
            let digits = view.own.iter().chain([&view.plies, &view.heard, &mv]);
            let rng = &mut Rng::new(digits.fold(seed, |key, &digit| 4 * key + u64::from(digit)));
            f64::from(rng.choose(0..4).unwrap() + i32::from(mv == 0))
        };
        let (solver, expected) = (Solver::<Signals>::new(rules), Plain::new(rules).measure(weight));
        assert_bounds(solver.measure_weights(weight, Limits::new()).unwrap(), expected, 1e-12);

        let mut agent = |view: &View, rng: &mut Rng| {
            rng.pick((0..view.moves).flat_map(|mv| vec![mv; weight(view, mv) as usize]))
        };
        let measured = solver.measure_agent(&mut agent, SAMPLES, Limits::new()).unwrap();
        assert!(matches!(measured, Measurement::Exact(_)));
        assert_bounds(measured.bounds(), expected, 1e-12);
    }
}

#[test]
fn a_strategy_plays_what_was_measured_where_views_forget() {
    let mut solver = Solver::<Signals>::new(Rules::with(Quirk::Forgets));
    let mut strategy = run(&mut solver, 500);
    let remembering = solver.measure_agent(&mut strategy, SAMPLES, Limits::new()).unwrap();
    assert!(remembering.bounds().exploitability() < 0.03, "{remembering:?}");

    // By views alone it is far worse, so this game does need the memory.
    strategy.reset();
    let by_view =
        |view: &View, mv| strategy.probabilities(view).unwrap().nth(usize::from(mv)).unwrap().1;
    assert!(solver.measure_weights(by_view, Limits::new()).unwrap().exploitability() > 0.1);
}

#[test]
fn an_agent_whose_moves_depend_on_each_other_is_measured_exactly() {
    /// It tosses one coin a game, and makes that move at every turn.
    struct Stubborn(Option<u8>);
    impl Agent<Signals> for Stubborn {
        fn choose(&mut self, _: &View, rng: &mut Rng) -> Option<u8> {
            self.0 = self.0.or_else(|| rng.pick(0..2));
            self.0
        }
        fn reset(&mut self) {
            self.0 = None;
        }
    }
    let rules = Rules::with(Quirk::None);
    let measured =
        Solver::<Signals>::new(rules).measure_agent(&mut Stubborn(None), SAMPLES, Limits::new());
    let weight = |view: &View, mv| f64::from(view.own.get(1).map_or(mv < 2, |&first| mv == first));
    assert_bounds(measured.unwrap().bounds(), Plain::new(rules).measure(weight), 1e-12);
}

#[test]
fn an_agent_whose_draws_cannot_be_listed_is_only_estimated() {
    let solver = Solver::<Signals>::new(Rules::with(Quirk::None));
    let exact = solver.measure_agent(&mut Random, SAMPLES, Limits::new()).unwrap().bounds();
    let mut own = Rng::new(3);
    let agents: [&mut dyn Agent<Signals>; 2] = [
        &mut |view: &View, rng: &mut Rng| Some(rng.random_range(0..view.moves)),
        &mut |view: &View, _: &mut Rng| own.pick(0..view.moves),
    ];
    for agent in agents {
        let measured = solver.measure_agent(agent, SAMPLES, Limits::new()).unwrap();
        assert!(matches!(measured, Measurement::Estimated(_)));
        assert_near(measured.bounds().exploitability(), exact.exploitability(), 0.05);
    }
}

#[test]
fn a_payoff_need_only_have_a_constant_sum() {
    use threeply::Game;
    let chips =
        |end: &Kuhn, side: Side| 100.0 + 10.0 * end.final_points(side).unwrap().get() as f32;
    let strategy = Solver::<Kuhn>::new(()).payoff(chips).target(1e-3).solve(Limits::new(), |_| {});
    assert_near(strategy.unwrap().bounds().unwrap().value(), 100.0 - 10.0 / 18.0, 2e-3);
}
