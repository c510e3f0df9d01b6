//! What a trainer learns, and what it refuses.

use std::cell::Cell;
use std::num::NonZeroUsize;
use std::time::Duration;

use threeply::learn::{Describe, Goal, Model, ModelError, TrainError, Trainer};
use threeply::search::{Engine, Evaluator, Mcts, Search};
use threeply::{Limits, Rng, Simulate};

use super::pile::{PLAYS, Pile, STONES, Twist};
use crate::games::hex::Hex;
use crate::games::pig::{Pig, Players, Seat, Table};

type Trained<G> = Model<G, Vec<u8>>;

fn train<G: Describe>(trainer: Trainer<G>, games: u64) -> Result<Trained<G>, TrainError> {
    let ignore: fn(_, &Trained<G>) = |_, _| {};
    trainer.train(Limits::new().nodes(games), ignore)
}

fn points(model: &Trained<Pile>, twist: Twist, stones: u32) -> i32 {
    model.evaluate(&Pile::of(twist, stones)).get()
}

/// Every win and loss is rated above three in four, and every draw below.
fn assert_solved(model: &Trained<Pile>, twist: Twist) {
    // A prover never asks about a position that can be won at once.
    let piles = if model.goal() == Goal::SmallProofs { 3 } else { 1 }..=STONES;
    let exact: Vec<_> = piles.clone().map(|stones| Pile::of(twist, stones).exact(20)).collect();
    let points: Vec<_> = piles.map(|stones| points(model, twist, stones)).collect();
    let learnt: Vec<_> = points.iter().map(|points| (points / 110).signum()).collect();
    assert_eq!(learnt, exact, "{twist:?}: {points:?}");
}

#[test]
fn it_solves_small_games_with_second_turns_and_endless_play() {
    for twist in [Twist::None, Twist::SecondTurns, Twist::Endless] {
        assert_solved(&train(Trainer::new(twist), 7000).unwrap(), twist);
    }
}

#[test]
fn it_solves_a_game_of_too_many_moves_to_look_past_each() {
    assert_solved(&train(Trainer::new(Twist::ManyMoves), 5000).unwrap(), Twist::ManyMoves);
}

#[test]
fn a_wider_win_is_worth_more() {
    let model = train(Trainer::new(Twist::Scored), 7000).unwrap();
    let [narrow, wide] = [1, 2].map(|stones| points(&model, Twist::Scored, stones));
    assert!(100 < narrow && narrow + 50 < wide, "{narrow} and {wide}");
}

#[test]
fn each_search_plays_a_board_game_for_its_stakes() {
    fn assert_wins(mut search: impl Search<Pile>, limits: Limits) {
        for stones in (1..=STONES).filter(|stones| stones % 3 != 0) {
            let decision =
                search.decide(&Pile::of(Twist::Stakes, stones), limits, &mut Rng::new(1));
            assert_eq!(decision.unwrap().mv, stones % 3, "{stones} stones");
        }
    }
    let model = train(Trainer::<Pile>::new(Twist::Stakes), 15_000).unwrap();
    assert_eq!(model.goal(), Goal::Points);
    assert_wins(Engine::new(&model), Limits::new().depth(1));
    assert_wins(Mcts::new().evaluator(&model), Limits::new().nodes(10));
    assert_wins(model.into_search(), Limits::new().nodes(2));
}

#[test]
fn for_proofs_a_longer_win_is_worth_less() {
    let model = train(Trainer::new(Twist::None).goal(Goal::SmallProofs), 2500).unwrap();
    assert_eq!(model.goal(), Goal::SmallProofs);
    assert_solved(&model, Twist::None);
    let [short, long] = [4, 13].map(|stones| points(&model, Twist::None, stones));
    assert!(long + 100 < short && short <= 6400, "{long} and {short}");
}

#[test]
fn with_dice_it_learns_the_odds() {
    let model = train(Trainer::<Pig>::new(Players::Two), 1500).unwrap();
    let points = |mine, theirs| {
        let banked = [mine, theirs, 0, 0];
        let table = Table { players: Players::Two, banked, pot: 0, turn: Seat(0) };
        model.evaluate(&Pig::imagine(&table, &(), &mut Rng::new(1)).unwrap()).get()
    };
    let [behind, level, ahead] = [points(20, 80), points(40, 40), points(80, 20)];
    assert!(behind < -70 && level.abs() < 70 && ahead > 100, "{behind}, {level}, {ahead}");
}

