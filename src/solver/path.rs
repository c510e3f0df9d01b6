//! The line of play under examination, with the replies to each of its positions.

use alloc::vec::Vec;

use super::standing::{MAX_COST, Standing};
use super::table::Table;
use crate::game::successors;
use crate::search::Evaluator;
use crate::{Adversarial, Side, Status};

/// A slight charge for each move of the attacker, who then prefers progress to waiting.
const TEMPO: f32 = 1.07;

/// The name of a position in the table, which holds both sides' attacks.
#[inline]
pub(super) fn key_of<G: Adversarial>(game: &G, attacker: Side) -> u64 {
    game.key().bits() ^ if attacker == Side::X { 0 } else { 0x9e37_79b9_7f4a_7c15 }
}

/// The standing of a position that is over, won by its mover at once, or won by the attacker in
/// three plies. Such positions are too many and too easy to be worth a place in the table.
#[inline(always)]
pub(super) fn obvious<G: Adversarial>(game: &G, attacker: Side) -> Option<Standing> {
    let (winner, plies) = match game.status() {
        Status::Over(outcome) => (outcome.winner(), 0),
        Status::Turn(mover) if game.winning_move().is_some() => (Some(mover), 1),
        Status::Turn(mover) if mover != attacker && is_trapped(game, mover) => (Some(attacker), 2),
        Status::Turn(mover) if mover == attacker && can_trap(game, mover) => (Some(attacker), 3),
        Status::Turn(_) => return None,
    };
    Some(if winner == Some(attacker) { Standing::Won(plies) } else { Standing::Failed })
}

#[inline]
fn can_trap<G: Adversarial>(game: &G, mover: Side) -> bool {
    let victim = mover.opponent();
    successors(game)
        .any(|(_, next)| next.status() == Status::Turn(victim) && is_trapped(&next, victim))
}

/// Whether every move loses at once or lets the opponent win at once.
#[inline]
fn is_trapped<G: Adversarial>(game: &G, mover: Side) -> bool {
    successors(game).all(|(_, next)| match next.status() {
        Status::Over(outcome) => outcome.winner() == Some(mover.opponent()),
        Status::Turn(side) => side != mover && next.winning_move().is_some(),
    })
}

#[derive(Clone)]
pub(super) struct Node<G: Adversarial> {
    pub game: G,
    pub key: u64,
    pub standing: Standing,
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

pub(super) struct Path<G: Adversarial> {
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

    pub fn restart(&mut self, root: &G, attacker: Side) {
        self.frames.clear();
        self.nodes.clear();
        let key = key_of(root, attacker);
        self.nodes.push(Node { game: root.clone(), key, standing: Standing::Open(1.0) });
    }

    pub fn is_full(&self) -> bool {
        self.nodes.len() > self.max_nodes
    }

    /// Extends the path to one of its nodes, and gives each of that node's children a standing.
    pub fn push(
        &mut self,
        node: usize,
        attack: &Attack<'_, impl Evaluator<G>>,
        threshold: f32,
        entered_at: u64,
    ) {
        let Node { game, key, .. } = self.nodes[node].clone();
        let attacker_moves = game.status().turn() == Some(attack.attacker);
        let children = self.nodes.len();
        self.frames.push(Frame { node, children, key, attacker_moves, threshold, entered_at });

        const UNSEEN: Standing = Standing::Visited(0);
        for (_, next) in successors(&game) {
            let standing = obvious(&next, attack.attacker).unwrap_or(UNSEEN);
            self.nodes.push(Node { key: key_of(&next, attack.attacker), game: next, standing });
        }
        let children = &mut self.nodes[children..];
        let unseen = children.iter().filter(|child| child.standing == UNSEEN);
        core::hint::black_box(unseen.fold(0, |bits, child| bits ^ attack.table.touch(child.key)));
        let mut decided = false;
        for child in children.iter_mut() {
            if child.standing == UNSEEN {
                child.standing = attack.table.get(child.key).unwrap_or(UNSEEN);
            }
            decided |= match child.standing {
                Standing::Won(_) => attacker_moves,
                Standing::Failed => !attacker_moves,
                _ => false,
            };
        }
        for child in children.iter_mut().filter(|child| child.standing == UNSEEN) {
            child.standing =
                if decided { Standing::Open(MAX_COST) } else { attack.estimate(&child.game) };
        }
    }

    /// Leaves the last position, passing its standing to its parent.
    pub fn pop(&mut self, standing: Standing) {
        if let Some(frame) = self.frames.pop() {
            if self.frames.is_empty() {
                self.root_choice = self.best_child(&frame) - frame.children;
            }
            self.nodes.truncate(frame.children);
            self.nodes[frame.node].standing = standing;
        }
    }

    /// The attacker's cheapest reply to the last position, `frame`, or the defender's most stubborn.
    #[inline]
    pub fn best_child(&self, frame: &Frame) -> usize {
        let (children, order) =
            (frame.children..self.nodes.len(), |&i: &usize| self.nodes[i].standing.order());
        let best = if frame.attacker_moves {
            children.min_by_key(order)
        } else {
            children.max_by_key(order)
        };
        best.unwrap_or(frame.children)
    }

    /// The standing of the last position, `frame`, as its children now make it.
    pub fn back_up(&self, frame: &Frame) -> Standing {
        let standings = || self.nodes[frame.children..].iter().map(|child| child.standing);
        let costs = standings().map(Standing::cost);
        let cost = if frame.attacker_moves {
            costs.fold(f32::INFINITY, f32::min) * TEMPO
        } else {
            costs.sum()
        };
        if cost == f32::INFINITY {
            return Standing::Failed;
        } else if cost > 0.0 {
            return Standing::Open(cost.min(MAX_COST));
        }
        let wins = standings().filter_map(|standing| match standing {
            Standing::Won(plies) => Some(plies),
            _ => None,
        });
        match if frame.attacker_moves { wins.min() } else { wins.max() } {
            Some(plies) => Standing::Won((plies + 1).min(Standing::MAX_COUNT)),
            // A game that is not over has moves, unless it breaks the laws of the trait.
            None => Standing::Failed,
        }
    }
}

/// One side's attempt to win, and what it goes by.
pub(super) struct Attack<'a, E> {
    pub attacker: Side,
    pub table: &'a mut Table,
    pub evaluator: &'a E,
}

impl<E> Attack<'_, E> {
    #[inline]
    pub fn estimate<G: Adversarial>(&self, game: &G) -> Standing
    where
        E: Evaluator<G>,
    {
        let attacker_moves = game.status().turn() == Some(self.attacker);
        Standing::estimated(self.evaluator.evaluate(game), attacker_moves)
    }
}
