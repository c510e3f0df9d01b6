//! What the evaluator measures. The tuner compiles this file too.
//!
//! A side *reaches* a cell if it has a piece there, or would after one drop or rotation in that
//! column. Each of the 16 rows and diagonals has one cell in each column, so they are all counted
//! at once, a bit for each line, by adding up five words, one for each column.

use super::board::{UPRIGHT_STARTS, fives, rotated};

/// Eight kinds of line, each counted for the mover and then for the opponent.
pub const LINE_KINDS: usize = 16;
/// Every stack of up to eight pieces.
pub const STACK_KINDS: usize = 511;

/// The lowest bit of each 16-bit lane.
const LANES: u64 = 0x0001_0001_0001_0001;

pub struct Features {
    /// How many lines there are of each kind.
    pub lines: [i16; LINE_KINDS],
    /// Each column as its mover's pieces plus all its pieces, which names its contents.
    pub stacks: [usize; 5],
}

impl Features {
    /// Measures the board of the mover's pieces, the opponent's, and the cells open to a drop.
    #[inline]
    pub fn of(own: u64, other: u64, drops: u64) -> Self {
        let occupied = own | other;
        let turned = rotated(own, occupied);
        let boards = [own, other, own | drops | turned, other | drops | occupied ^ turned];
        let [ones, twos, fours] = count_lines(boards);

        // The low half of a count is about pieces, and the high half about reach.
        let (two, three, four) = ((twos & !ones) as u32, (twos & ones) as u32, fours as u32);
        let (reach_four, reach_five) = ((fours >> 32) as u32, ((fours & ones) >> 32) as u32);
        let unopposed = !((ones | twos | fours) as u32).rotate_left(16);
        let upright = |pieces| u32::from(fives(pieces | drops, 1) & UPRIGHT_STARTS != 0);
        let kinds = [
            four & reach_five,
            four,
            three & reach_five,
            three & reach_four,
            three,
            two & reach_four,
            (two | three) & unopposed,
            upright(own) | upright(other) << 16,
        ];

        let mut features = Self { lines: [0; LINE_KINDS], stacks: [0; 5] };
        for (index, count) in features.lines.iter_mut().enumerate() {
            *count = ((kinds[index / 2] >> (index % 2 * 16)) as u16).count_ones() as i16;
        }
        for (column, stack) in features.stacks.iter_mut().enumerate() {
            *stack = (byte(own, column) + byte(occupied, column)) as usize;
        }
        features
    }

    #[inline]
    pub fn weigh(&self, lines: &[i16; LINE_KINDS], stacks: &[i8; STACK_KINDS]) -> i32 {
        let line = |(&count, &weight): (&i16, &i16)| i32::from(count) * i32::from(weight);
        let stack = |&kind: &usize| i32::from(stacks[kind]) * STACK_UNIT;
        self.lines.iter().zip(lines).map(line).chain(self.stacks.iter().map(stack)).sum()
    }
}

/// Stack weights are in units of this many points, so that each fits a byte.
pub const STACK_UNIT: i32 = 4;

#[inline]
fn byte(board: u64, column: usize) -> u64 {
    board >> (8 * column) & 0xff
}

/// How many cells of each line are on each board, as three binary digits. A board has a 16-bit
/// lane: eight rows, four rising diagonals and four falling ones.
#[inline]
fn count_lines(boards: [u64; 4]) -> [u64; 3] {
    let column = |i: usize| {
        let [a, b, c, d] = boards;
        let rows = byte(a, i) | byte(b, i) << 16 | byte(c, i) << 32 | byte(d, i) << 48;
        rows | rows << (8 - i) & (LANES * 0x0f00) | rows << (8 + i) & (LANES * 0xf000)
    };
    let add = |a: u64, b: u64, c: u64| (a ^ b ^ c, a & b | (a ^ b) & c);
    let (partial, first_carry) = add(column(0), column(1), column(2));
    let (ones, second_carry) = add(partial, column(3), column(4));
    [ones, first_carry ^ second_carry, first_carry & second_carry]
}
