//! UCT with a solver, written for Connect Four alone, as a measure of what generality costs.

const BOTTOM: u64 = 0x0408_1020_4081;
const CELLS: u64 = BOTTOM * 0x3f;

#[derive(Clone, Copy)]
struct Node {
    /// The cell that the move fills, as the number of its bit.
    cell: u8,
    children: u8,
    /// 1 if the move is proved to win, and -1 if to lose.
    proof: i8,
    first_child: u32,
    visits: u32,
    mean: f32,
    doubt: f32,
}

const LEAF: Node =
    Node { cell: 0, children: 0, proof: 0, first_child: 0, visits: 0, mean: 0.0, doubt: 1e6 };

#[derive(Default)]
pub struct ByHand {
    nodes: Vec<Node>,
    random: u64,
}

#[inline]
fn has_four(discs: u64) -> bool {
    let along = |step: u32| {
        let pairs = discs & discs >> step;
        pairs & pairs >> (2 * step)
    };
    along(1) | along(6) | along(7) | along(8) != 0
}

impl ByHand {
    /// The most visited column, from 1 to 7, after this many playouts from the empty board.
    pub fn choose(&mut self, playouts: u32) -> u8 {
        self.nodes.clear();
        self.nodes.push(LEAF);
        (0..playouts).for_each(|_| self.simulate());
        let best = self.nodes[1..8].iter().max_by_key(|node| node.visits);
        best.map_or(0, |node| node.cell / 7 + 1)
    }

    fn simulate(&mut self) {
        let (mut own, mut all, mut path, mut depth) = (0, 0, [0; 43], 0);
        // The payoff is always for the side that has just moved.
        let mut payoff = loop {
            let at = path[depth];
            if self.nodes[at].proof != 0 {
                break f32::from(self.nodes[at].proof > 0);
            } else if self.nodes[at].visits == 0 && has_four(own ^ all) {
                self.nodes[at].proof = 1;
                break 1.0;
            } else if self.nodes[at].visits < crate::RIPENESS || all == CELLS {
                break self.play_out(own, all);
            }
            if self.nodes[at].children == 0 {
                self.expand(at, all);
            }
            depth += 1;
            path[depth] = self.select(at);
            (own, all) = (own ^ all, all | 1 << self.nodes[path[depth]].cell);
        };
        let mut child_proof = 0;
        for &at in path[..=depth].iter().rev() {
            if child_proof > 0 {
                self.nodes[at].proof = -1;
            } else if child_proof < 0 && self.children(at).iter().all(|child| child.proof < 0) {
                self.nodes[at].proof = 1;
            }
            let node = &mut self.nodes[at];
            node.visits += 1;
            let share = 1.0 / node.visits as f32;
            (node.mean, node.doubt) = match node.proof {
                0 => (node.mean + (payoff - node.mean) * share, share.sqrt()),
                proof => (f32::from(proof), 0.0),
            };
            (payoff, child_proof) = (1.0 - payoff, node.proof);
        }
    }

    fn children(&self, at: usize) -> &[Node] {
        &self.nodes[self.nodes[at].first_child as usize..][..self.nodes[at].children.into()]
    }

    fn expand(&mut self, at: usize, all: u64) {
        let (first, mut open) = (self.nodes.len(), (all + BOTTOM) & CELLS);
        while open != 0 {
            self.nodes.push(Node { cell: open.trailing_zeros() as u8, ..LEAF });
            open &= open - 1;
        }
        (self.nodes[at].first_child, self.nodes[at].children) =
            (first as u32, (self.nodes.len() - first) as u8);
    }

    fn select(&self, at: usize) -> usize {
        let reach = 0.7 * (self.nodes[at].visits as f32 + 2.0).ln().sqrt();
        let (mut best, mut highest) = (0, f32::MIN);
        for (index, child) in self.children(at).iter().enumerate() {
            let bound = child.mean + reach * child.doubt;
            (best, highest) = if bound > highest { (index, bound) } else { (best, highest) };
        }
        self.nodes[at].first_child as usize + best
    }

    fn play_out(&mut self, mut own: u64, mut all: u64) -> f32 {
        let mut payoff = 0.0;
        while all != CELLS {
            // A column is drawn again if it is full, which is quicker than listing the open ones.
            self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let cell = (all + BOTTOM) & 0x3f << (7 * (((self.random >> 32) * 7) >> 32));
            if cell == 0 {
                continue;
            } else if has_four(own | cell) {
                return payoff;
            }
            (own, all, payoff) = (own ^ all, all | cell, 1.0 - payoff);
        }
        0.5
    }
}