#[test]
fn a_seed_and_a_number_of_games_repeat_a_model() {
    let bytes = |seed| train(Trainer::<Pile>::new(Twist::None).seed(seed), 200).unwrap();
    assert_eq!(bytes(1).as_bytes(), bytes(1).as_bytes());
    assert_ne!(bytes(1).as_bytes(), bytes(2).as_bytes());
}

#[test]
fn a_saved_model_is_continued() {
    let first = train(Trainer::new(Twist::None), 7000).unwrap();
    let resumed = |twist, games| train(Trainer::<Pile>::new(twist).resume(&first), games);
    assert_eq!(resumed(Twist::None, 0).unwrap().as_bytes(), first.as_bytes());
    let second = resumed(Twist::None, 100).unwrap();
    assert_eq!(second.games(), 7100);
    assert_solved(&second, Twist::None);
    assert_eq!(resumed(Twist::Endless, 1).unwrap_err(), TrainError::Model(ModelError::OtherRules));
}

#[test]
fn threads_share_the_games_and_learn_together() {
    let trainer = Trainer::new(Twist::SecondTurns).threads(NonZeroUsize::new(3).unwrap());
    let model = train(trainer, 18_000).unwrap();
    assert_eq!(model.games(), 18_000);
    assert_solved(&model, Twist::SecondTurns);
}

#[test]
fn it_reports_progress_and_stops_when_told() {
    let (reports, mut last) = (Cell::new(0), None);
    let limits = Limits::new().nodes(1_000_000).stop_when(|| reports.get() > 0);
    let model = Trainer::<Pile>::new(Twist::None).train(limits, |progress, model| {
        reports.set(reports.get() + 1);
        assert_eq!(progress.share_done(), progress.games() as f64 / 1e6);
        last = Some((progress.games(), model.as_bytes().to_vec()));
    });
    let model = model.unwrap();
    assert_eq!(last, Some((model.games(), model.as_bytes().to_vec())));
    assert!((1..10_000).contains(&model.games()));
}

#[test]
fn a_time_limit_is_kept_to_within_a_move_among_20_000() {
    for millis in [20, 100_000] {
        PLAYS.set(0);
        let limits = Limits::new().time(Duration::from_millis(millis));
        let limits = limits.clock(|| Duration::from_millis(PLAYS.get()));
        let ignore: fn(_, &Trained<Pile>) = |_, _| {};
        Trainer::new(Twist::Wide).train(limits, ignore).unwrap();
        assert!((millis..=millis + 2).contains(&PLAYS.get()), "{}", PLAYS.get());
    }
}

#[test]
fn ten_games_are_learnt_from_and_any_number_of_threads_will_do() {
    for threads in [NonZeroUsize::MIN, NonZeroUsize::MAX] {
        let model = train(Trainer::new(Twist::None).threads(threads), 10).unwrap();
        let [win, loss] = [1, 3].map(|stones| points(&model, Twist::None, stones));
        assert!(model.games() == 10 && win > loss + 20, "{win} and {loss}");
    }
}

#[test]
fn a_faulty_description_is_refused_with_its_cause() {
    for (twist, cause) in [
        (Twist::EmptyLayout, TrainError::EmptyLayout),
        (Twist::HugeLayout, TrainError::LayoutTooLarge),
        (Twist::StrayNumber, TrainError::OutsideLayout),
        (Twist::StrayCell, TrainError::OutsideLayout),
        (Twist::StrayContent, TrainError::OutsideLayout),
        (Twist::FoldingSymmetry, TrainError::Symmetry(0)),
        (Twist::HugeNumber, TrainError::NumberTooLarge(0)),
        (Twist::AlreadyOver, TrainError::NoMoves),
    ] {
        assert_eq!(train(Trainer::<Pile>::new(twist), 1).unwrap_err(), cause);
    }
    let three = train(Trainer::<Pig>::new(Players::Three), 1);
    assert_eq!(three.unwrap_err(), TrainError::NeedsViews);
}

#[test]
fn a_model_keeps_within_its_size() {
    let size =
        |bytes| train(Trainer::<Hex>::new(()).max_bytes(bytes), 0).map(|m| m.as_bytes().len());
    let Err(TrainError::TooSmall(least)) = size(0) else { panic!("nothing fits in no bytes") };
    assert_eq!((size(least), size(least - 1)), (Ok(least), Err(TrainError::TooSmall(least))));
    for kib in [16, 64, 256] {
        assert!((kib << 8..=kib << 10).contains(&size(kib << 10).unwrap()), "{kib} KiB");
    }
    // The board sets a size beyond which more room is used only to widen the network.
    assert_eq!(size(1 << 20), size(256 << 10));
    assert!(size(2 << 20).unwrap() > size(1 << 20).unwrap());
}
