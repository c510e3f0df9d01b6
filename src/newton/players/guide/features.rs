//! What the guide's network sees of a position.
//!
//! Features are numbered in three blocks: the contents of each column, the contents of each row
//! and diagonal, and each cell that would complete a line, by how soon it can be taken.

use crate::newton::board::completing_cells;

const LINE_PATTERNS: usize = 243;
const THREAT_KINDS: usize = 8;

/// The eight bits of a byte, one to each byte of a word.
const SPREAD: [u64; 256] = {
    let mut table = [0; 256];
    let mut byte = 1;
    while byte < 256 {
        table[byte] = table[byte >> 1] << 8 | byte as u64 & 1;
        byte += 1;
    }
    table
};

/// The numbering of features on a board of 4 to 8 rows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Features {
    pub rows: usize,
}

impl Features {
    const fn stacks(self) -> usize {
        (2 << self.rows) - 1
    }

    const fn first_line(self) -> usize {
        5 * self.stacks()
    }

    const fn first_threat(self) -> usize {
        self.first_line() + (3 * self.rows - 8) * LINE_PATTERNS
    }

    pub const fn count(self) -> usize {
        self.first_threat() + 2 * 5 * THREAT_KINDS
    }

    /// The number that each feature has on a taller board.
    #[cfg(all(test, feature = "std"))]
    pub fn within(self, taller: Self) -> impl Iterator<Item = usize> {
        let stacks = (0..5).map(move |column| (column * taller.stacks(), self.stacks()));
        let lines =
            [(0, self.rows), (taller.rows, self.rows - 4), (2 * taller.rows - 4, self.rows - 4)]
                .map(|(first, lines)| {
                    (taller.first_line() + first * LINE_PATTERNS, lines * LINE_PATTERNS)
                });
        let threats = (taller.first_threat(), self.count() - self.first_threat());
        stacks.chain(lines).chain([threats]).flat_map(|(start, len)| start..start + len)
    }

    /// Calls `visit` with each feature of the board, and the matching feature of its mirror image.
    #[inline(always)]
    pub fn for_each(self, own: u64, other: u64, mut visit: impl FnMut(usize, usize)) {
        let (own_stacks, other_stacks) = (own.to_le_bytes(), other.to_le_bytes());
        let mut ternary = [0; 5];
        for column in 0..5 {
            let (own, other) = (usize::from(own_stacks[column]), usize::from(other_stacks[column]));
            let stack = (own | other) + own;
            visit(column * self.stacks() + stack, (4 - column) * self.stacks() + stack);
            ternary[column] = SPREAD[own] + 2 * SPREAD[other];
        }

        // Each byte of a result is the base-3 pattern of one line.
        let patterns = |[a, b, c, d, e]: [u64; 5]| {
            let weigh = |a, b, c, d, e| u64::to_le_bytes(a + 3 * b + 9 * c + 27 * d + 81 * e);
            let rising = weigh(a, b >> 8, c >> 16, d >> 24, e >> 32);
            let falling = weigh(a >> 32, b >> 24, c >> 16, d >> 8, e);
            [weigh(a, b, c, d, e), rising, falling]
        };
        let direct = patterns(ternary);
        ternary.reverse();
        let mirrored = patterns(ternary);
        let mut line = self.first_line();
        for (direction, lines) in [self.rows, self.rows - 4, self.rows - 4].into_iter().enumerate()
        {
            for (&direct, &mirrored) in
                direct[direction].iter().zip(&mirrored[direction]).take(lines)
            {
                visit(line + usize::from(direct), line + usize::from(mirrored));
                line += LINE_PATTERNS;
            }
        }

        for (side, pieces) in [own, other].into_iter().enumerate() {
            let mut cells = completing_cells(pieces);
            while cells != 0 {
                let (column, row) = (cells.trailing_zeros() / 8, cells.trailing_zeros() % 8);
                cells &= cells - 1;
                let stack = |bits: u64| u32::from((bits >> (8 * column)) as u8);
                let kind = threat_kind(stack(pieces), stack(own | other).trailing_ones(), row);
                let feature =
                    |column| self.first_threat() + (5 * side + column) * THREAT_KINDS + kind;
                visit(feature(column as usize), feature(4 - column as usize));
            }
        }
    }
}

/// 0 to 3: the drops needed to fill the cells below `row`. 4 to 7: the rotations, from one, that
/// bring one of `pieces` to it.
#[inline]
fn threat_kind(pieces: u32, height: u32, row: u32) -> usize {
    if row >= height {
        (row - height).min(3) as usize
    } else {
        4 + ((pieces | pieces << height) >> (row + 1)).trailing_zeros().min(3) as usize
    }
}
