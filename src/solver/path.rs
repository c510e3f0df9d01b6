//! The line of play under examination, with the children of each of its positions.

use alloc::vec::Vec;

use super::table::key_of;
use super::value::{MAX_COST, Value};
use crate::{Adversarial, Side};

/// Each move of the attacker multiplies a cost by this, so that it prefers progress to waiting.
const ATTACK_PENALTY: f32 = 1.07;
/// However little memory a path has, it may overrun that to hold one position with this many moves.
const ALWAYS_FITS: usize = 1 << 16;

#[derive(Clone)]
pub(super) struct Node<G> {
    pub game: G,
    pub key: u64,
    pub value: Value,
}

/// A position on the path.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// Where its own node is.
    pub node: usize,
    /// Where its children begin. They end where the next frame's begin.
    pub children: usize,
    pub key: u64,
    pub attacker_moves: bool,
    /// The search leaves this position when its cost reaches this.
    pub threshold: f32,
    /// The count of nodes when the search came here.
    pub entered_at: u64,
}

pub(super) struct Path<G> {
    pub nodes: Vec<Node<G>>,
    pub frames: Vec<Frame>,
    /// Which of the root's successors was best for its mover when the search left it.
    pub root_choice: usize,
    max_nodes: usize,
}

impl<G: Adversarial> Path<G> {
    pub fn new(bytes: usize) -> Self {
        // Vectors may reserve twice what they hold.
        let max_nodes = bytes / 2 / (size_of::<Node<G>>() + size_of::<Frame>());
        Self { nodes: Vec::new(), frames: Vec::new(), root_choice: 0, max_nodes }
    }

    /// An empty path that may grow as long as this one.
    #[cfg(feature = "std")]
    pub fn twin(&self) -> Self {
        Self { max_nodes: self.max_nodes, ..Self::new(0) }
    }

    pub fn restart(&mut self, root: &G, attacker: Side) {
        self.frames.clear();
        self.nodes.clear();
        let key = key_of(root, attacker);
        self.nodes.push(Node { game: root.clone(), key, value: Value::Open(MAX_COST) });
    }

    /// Whether no more positions may be expanded.
    #[inline]
    pub fn is_full(&self) -> bool {
        self.nodes.len() > self.max_nodes
    }

    /// Whether the position being expanded has too many moves to hold.
    #[inline]
    pub fn overflows(&self) -> bool {
        self.nodes.len() > self.max_nodes + ALWAYS_FITS
    }

    #[inline]
    pub fn contains(&self, key: u64) -> bool {
        self.frames.iter().any(|frame| frame.key == key)
    }

    /// The children of the last position, `frame`.
    #[inline]
    pub fn children(&self, frame: &Frame) -> &[Node<G>] {
        &self.nodes[frame.children..]
    }

    /// Leaves the last position, passing its value to its parent.
    #[inline]
    pub fn pop(&mut self, value: Value) {
        if let Some(frame) = self.frames.pop() {
            if self.frames.is_empty() {
                self.root_choice = self.best_child(&frame) - frame.children;
            }
            self.nodes.truncate(frame.children);
            self.nodes[frame.node].value = value;
        }
    }

    /// The attacker's cheapest move from the last position, `frame`, or the defender's dearest.
    #[inline]
    pub fn best_child(&self, frame: &Frame) -> usize {
        let children = frame.children..self.nodes.len();
        let order = |&child: &usize| self.nodes[child].value.order();
        let best = if frame.attacker_moves {
            children.min_by_key(order)
        } else {
            children.max_by_key(order)
        };
        best.unwrap_or(frame.children)
    }

    /// The value of the last position, `frame`, as its children now make it. The attacker needs one
    /// move to be proved, and the defender needs all of them to be.
    #[inline]
    pub fn back_up(&self, frame: &Frame) -> Value {
        let values = || self.children(frame).iter().map(|child| child.value);
        let costs = values().map(Value::cost);
        let cost = if frame.attacker_moves {
            costs.fold(f32::INFINITY, f32::min) * ATTACK_PENALTY
        } else {
            costs.sum()
        };
        if cost == f32::INFINITY {
            return Value::Disproved;
        } else if cost > 0.0 {
            return Value::Open(cost.min(MAX_COST));
        }
        let wins = values().filter_map(|value| match value {
            Value::Proved(plies) => Some(plies),
            _ => None,
        });
        match if frame.attacker_moves { wins.min() } else { wins.max() } {
            Some(plies) => Value::Proved((plies + 1).min(Value::MAX_COUNT)),
            // A game that is not over has moves, unless it breaks the laws of the trait.
            None => Value::Disproved,
        }
    }
}
