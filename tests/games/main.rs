//! The guest games' rules.

#[path = "../../examples/games/mod.rs"]
mod games;

use games::hex::Hex;
use games::othello::Othello;
use games::pig::{Pig, Players};
use threeply::conformance::Conformance;
use threeply::{Adversarial, Game, Rng};

fn perft<G: Adversarial>(game: &G, depth: u8) -> u64 {
    let below = |mv| {
        let mut next = game.clone();
        next.play(mv).unwrap();
        perft(&next, depth - 1)
    };
    if depth == 0 { 1 } else { game.legal_moves().map(below).sum() }
}

#[test]
fn othello_has_the_published_move_counts() {
    let start = Othello::start(&(), &mut Rng::new(0));
    let counts: Vec<_> = (1..=8).map(|depth| perft(&start, depth)).collect();
    assert_eq!(counts, [4, 12, 56, 244, 1396, 8200, 55092, 390216]);
}

#[test]
fn every_game_keeps_the_laws() {
    Conformance::<Othello>::new(()).check_adversarial().unwrap();
    Conformance::<Hex>::new(()).check_adversarial().unwrap();
    Conformance::<Pig>::new(Players::Three).check().unwrap();
}
