//! Makes a book from a proof.

use core::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::vec::Vec;

use super::book::{self, Entry};
use super::winner::replies;
use crate::Limits;
use crate::game::after;
use crate::newton::{Guide, Newton};
use crate::search::{Estimate, Evaluator};
use crate::solver::{Flaw, Proof, Prover, Verdict};

/// A book may end only where the prover then needs at most this many nodes: a fifth of a second.
const EXIT_NODES: u64 = 60_000;
/// The memory and the nodes of each try at such a position. Most are so easy that emptying the
/// larger table would take longer than proving them.
const TRIES: [(usize, u64); 2] = [(256 << 10, 8000), (2 << 20, EXIT_NODES)];

/// The bytes of a book such as this crate ships, from a proof that the side to move wins. The
/// `newton_book` example uses it to regenerate them.
///
/// The book holds the proof's moves in the `positions` that [`Guide`] judges hardest. Each
/// position where it then ends is proved afresh, and joins the book if that is slow, so this
/// takes about as long as the proof did. `progress` is told how many ends have passed.
///
/// # Errors
///
/// The proof does not hold.
pub fn make_book(
    proof: &Proof<Newton>,
    positions: usize,
    mut progress: impl FnMut(u64),
) -> Result<Vec<u8>, Flaw> {
    let mut strategy = Vec::new();
    proof.check_within(Limits::new(), |game, mv| strategy.push(Entry::new(game, mv)))?;
    strategy.sort_unstable();

    let mut provers = TRIES.map(|(bytes, nodes)| (Prover::new(Guide, bytes).ok(), nodes));
    let mut is_quick = |game: &Newton| {
        provers.iter_mut().any(|(prover, nodes)| {
            prover.as_mut().is_some_and(|prover| proves_afresh(prover, game, *nodes))
        })
    };
    let (mut frontier, mut entries, mut exits) = (Frontier::default(), Vec::new(), 0);
    frontier.add(*proof.position());
    while let Some(game) = frontier.take_hardest() {
        let wanted = entries.len() < positions || !is_quick(&game);
        // A position that is won at once is in no proof.
        if let Some(entry) = wanted.then(|| find(&strategy, &game)).flatten() {
            entries.push(entry);
            let next = after(&game, entry.mv()).ok_or(Flaw::IllegalMove)?;
            replies(&next).for_each(|reply| frontier.add(reply));
        } else {
            exits += 1;
            progress(exits);
        }
    }
    Ok(book::write(entries))
}

fn find(strategy: &[Entry], game: &Newton) -> Option<Entry> {
    let board = book::number(game);
    let first = strategy.get(strategy.partition_point(|entry| entry.board() < board));
    first.copied().filter(|entry| entry.board() == board)
}

fn proves_afresh(prover: &mut Prover<Newton, Guide>, game: &Newton, nodes: u64) -> bool {
    prover.clear();
    let report = prover.prove_within(game, Limits::new().nodes(nodes), |_| {});
    report.is_some_and(|report| matches!(report.verdict(), Verdict::Win(_)))
}

/// The positions that the book leads to and has no move for yet.
#[derive(Default)]
struct Frontier {
    seen: HashSet<Newton>,
    positions: Vec<Newton>,
    queue: BinaryHeap<Reverse<(Estimate, usize)>>,
}

impl Frontier {
    fn add(&mut self, game: Newton) {
        if !game.over && self.seen.insert(game) {
            self.queue.push(Reverse((Guide.evaluate(&game), self.positions.len())));
            self.positions.push(game);
        }
    }

    /// The further the winner seems from its win, the longer the proof.
    fn take_hardest(&mut self) -> Option<Newton> {
        self.queue.pop().map(|Reverse((_, index))| self.positions[index])
    }
}
