use threeply::bulls_cows::{self, BullsCows, Digits, Move};
use threeply::codebreaker::{Adversary, AdversaryRules};
use threeply::conformance::{Conformance, Law, Violation};
use threeply::{Game, Newton, Rng, newton};

use crate::harvest::{self, Harvest};
use crate::nim::{FLAWED_HEAP, Nim};

fn check_nim(flaw: Option<Law>, seed: u64) -> Result<(), Violation<Nim>> {
    let kit = Conformance::<Nim>::new(flaw).seed(seed).also_try([0, 4]);
    kit.check_adversarial().and_then(|()| kit.check_records())
}

#[test]
fn sound_games_pass() {
    check_nim(None, u64::MAX).unwrap();
    for rows in 1..=8 {
        let kit = Conformance::<Newton>::new(newton::Rules::new(rows).unwrap()).playouts(20);
        // One row fills up as X O X O X or the like, and rotation then changes nothing.
        let kit = if rows == 1 { kit.endless() } else { kit };
        kit.check_adversarial().unwrap();
        kit.check_records().unwrap();
    }
    let one_of_16 = bulls_cows::Rules::new(1, 16, Digits::Distinct, Digits::Distinct).unwrap();
    for rules in [Default::default(), bulls_cows::Rules::MASTERMIND, one_of_16] {
        let odd_moves = [Move::GiveUp, "1 1".parse().unwrap(), "15 0 1 2".parse().unwrap()];
        let kit =
            Conformance::<BullsCows>::new(rules).playouts(4).ply_limit(30).also_try(odd_moves);
        kit.check().unwrap();
        kit.check_records().unwrap();
    }
}

#[test]
fn the_adversary_passes() {
    let rules = AdversaryRules::new(bulls_cows::Rules::MASTERMIND).unwrap();
    let kit =
        Conformance::<Adversary>::new(rules).playouts(3).ply_limit(20).also_try([Move::GiveUp]);
    kit.check().unwrap();
    kit.check_records().unwrap();
}

#[test]
fn each_flaw_is_named_with_a_shortest_way_to_it() {
    let flaws = [
        (Law::StartIsDeterministic, 0, None),
        (Law::RecordsLoad, 0, Some(12)),
        (Law::PlayIsDeterministic, 3, Some(FLAWED_HEAP)),
        (Law::RandomMoveIsDeterministic, 3, Some(FLAWED_HEAP)),
        (Law::RandomMoveIsLegal, 3, Some(FLAWED_HEAP)),
        (Law::RefusalChangesNothing, 3, Some(FLAWED_HEAP)),
        (Law::LegalMovesAreAccepted, 3, Some(FLAWED_HEAP)),
        (Law::LegalMovesAreDistinct, 3, Some(FLAWED_HEAP)),
        (Law::LegalMovesAreComplete, 3, Some(FLAWED_HEAP)),
        (Law::LegalMovesKeepOrder, 3, Some(FLAWED_HEAP)),
        (Law::DistinctMovesSuffice, 3, Some(FLAWED_HEAP)),
        (Law::ViewIsPosition, 3, Some(FLAWED_HEAP)),
        (Law::SafeMovesAreExact, 3, Some(FLAWED_HEAP)),
        (Law::NoWinIsSooner, 3, Some(FLAWED_HEAP)),
        (Law::PliesLeftCountDown, 3, Some(FLAWED_HEAP)),
        (Law::NoMoveAfterEnd, 4, Some(0)),
        (Law::WinningMoveIsExact, 3, Some(3)),
        (Law::EqualPositionsShareKey, 2, None),
    ];
    for (law, shortest, heap) in flaws {
        for seed in [0, 1000, 2000] {
            let violation = check_nim(Some(law), seed).unwrap_err();
            assert_eq!((violation.law(), violation.moves().len()), (law, shortest), "{violation}");
            let mut game = Nim::start(&Some(law), &mut Rng::new(violation.seed()));
            assert!(violation.moves().iter().all(|&take| game.play(take).is_ok()));
            assert!(heap.is_none_or(|heap| heap == game.heap), "{violation}");
        }
    }
}

#[test]
fn a_key_that_joins_different_positions_is_caught() {
    for law in [Law::KeysTellPositionsApart, Law::SymmetricPositionsPlayAlike] {
        assert_eq!(check_nim(Some(law), 0).unwrap_err().law(), law);
    }
}

#[test]
fn the_message_gives_the_law_the_seed_and_the_moves() {
    let violation = check_nim(Some(Law::NoMoveAfterEnd), 9).unwrap_err();
    assert_eq!(
        format!("{violation:?}"),
        "a finished game must accept, draw and list no move: \
         broken with seed 9 after [3, 3, 3, 3], by the move 0"
    );
}

#[test]
fn each_flaw_in_teams_and_points_is_named() {
    let check = |rules| Conformance::<Harvest>::by_views(rules).playouts(20).check_all();
    for teams in [&[0][..], &[0, 0], &[0, 1, 0, 1], &[0, 1, 2, 3]] {
        check(harvest::Rules::new(teams, 8)).unwrap();
    }
    for law in [
        Law::PlayersAreListedOnce,
        Law::TeamsAreNamedByMembers,
        Law::PartnersShareResult,
        Law::StandingsFitOutcome,
        Law::WinnersHaveMostPoints,
        Law::PointsAreAlwaysOrNever,
    ] {
        let rules = harvest::Rules::new(&[0, 1, 0, 1], 8).breaking(law);
        assert_eq!(check(rules).unwrap_err().law(), law);
    }
    assert_eq!(check_nim(Some(Law::SidesAreOpposed), 0).unwrap_err().law(), Law::SidesAreOpposed);
}

#[test]
fn the_end_of_a_long_game_is_checked() {
    for (law, plies) in [(Law::NoMoveAfterEnd, 250), (Law::WinnersHaveMostPoints, 5000)] {
        let rules = harvest::Rules::new(&[0, 1], plies).breaking(law);
        let violation = Conformance::<Harvest>::new(rules).check().unwrap_err();
        assert_eq!((violation.law(), violation.moves().len()), (law, plies));
    }
}

#[test]
fn the_kit_says_so_if_no_game_finished() {
    let kit = Conformance::<Harvest>::new(harvest::Rules::new(&[0, 1], usize::MAX)).playouts(5);
    assert!(kit.check().unwrap_err().to_string().starts_with("no random game finished"));
    kit.endless().check().unwrap();
}
