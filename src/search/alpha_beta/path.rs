//! Where a stopped search was, so that it can go on from there.
//!
//! As a stop unwinds the recursion, each position saves its [`Node`]. The next slice walks down
//! the same moves, free of charge, and each position takes its node back.

use super::credit::Credit;
use super::ordering::{BATCH, Batch, FIRST, Offsets};
use crate::search::score::{Bound, WIN};

/// How far the search of one position has got.
#[derive(Clone, Copy)]
pub(super) struct Node {
    /// The best value so far. It is certain if every value so far was.
    pub(super) best: Bound,
    /// The index of the move behind `best`, if that beat alpha.
    pub(super) best_move: Option<usize>,
    /// The index of the first move of the batch in hand.
    pub(super) batch_start: usize,
    /// The moves of that batch that have been searched.
    pub(super) searched: Offsets,
    /// The move of that batch that is being searched, once one is.
    pub(super) current: Option<u8>,
}

impl Node {
    #[inline]
    pub(super) fn new() -> Self {
        let (best, searched) = (Bound::certain(-WIN), Offsets::default());
        Self { best, best_move: None, batch_start: 0, searched, current: None }
    }

    /// If this node was stopped in the middle of `batch`, puts the batch back as it was and says so.
    #[inline]
    pub(super) fn take_up<Move: Copy>(&self, batch: &mut Batch<Move>) -> bool {
        let Some(current) = self.current else { return false };
        self.searched.iter().for_each(|offset| batch.remove(offset));
        batch.set_rank(current.into(), FIRST);
        true
    }

    #[inline]
    pub(super) fn next_batch(&mut self) {
        self.batch_start += BATCH;
        (self.searched, self.current) = (Offsets::default(), None);
    }
}

/// The positions below the root at which a search was stopped.
#[derive(Clone)]
pub(super) struct Path<Nodes: ?Sized = [Node]> {
    /// The deepest ply that has a node waiting, or zero.
    deepest: u8,
    /// A bit for each ply whose move had passed its test, and was being searched in full.
    verifying: u128,
    /// Kept here so that a slice need not earn it again.
    pub(super) credit: Credit,
    /// Whether a line of best play has ended in a game that counts points.
    pub(super) met_points: bool,
    /// One for each ply, or none for a search that will not be resumed.
    nodes: Nodes,
}

impl<const PLIES: usize> Path<[Node; PLIES]> {
    pub(super) fn new() -> Self {
        Self {
            deepest: 0,
            verifying: 0,
            credit: Credit::default(),
            met_points: false,
            nodes: [Node::new(); PLIES],
        }
    }
}

impl Path {
    /// Whether the search is on its way back down to where it was stopped.
    #[inline]
    pub(super) fn is_resuming(&self) -> bool {
        self.deepest != 0
    }

    #[cold]
    pub(super) fn save(&mut self, ply: u8, node: Node) {
        if let Some(saved) = self.nodes.get_mut(usize::from(ply)) {
            (*saved, self.deepest) = (node, self.deepest.max(ply));
        }
    }

    /// The node that waits at `ply`, if the search is resuming.
    #[inline]
    pub(super) fn resume(&mut self, ply: u8) -> Option<Node> {
        if !self.is_resuming() {
            return None;
        } else if ply == self.deepest {
            self.deepest = 0;
        }
        self.nodes.get(usize::from(ply)).copied()
    }

    pub(super) fn save_verifying(&mut self, ply: u8) {
        self.verifying |= 1 << ply;
    }

    pub(super) fn resume_verifying(&mut self, ply: u8) -> bool {
        let was_verifying = self.verifying >> ply & 1 != 0;
        self.verifying &= !(1 << ply);
        was_verifying
    }

    #[cfg(feature = "std")]
    pub(super) fn clear(&mut self) {
        (self.deepest, self.verifying) = (0, 0);
    }
}
