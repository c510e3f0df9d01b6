use threeply::analysis::{Review, ReviewReport, ThreadSafe, Unit};
use threeply::newton::{Move, Rules};
use threeply::record::Record;
use threeply::{Adversarial, Game, Limits, Newton, Outcome, Rng, Simulate};

use super::pig::{self, Pig, Players, Table};
use super::tic_tac_toe::TicTacToe;
use super::{THREE, cases};
use crate::harvest::{self, Harvest};

fn review<G: Simulate + ThreadSafe>(start: G, moves: &[G::Move]) -> Review<G> {
    let mut record = Record::new(start);
    assert!(moves.iter().all(|&mv| record.play(mv).is_ok()));
    Review::new(&record)
}

fn run<G: Simulate + ThreadSafe>(review: Review<G>) -> ReviewReport<G> {
    review.run(Limits::new(), |_| {})
}

#[test]
fn it_finds_the_move_that_throws_away_a_won_game_of_newton() {
    let mut found = 0;
    for case in cases::read("newton-tactics.tsv").iter().filter(|case| &case["result"] == "win") {
        let game = Newton::from_moves(Rules::default(), &case["moves"]).unwrap();
        let best: Vec<Move> = case["best"].split(' ').map(|mv| mv.parse().unwrap()).collect();
        let after = |mv| {
            let mut next = game;
            next.play(mv).map(|_| next).unwrap()
        };
        let losing = game.legal_moves().find(|&mv| after(mv).winning_move().is_some());
        let Some(losing) = losing.filter(|_| case.parse::<u8>("plies") <= 5) else { continue };

        let report = run(review(game, &[losing]));
        let (judgement, mistake) = report.mistakes().next().unwrap_or_else(|| panic!("{case:?}"));
        assert!(mistake.cost.value == 1.0 && mistake.is_proved, "{case:?} {mistake:?}");
        assert!(best.contains(&mistake.better) || case.parse::<u8>("plies") > 1, "{case:?}");
        let winner = mistake.line_end.status().outcome().and_then(Outcome::winner);
        assert_eq!((winner, mistake.line.len()), (Some(judgement.player.opponent()), 1));
        assert_eq!(run(review(game, &best[..1])).mistakes().count(), 0, "{case:?}");
        found += 1;
    }
    assert!(found >= 20, "{found}");
}

#[test]
fn it_blames_the_move_that_lost_and_none_that_followed() {
    // O answers a corner with an edge, and X then forces a win.
    let report = run(review(TicTacToe::default(), &[0, 1, 4, 8, 6, 3, 2]));
    let mistakes: Vec<_> = report.mistakes().map(|(at, why)| (at.ply, why.better)).collect();
    assert_eq!((mistakes, report.moves.len()), (vec![(1, 4)], 7));
    let mistake = report.moves[1].mistake.as_ref().unwrap();
    assert!((mistake.cost.value - 0.5).abs() < 0.1, "{mistake:?}");
    assert_eq!(mistake.line_end.status().outcome(), Some(Outcome::Win(threeply::Side::X)));
}

fn pig(mine: u32, theirs: u32, pot: u32, seed: u64) -> Pig {
    let table =
        Table { players: Players::Two, banked: [mine, theirs, 0, 0], pot, turn: pig::Seat(0) };
    Pig::imagine(&table, &(), &mut Rng::new(seed)).unwrap()
}

#[test]
fn a_gamble_is_judged_alike_whatever_the_dice_did() {
    // Holding wins, and rolling risks a one, after which the opponent nearly always wins.
    let gamble = |seed| review(pig(50, 99, 50, seed), &[pig::Move::Roll]).simulations(500);
    let is_lucky = |&seed: &u64| {
        let mut game = pig(50, 99, 50, seed);
        game.play(pig::Move::Roll).is_ok() && game.table().pot > 0
    };
    let [lucky, unlucky] = [true, false].map(|luck| (0..).find(|s| is_lucky(s) == luck).unwrap());
    let report = run(gamble(lucky));
    assert_eq!(format!("{report:?}"), format!("{:?}", run(gamble(unlucky))));
    let mistake = report.moves[0].mistake.as_ref().unwrap();
    assert!(mistake.better == pig::Move::Hold && (0.12..0.2).contains(&mistake.cost.value));
    assert!(mistake.line.iter().all(|&(seat, _)| seat == pig::Seat(1)) && !mistake.line.is_empty());
}

#[test]
fn it_does_not_cry_wolf_at_pig() {
    // The table has the exact chances. Each move here is the best, or within 2% of it.
    for case in cases::read("pig.tsv").iter().step_by(10) {
        let [mine, theirs, pot] = ["mine", "theirs", "pot"].map(|column| case.parse(column));
        let [roll, hold] = ["roll", "hold"].map(|column| case.parse::<f64>(column));
        let mv = if roll + 0.02 > hold && hold + 0.02 > roll {
            if roll > hold { pig::Move::Hold } else { pig::Move::Roll }
        } else if roll > hold {
            pig::Move::Roll
        } else {
            pig::Move::Hold
        };
        let report = run(review(pig(mine, theirs, pot, 0), &[mv]).simulations(200));
        assert_eq!(report.mistakes().count(), 0, "{case:?} {report:?}");
    }
}

#[test]
fn costs_are_in_points_where_those_are_the_aim() {
    let start = Harvest::start(&harvest::Rules::new(&[0, 0], 4), &mut Rng::new(0));
    let review = review(start, &[2, 0, 2, 1]).simulations(200);
    let report = run(review.clone());
    let costs: Vec<_> =
        report.mistakes().map(|(at, why)| (at.ply, why.cost.value.round())).collect();
    assert_eq!((report.unit, costs), (Unit::Points, vec![(1, 2.0), (3, 1.0)]));
    assert_eq!(run(review.clone().least_cost(1.5)).mistakes().count(), 1);

    let stopped = review.threads(THREE).run(Limits::new().nodes(2), |_| {});
    assert_eq!(format!("{:?}", stopped.moves), format!("{:?}", &report.moves[..2]));
    assert!(report.is_complete && !stopped.is_complete);
}

#[test]
fn a_stopped_review_has_seen_the_whole_game() {
    let report = review(TicTacToe::default(), &[0, 1, 4]).run(Limits::new().nodes(4), |_| {});
    assert!(report.moves.iter().map(|judgement| judgement.simulations).eq([400, 80, 80]));
}
