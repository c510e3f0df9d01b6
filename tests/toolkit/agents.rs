use std::collections::HashSet;

use threeply::agent::{self, Agent, Match, PlayError, Random};
use threeply::bulls_cows::{self, BullsCows, Code, Digits, Feedback, Move, View};
use threeply::search::ThreePly;
use threeply::{Adversarial, Game, Newton, Outcome, Rng, Side, Solo, Status, newton};

use crate::nim::Nim;

fn perfect_nim(game: &Nim, _: &mut Rng) -> Option<u8> {
    Some((game.heap % 4).max(1))
}

fn pass(_: &Newton, _: &mut Rng) -> Option<newton::Move> {
    "r1".parse().ok()
}

/// Guesses the one-slot codes in order, counting the scores that it is told.
#[derive(Default)]
struct Counter {
    next: u8,
}

impl Agent<BullsCows> for Counter {
    fn choose(&mut self, _: &View, _: &mut Rng) -> Option<Move> {
        Code::new(&[self.next]).ok().map(Move::Guess)
    }

    fn observe(&mut self, _: Move, _: &Feedback) {
        self.next += 1;
    }

    fn reset(&mut self) {
        self.next = 0;
    }
}

fn one_slot() -> bulls_cows::Rules {
    bulls_cows::Rules::new(1, 10, Digits::Distinct, Digits::Repeats).unwrap()
}

#[test]
fn the_driver_stops_at_the_limit_and_carries_on_to_the_end() {
    let mut game = BullsCows::new(one_slot(), "6".parse().unwrap()).unwrap();
    let (mut counter, mut rng, mut told) = (Counter::default(), Rng::new(0), Vec::new());
    assert_eq!(agent::play(&mut game, &mut [(Solo, &mut counter)], 5, &mut rng).unwrap(), 5);
    let watch = |mv, feedback: &Feedback| told.push(format!("{mv}: {feedback}"));
    let plies = agent::play_with(&mut game, &mut [(Solo, &mut counter)], 99, &mut rng, watch);
    assert_eq!((plies.unwrap(), game.status()), (2, Status::Over(Outcome::Win(Solo))));
    assert_eq!(told, ["5: Bulls: 0, cows: 0", "6: Bulls: 1, cows: 0"]);
}

#[test]
fn a_faulty_agent_is_named_and_the_game_waits_for_it() {
    let rules = newton::Rules::new(1).unwrap();
    let after_x = Newton::from_moves(rules, "1").unwrap();
    let mut column_one = |_: &Newton, _: &mut Rng| "1".parse().ok();
    let mut fault = |o: Option<&mut dyn Agent<Newton>>| -> PlayError<Newton> {
        let mut game = Newton::new(rules);
        let mut seats: Vec<agent::Seat<Newton>> = vec![(Side::X, &mut column_one)];
        seats.extend(o.map(|agent| (Side::O, agent as _)));
        let error = agent::play(&mut game, &mut seats, 9, &mut Rng::new(0)).unwrap_err();
        assert_eq!(game, after_x);
        error
    };
    assert!(matches!(fault(None), PlayError::NoAgent(Side::O)));
    assert!(matches!(fault(Some(&mut |_: &Newton, _: &mut Rng| None)), PlayError::NoMove(Side::O)));
    assert_eq!(
        fault(Some(&mut |_: &Newton, _: &mut Rng| "1".parse().ok())).to_string(),
        "the agent for O chose Drop(One), but column 1 is full"
    );
}

#[test]
fn sides_are_swapped_within_each_round() {
    let series = Match::<Nim>::new(None).rounds(30).opening_plies(2);
    let even = series.run(&mut perfect_nim, &mut perfect_nim).unwrap();
    assert_eq!((even.wins(), even.draws(), even.losses()), (30, 0, 30));
    assert!(
        *series.run(&mut perfect_nim, &mut Random).unwrap().confidence_interval().start() > 0.5
    );
    assert!(*series.run(&mut Random, &mut perfect_nim).unwrap().confidence_interval().end() < 0.5);
}

