//! The adversarial code-maker, and the code-breaker as an agent.

use threeply::agent::{self, Agent};
use threeply::bulls_cows::Digits::Repeats;
use threeply::bulls_cows::{BullsCows, Feedback, Move, Rules};
use threeply::codebreaker::{Adversary, AdversaryRules, Error, Guesser, Strategy};
use threeply::conformance::Conformance;
use threeply::{Game, Outcome, Rng, Solo};

use crate::plain::{code, rules_up_to, split};

#[test]
fn it_always_keeps_the_largest_part_and_concedes_last() {
    let mut rng = Rng::new(1);
    for rules in rules_up_to(1300) {
        let mut game = Adversary::new(AdversaryRules::new(rules).unwrap());
        for _ in 0..6 {
            let Some(Move::Guess(guess)) = Adversary::random_move(&game.view(Solo), &mut rng)
            else {
                break;
            };
            let parts = split(game.secrets(), guess);
            let most = parts.values().map(Vec::len).max().unwrap();
            let (&score, part) = parts.iter().find(|(_, part)| part.len() == most).unwrap();
            let cornered = game.secrets() == [guess];
            assert_eq!(game.play(Move::Guess(guess)), Ok(Feedback::Scored(score)));
            assert_eq!((game.secrets(), game.status().is_over()), (&part[..], cornered));
        }
    }
}

#[test]
fn it_keeps_the_laws_of_a_game() {
    let rules = AdversaryRules::new(Rules::new(2, 4, Repeats, Repeats).unwrap()).unwrap();
    let odd_moves = [Move::GiveUp, Move::Guess(code("09")), Move::Guess(code("1"))];
    Conformance::<Adversary>::new(rules).also_try(odd_moves).check().unwrap();
    let largest = Rules::new(10, 16, Repeats, Repeats).unwrap();
    assert_eq!(AdversaryRules::new(largest), Err(Error::TooManySecrets));
}

#[test]
fn giving_up_names_a_secret_that_fits() {
    let mut game = Adversary::new(AdversaryRules::default());
    game.play(Move::Guess(code("0123"))).unwrap();
    assert_eq!(game.play(Move::GiveUp), Ok(Feedback::Revealed(code("1456"))));
}

#[test]
fn one_guesser_wins_game_after_game() {
    let mut rng = Rng::new(4);
    for &strategy in Strategy::ALL {
        let mut guesser = Guesser::new(strategy);
        for rules in [Rules::default(), Rules::MASTERMIND] {
            let mut game = BullsCows::start(&rules, &mut rng);
            Agent::<BullsCows>::reset(&mut guesser);
            agent::play(&mut game, &mut [(Solo, &mut guesser)], 9, &mut rng).unwrap();
            assert_eq!(game.status().outcome(), Some(Outcome::Win(Solo)));
        }
    }
}

#[test]
fn a_guesser_that_is_never_reset_uses_nothing_from_another_game() {
    use threeply::bulls_cows::{BullsCows, Rules};

    let (mut guesser, rng) = (Guesser::new(Strategy::Consistent), &mut Rng::new(1));
    let (usual, small) = (Rules::default(), Rules::MASTERMIND);
    for (rules, plies) in [(usual, 20), (usual, 3), (usual, 20), (usual, 2), (small, 20)] {
        let mut game = BullsCows::start(&rules, rng);
        threeply::agent::play(&mut game, &mut [(Solo, &mut guesser)], plies, rng).unwrap();
        assert!(plies < 20 || game.status().is_over());
    }
}
