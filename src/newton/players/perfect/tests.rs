//! Checks of the shipped books.

use core::ops::ControlFlow;
use std::collections::{HashMap, HashSet};
use std::vec::Vec;

use super::{after, book_for, file, successors};
use crate::newton::{Guide, Move, Rules};
use crate::solver::{Prover, Verdict};
use crate::{Newton, Side};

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
    fn visit(&mut self, game: Newton) {
        if game.over {
            return assert_eq!(game.side, Side::X, "the book loses");
        }
        assert!(!self.on_path.contains(&game), "the book repeats {game}");
        if !self.done.insert(game) {
            return;
        }
        let Some(mv) = self.moves.remove(&file::number(&game)) else {
            return self.exits.push(game);
        };
        let next = after(&game, mv).expect("the move is legal");
        assert!(!next.over || next.side == Side::X, "the book loses");
        self.on_path.insert(game);
        successors(&next).for_each(|reply| self.visit(reply));
        self.on_path.remove(&game);
    }
}

/// Checks each book's every line, and proves one in `stride` of its exits from an empty table.
fn check_books(stride: usize) {
    for rules in (5..=8).rev().map(|rows| Rules::new(rows).unwrap()) {
        let moves = file::entries(book_for(rules)).collect();
        let mut walk =
            Walk { moves, on_path: HashSet::new(), done: HashSet::new(), exits: Vec::new() };
        walk.visit(Newton::new(rules));
        assert!(walk.moves.is_empty(), "some entries cannot be reached");

        let mut prover = Prover::new(Guide, 1 << 20).unwrap();
        let nodes_to_prove = |game: &Newton| {
            prover.clear();
            let report = prover.prove(game, EXIT_NODES, |_| ControlFlow::Continue(())).unwrap();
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
    let bytes = (1..=8).map(|rows| book_for(Rules::new(rows).unwrap()).len());
    assert!(bytes.sum::<usize>() <= 2_000_000);
}
