//! Checks of the shipped books.

use std::collections::{HashMap, HashSet};
use std::vec::Vec;

use super::book;
use super::winner::replies;
use crate::game::after;
use crate::newton::{Guide, Move, Rules};
use crate::solver::{Prover, Verdict};
use crate::{Limits, Newton, Side};

/// The prover expands this many positions in under a second.
const EXIT_NODES: u64 = 250_000;

/// Follows a book against every defence.
struct Walk {
    moves: HashMap<u64, Move>,
    on_path: HashSet<Newton>,
    done: HashSet<Newton>,
    /// The unfinished positions in which the book runs out.
    exits: Vec<Newton>,
}

impl Walk {
    fn of(book: &[u8], start: Newton) -> Self {
        let moves = book::entries(book).map(|entry| (entry.board(), entry.mv())).collect();
        let mut walk =
            Self { moves, on_path: HashSet::new(), done: HashSet::new(), exits: Vec::new() };
        walk.visit(start);
        assert!(walk.moves.is_empty(), "some entries cannot be reached");
        walk
    }

    fn visit(&mut self, game: Newton) {
        if game.over {
            return assert_eq!(game.side, Side::X, "the book loses");
        }
        assert!(!self.on_path.contains(&game), "the book repeats {game}");
        if !self.done.insert(game) {
            return;
        }
        let Some(mv) = self.moves.remove(&book::number(&game)) else {
            return self.exits.push(game);
        };
        let next = after(&game, mv).expect("the move is legal");
        assert!(!next.over || next.side == Side::X, "the book loses");
        self.on_path.insert(game);
        replies(&next).for_each(|reply| self.visit(reply));
        self.on_path.remove(&game);
    }
}

/// Checks each book's every line, and proves one in `stride` of its exits from an empty table.
fn check_books(stride: usize) {
    for rules in (5..=8).rev().map(|rows| Rules::new(rows).unwrap()) {
        let walk = Walk::of(book::shipped(rules), Newton::new(rules));

        let mut prover = Prover::new(Guide, 1 << 20).unwrap();
        let nodes_to_prove = |game: &Newton| {
            prover.clear();
            let report =
                prover.prove_within(game, Limits::new().nodes(EXIT_NODES), |_| {}).unwrap();
            assert!(matches!(report.verdict(), Verdict::Win(_)), "{game}");
            (report.nodes(), *game)
        };
        let proofs = walk.exits.iter().step_by(stride).map(nodes_to_prove);
        let (most, hardest) = proofs.max_by_key(|&(nodes, _)| nodes).unwrap();
        std::eprintln!("{rules}: {} exits; at most {most} nodes, for {hardest}", walk.exits.len());
    }
}

#[test]
fn the_books_lead_to_quick_wins() {
    check_books(2000);
}

/// This is a whole proof that X wins on each board.
#[test]
#[ignore = "takes minutes"]
fn every_exit_of_the_books_is_a_quick_win() {
    check_books(1);
}

#[test]
fn the_books_fit_in_two_megabytes() {
    let bytes = (1..=8).map(|rows| book::shipped(Rules::new(rows).unwrap()).len());
    assert!(bytes.sum::<usize>() <= 2_000_000);
}

#[test]
fn a_book_made_from_a_proof_has_the_size_asked_for_and_wins() {
    let moves = "2 4 2 4 4 4 3 r3 5 3 r2 5 3 r5 4 3";
    let start = Newton::from_moves(Rules::new(5).unwrap(), moves).unwrap();
    let mut prover = Prover::new(Guide, 16 << 20).unwrap();
    prover.prove_within(&start, Limits::new(), |_| {});
    let mut exits = 0;
    let made = super::making::make_book(&prover.export(&start).unwrap(), 20, |count| exits = count)
        .unwrap();
    assert_eq!(book::entries(&made).count(), 20);

    let walk = Walk::of(&made, start);
    assert_eq!(walk.exits.len() as u64, exits);
    assert!(walk.exits.iter().all(|exit| book::look_up(&made, exit).is_none()));
    assert!(book::look_up(&made, &start).is_some());
}
