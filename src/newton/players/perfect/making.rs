//! Makes a book from a proof of the empty board.

use core::ops::ControlFlow;
use std::collections::{BinaryHeap, HashSet};
use std::vec::Vec;

use super::{after, file, successors};
use crate::Newton;
use crate::newton::{Guide, Move, Rules};
use crate::search::Evaluator;
use crate::solver::{Prover, Verdict};

/// Rows, the book's greatest size in bytes, and the prover's memory in MiB.
const BOOKS: [(u8, usize, usize); 4] =
    [(5, 15_000, 128), (6, 85_000, 1024), (7, 300_000, 4096), (8, 1_600_000, 10_000)];

/// X's moves in the `entries` hardest positions that those moves lead to.
fn hardest(prover: &Prover<Newton, Guide>, start: Newton, entries: usize) -> Vec<(Newton, Move)> {
    // The nodes that a fresh proof would take, in hundredths of a doubling. The guide misses some
    // positions that were hard to prove, and the work done misses those that leaned on others.
    let difficulty = |game: &Newton| {
        let predicted = 120 + (6400 - Guide.evaluate(game).get()) * 72 / 100;
        predicted.max(200 + 100 * prover.effort(game) as i32)
    };
    let (mut positions, mut seen) = (std::vec![start], HashSet::from([start]));
    let (mut queue, mut moves) = (BinaryHeap::from([(0, 0)]), Vec::new());
    while let Some((_, index)) = queue.pop().filter(|_| moves.len() < entries) {
        let game = positions[index];
        let mv = prover.proved_move(&game).expect("the whole proof fits in memory");
        moves.push((game, mv));
        for next in successors(&after(&game, mv).unwrap()) {
            if !next.over && seen.insert(next) {
                queue.push((difficulty(&next), positions.len()));
                positions.push(next);
            }
        }
    }
    moves
}

/// `ROWS` may name the one book to make, and `CHECKPOINT` a file that `newton_solve --resume` saved
/// for that board, to spare proving it again.
#[test]
#[ignore = "solves Newton and rewrites the shipped books"]
fn regenerate_book() {
    let only = std::env::var("ROWS").ok().map(|rows| rows.parse::<u8>().unwrap());
    for (rows, bytes, memory) in
        BOOKS.into_iter().filter(|book| only.is_none_or(|only| only == book.0))
    {
        let mut prover = Prover::new(Guide, memory << 20).unwrap();
        if let Some(path) = std::env::var_os("CHECKPOINT") {
            for block in std::fs::read(path).unwrap().chunks(4096) {
                prover.restore(block.try_into().unwrap()).unwrap();
            }
        }
        let start = Newton::new(Rules::new(rows).unwrap());
        let report = prover.prove(&start, u64::MAX, |_| ControlFlow::Continue(())).unwrap();
        assert!(matches!(report.verdict(), Verdict::Win(_)));

        let moves = hardest(&prover, start, bytes);
        let counts: Vec<_> = (1..=moves.len()).collect();
        let kept = counts.partition_point(|&count| file::write(&moves[..count]).len() <= bytes);
        std::eprintln!("{rows} rows: {kept} positions");
        let path = std::format!(
            "{}/src/newton/players/perfect/rows{rows}.bin",
            env!("CARGO_MANIFEST_DIR")
        );
        std::fs::write(path, file::write(&moves[..kept])).unwrap();
    }
}

#[test]
fn a_book_gives_back_its_moves_and_no_others() {
    let start =
        Newton::from_moves(Rules::new(5).unwrap(), "2 4 2 4 4 4 3 r3 5 3 r2 5 3 r5 4 3").unwrap();
    let mut prover = Prover::new(Guide, 16 << 20).unwrap();
    prover.prove(&start, u64::MAX, |_| ControlFlow::Continue(()));
    let moves = hardest(&prover, start, 100);
    let (kept, left_out) = moves.split_at(50);
    let book = file::write(kept);
    assert!(kept.iter().all(|(game, mv)| file::look_up(&book, game) == Some(*mv)));
    assert!(left_out.iter().all(|(game, _)| file::look_up(&book, game).is_none()));
}