#[test]
fn openings_vary_with_the_round_and_seed_but_not_with_the_agents() {
    let openings = |seed, second: &mut dyn Agent<Newton>| {
        let mut seen = Vec::new();
        let mut spy = |game: &Newton, _: &mut Rng| {
            seen.push(*game);
            game.legal_moves().next()
        };
        let series = Match::<Newton>::new(Default::default()).ply_limit(1).seed(seed);
        series.run(&mut spy, second).unwrap();
        seen
    };
    assert!(HashSet::<Newton>::from_iter(openings(1, &mut pass)).len() > 60);
    assert_eq!(openings(1, &mut pass), openings(1, &mut Random));
    assert_ne!(openings(1, &mut pass), openings(2, &mut pass));
}

#[test]
fn an_opening_never_decides_a_game() {
    for opening_plies in [7, 50] {
        let series = Match::<Nim>::new(None).rounds(10).opening_plies(opening_plies).ply_limit(0);
        assert_eq!(series.run(&mut Random, &mut Random).unwrap().unfinished(), 20);
    }
}

#[test]
fn endless_games_stop() {
    let series = Match::<Newton>::new(Default::default()).rounds(3);
    let report = series.run(&mut pass, &mut pass).unwrap();
    assert_eq!((report.games(), report.unfinished(), report.draws()), (6, 6, 0));
}

#[test]
fn searches_that_go_round_in_circles_draw_and_soon_stop() {
    let (mut search, mut plies) = (ThreePly::new(newton::Heuristic), 0);
    let mut counted = |game: &Newton, rng: &mut Rng| {
        plies += 2;
        Agent::choose(&mut search, game, rng)
    };
    let series = Match::<Newton>::new(Default::default()).rounds(5);
    let report = series.run(&mut ThreePly::new(newton::Heuristic), &mut counted).unwrap();
    assert!(report.repetitions() > 0 && report.repetitions() == report.draws(), "{report}");
    assert!(report.unfinished() == 0 && plies < 10 * 250, "{report} in {plies} plies");
}

#[test]
fn the_interval_allows_for_any_end_to_an_unfinished_game() {
    let mut stall = |game: &Nim, _: &mut Rng| Some(if game.heap <= 3 { game.heap } else { 1 });
    let series = Match::<Nim>::new(None).opening_plies(0).ply_limit(7);
    let report = series.run(&mut stall, &mut Random).unwrap();
    let unfinished = report.unfinished() as f64 / 200.0;
    assert!(unfinished > 0.2, "{report}");
    let (low, high) = report.confidence_interval().into_inner();
    assert!(low < report.wins() as f64 / 200.0 && high - low > unfinished, "{report}");
}

#[test]
fn a_race_shares_the_secret_and_resets_the_agents() {
    let series = Match::<BullsCows>::new(one_slot()).rounds(400);
    assert_eq!(series.race(&mut Counter::default(), &mut Counter::default()).unwrap().draws(), 400);
    let against_random = series.race(&mut Counter::default(), &mut Random).unwrap();
    assert!(*against_random.confidence_interval().start() > 0.5, "{against_random}");
}

#[test]
fn a_clean_sweep_has_the_agresti_coull_interval() {
    let mut give_up = |_: &View, _: &mut Rng| Some(Move::GiveUp);
    let series = Match::<BullsCows>::new(one_slot());
    let report = series.clone().rounds(10).race(&mut Counter::default(), &mut give_up).unwrap();
    assert_eq!(
        report.to_string(),
        "10 wins, 0 draws, 0 losses: 100.0% (95% confidence: 67.9% to 100.0%)"
    );
    let empty = series.rounds(0).race(&mut Random, &mut Random).unwrap();
    assert_eq!(empty.share(), None);
    assert!(empty.confidence_interval().contains(&0.001));
}

#[test]
fn the_interval_holds_the_true_score_about_95_times_in_100() {
    let holds = |&seed: &u64| {
        let report = Match::<Nim>::new(None).rounds(50).seed(seed).run(&mut Random, &mut Random);
        report.unwrap().confidence_interval().contains(&0.5)
    };
    let hits = (0..1000).filter(holds).count();
    assert!((930..=985).contains(&hits), "{hits}");
}
