//! The player that follows the book.

use threeply::agent::{Agent, Random, play};
use threeply::newton::{Guide, Perfect, PerfectError};
use threeply::record::Record;
use threeply::search::ThreePly;
use threeply::{Game, Newton, Outcome, Rng, Side, Status};

use crate::run_example::run_example;
use crate::{WIN_IN_17, position};

#[test]
fn it_beats_careless_and_stubborn_defenders() {
    for rows in 5..=8 {
        let mut perfect = Perfect::new(&position(rows, ""), Side::X).unwrap();
        for seed in 0..6 {
            let (mut game, mut stubborn) = (position(rows, ""), ThreePly::new(Guide));
            let defender: &mut dyn Agent<Newton> =
                if seed == 0 { &mut stubborn } else { &mut Random };
            let seats = &mut [(Side::X, &mut perfect as _), (Side::O, defender)];
            play(&mut game, seats, 1000, &mut Rng::new(seed)).unwrap();
            assert_eq!(
                game.status(),
                Status::Over(Outcome::Win(Side::X)),
                "{rows} rows, seed {seed}"
            );
        }
    }
}

#[test]
fn on_four_rows_it_never_loses_with_either_side_and_punishes_mistakes() {
    let start = position(4, "");
    // Made for a later position, it must also cope with the earlier ones.
    let mut perfect = Perfect::new(&position(4, "1 1 1 1 2 2 2 2 3 3 3 3"), Side::X).unwrap();
    let mut wins = 0;
    for (seed, side) in (0..40).zip([Side::X, Side::O].into_iter().cycle()) {
        let (mut game, mut careful) = (start, ThreePly::new(Guide));
        let opponent: &mut dyn Agent<Newton> = if seed < 20 { &mut careful } else { &mut Random };
        let seats = &mut [(side, &mut perfect as _), (side.opponent(), opponent)];
        play(&mut game, seats, 200, &mut Rng::new(seed)).unwrap();
        assert_ne!(game.status(), Status::Over(Outcome::Win(side.opponent())), "seed {seed}");
        wins += u32::from(game.status() == Status::Over(Outcome::Win(side)));
    }
    assert!(wins >= 15, "{wins}");
}

#[test]
fn it_plays_only_where_a_win_is_proved() {
    let refusal = |rows, moves, side| Perfect::new(&position(rows, moves), side).err();
    assert_eq!(refusal(2, "", Side::X), None);
    assert_eq!(refusal(5, WIN_IN_17, Side::O), Some(PerfectError::NotProved));
    assert_eq!(refusal(5, WIN_IN_17, Side::X), None);
    assert_eq!(refusal(8, "", Side::O), Some(PerfectError::NotProved));
    assert_eq!(refusal(8, "1", Side::X), None);
}

#[test]
fn it_takes_up_its_own_game_at_any_move_and_declines_the_other_side() {
    let (mut record, mut rng) = (Record::new(position(6, "")), Rng::new(1));
    let newcomer = || Perfect::new(&position(6, ""), Side::X).unwrap();
    let mut stubborn = ThreePly::new(Guide);
    while let Some(side) = record.position().status().turn() {
        let mv = match side {
            Side::X => newcomer().choose_after(&record, &mut rng),
            Side::O => Agent::choose(&mut stubborn, record.position(), &mut rng),
        };
        record.play(mv.expect("X never loses its proof")).unwrap();
        if record.moves().len() == 3 {
            assert_eq!(newcomer().choose_after(&record, &mut rng), None);
        }
    }
    assert_eq!(record.position().status(), Status::Over(Outcome::Win(Side::X)));
}

#[test]
fn off_the_book_it_takes_up_only_a_quick_proof() {
    let mut rng = Rng::new(1);
    let mut perfect = Perfect::new(&position(8, ""), Side::X).unwrap();
    // X wins both, by proofs of some dozens of nodes and of some thousands.
    let quick = Record::new(position(8, "3 2 5 r5 r5 r4 1 r1 2 5"));
    let slow = Record::new(position(8, "4 r2 1 2 3 r2 r2 3 3 4"));
    assert!(perfect.choose_after(&quick, &mut rng).is_some());
    assert_eq!(perfect.choose_after(&slow, &mut rng), None);
    assert!(perfect.choose(slow.position(), &mut rng).is_some());
}

#[test]
fn the_console_plays_it_or_says_why_not() {
    let flags = |rows| ["--level", "perfect", "--computer-first", "--rows", rows];
    let run = run_example("newton_vs_ai", &flags("8"), "r5\n".repeat(200));
    assert!(run.stdout.contains("*** X wins. ***"), "{}", run.stderr);
    let run =
        run_example("newton_vs_ai", &["--level", "perfect", "--rows", "3"], "r5\n".repeat(200));
    assert!(run.stdout.contains("*** O wins. ***"), "{}", run.stderr);
    let run = run_example("newton_vs_ai", &["--level", "perfect"], "");
    assert_eq!((run.status, run.stderr.contains("no win is proved")), (2, true));
}
