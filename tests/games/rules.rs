//! The guest games' rules.

use threeply::conformance::Conformance;
use threeply::{Adversarial, Game, Outcome, Rng, Side, Simulate};

use crate::games::hex::Hex;
use crate::games::othello::Othello;
use crate::games::pig::{Pig, Players};
use crate::games::whist::{self, Card, Seat, Whist};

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
    Conformance::<Othello>::new(()).playouts(10).check_adversarial().unwrap();
    Conformance::<Hex>::new(()).playouts(10).check_adversarial().unwrap();
    Conformance::<Pig>::new(Players::Three).playouts(10).ply_limit(500).check_simulate().unwrap();
    Conformance::<Whist>::new(()).playouts(10).check_simulate().unwrap();
}

/// Whether a chain of the side's stones joins its two edges, by a search over coordinates.
fn joins_edges(game: &Hex, side: Side) -> bool {
    let owns = |(along, across): (i8, i8)| {
        let (row, file) = if side == Side::X { (along, across) } else { (across, along) };
        (0..7).contains(&row)
            && (0..7).contains(&file)
            && game.stones(side) >> (8 * row + file) & 1 == 1
    };
    let (mut open, mut seen): (Vec<_>, Vec<_>) =
        ((0..7).map(|across| (0, across)).collect(), Vec::new());
    while let Some(cell @ (a, b)) = open.pop() {
        if owns(cell) && !seen.contains(&cell) {
            seen.push(cell);
            open.extend([
                (a - 1, b),
                (a - 1, b + 1),
                (a, b - 1),
                (a, b + 1),
                (a + 1, b - 1),
                (a + 1, b),
            ]);
        }
    }
    seen.iter().any(|&(along, _)| along == 6)
}

#[test]
fn hex_ends_just_when_a_chain_joins_two_edges() {
    let rng = &mut Rng::new(1);
    for _ in 0..100 {
        let mut game = Hex::start(&(), rng);
        while let Some(cell) = Hex::random_move(&game, rng) {
            game.play(cell).unwrap();
            let winner = Side::ALL.into_iter().find(|&side| joins_edges(&game, side));
            assert_eq!(game.status().outcome().and_then(Outcome::winner), winner, "{game}");
        }
        assert!(game.status().is_over());
    }
}

#[test]
fn whist_gives_each_trick_to_the_highest_card_of_the_suit_led() {
    let suit = |card: Card| card.to_string().pop();
    let rank = |card: Card| "23456789TJQKA".find(&card.to_string()[..1]);
    let rng = &mut Rng::new(1);
    for _ in 0..20 {
        let (mut game, mut tricks, mut leader) = (Whist::start(&(), rng), [0; 4], 0);
        let mut voids = Vec::new();
        for _ in 0..whist::TRICKS {
            let mut trick: Vec<(u8, Card)> = Vec::new();
            for seat in (0..4).map(|step| (leader + step) % 4) {
                assert_eq!(game.status().turn(), Some(Seat(seat)));
                // Nobody who has shown a void may play that suit later, even in an imagined deal.
                let mut imagined = Whist::imagine(&game.view(Seat(seat)), &(), rng).unwrap();
                while let Some(mover) = imagined.status().turn() {
                    let card = Whist::random_move(&imagined.view(mover), rng).unwrap();
                    assert!(!voids.contains(&(mover.0, suit(card))));
                    imagined.play(card).unwrap();
                }
                let card = Whist::random_move(&game.view(Seat(seat)), rng).unwrap();
                game.play(card).unwrap();
                trick.push((seat, card));
                voids.extend(Some((seat, suit(trick[0].1))).filter(|void| void.1 != suit(card)));
            }
            let following = trick.iter().filter(|(_, card)| suit(*card) == suit(trick[0].1));
            leader = following.max_by_key(|(_, card)| rank(*card)).unwrap().0;
            tricks[usize::from(leader)] += 1;
        }
        assert_eq!([0, 1, 2, 3].map(|seat| game.final_points(Seat(seat)).unwrap().get()), tricks);
    }
}
