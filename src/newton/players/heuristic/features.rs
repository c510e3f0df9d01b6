//! What the evaluator measures.
//!
//! A side *reaches* a cell if it has a piece there, or would after one drop or rotation in that
//! column. Each of the 16 rows and diagonals has one cell in each column, so they are all counted
//! at once, a bit for each line, by adding up five words, one for each column.
//!
//! Such a word holds four boards, two bytes for each, with the same cell of every line:
//!
//! ```text
//! byte    7      6      5      4    │   3      2      1      0
//!       diagonals       rows        │ diagonals       rows
//!      other   own   other   own    │ other   own   other   own
//!      ───── cells in reach ─────   │ ────── pieces held ──────
//!
//! bit                  7 6 5 4 3 2 1 0
//! a byte of rows       8 7 6 5 4 3 2 1    the row
//! a byte of diagonals  8 7 6 5 4 3 2 1    the row of the line's left end
//!                      \ \ \ \ / / / /    which way it runs
//! ```
//!
//! Column `i` meets a rising diagonal `i` rows above its left end, and a falling one `i` rows
//! below. So its byte of rows, shifted by `i` each way, gives its byte of diagonals.

use crate::newton::board::{UPRIGHT_STARTS, fives, rotated};

/// Eight kinds of line, each counted four ways: the mover's rows, the opponent's rows, the mover's
/// diagonals and the opponent's diagonals.
pub const LINE_KINDS: usize = 32;
/// Every stack of up to eight pieces.
pub const STACK_KINDS: usize = 511;
/// Stack weights are in units of this many points, so that each fits a byte.
pub const STACK_UNIT: i32 = 4;

const EVEN_BYTES: u64 = 0x00ff_00ff_00ff_00ff;
/// The bits of the rising and of the falling diagonals, in the diagram above.
const RISING: u64 = 0x0f0f_0000_0f0f_0000;
const FALLING: u64 = 0xf0f0_0000_f0f0_0000;

pub struct Features {
    /// How many lines there are of each kind.
    pub lines: [u8; LINE_KINDS],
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
        // Swapping each side's byte with its neighbour gives the lines that the other side is in.
        let unopposed = !((ones | twos | fours) as u32).swap_bytes().rotate_left(16);
        let upright = |pieces| u32::from(fives(pieces | drops, 1) & UPRIGHT_STARTS != 0);
        let kinds = [
            four & reach_five,
            four,
            three & reach_five,
            three & reach_four,
            three,
            two & reach_four,
            (two | three) & unopposed,
            upright(own) | upright(other) << 8,
        ];

        let mut features = Self { lines: [0; LINE_KINDS], stacks: [0; 5] };
        for (bytes, kind) in features.lines.chunks_exact_mut(4).zip(kinds) {
            bytes.copy_from_slice(&kind.to_le_bytes());
        }
        features.lines.iter_mut().for_each(|bits| *bits = bits.count_ones() as u8);
        let byte = |board: u64, column: usize| usize::from((board >> (8 * column)) as u8);
        for (column, stack) in features.stacks.iter_mut().enumerate() {
            *stack = byte(own, column) + byte(occupied, column);
        }
        features
    }

    #[inline]
    pub fn weigh(&self, lines: &[i16; LINE_KINDS], stacks: &[i8; STACK_KINDS]) -> i32 {
        let line = |(&count, &weight): (&u8, &i16)| i32::from(count) * i32::from(weight);
        let stack = |&kind: &usize| i32::from(stacks[kind]);
        let lines: i32 = self.lines.iter().zip(lines).map(line).sum();
        lines + STACK_UNIT * self.stacks.iter().map(stack).sum::<i32>()
    }
}

/// How many cells of each line are on each of the boards `a` to `d`, as three binary digits.
/// Each digit is a word laid out as in the diagram above.
#[inline]
fn count_lines([a, b, c, d]: [u64; 4]) -> [u64; 3] {
    // Column `i` of two boards, as two bytes.
    let side_by_side = |low: u64, high: u64, i: u32| {
        let odd = 8 * (i % 2);
        (low >> odd & EVEN_BYTES | (high >> odd & EVEN_BYTES) << 8) >> (16 * (i / 2)) & 0xffff
    };
    let column = |i: u32| {
        let rows = side_by_side(a, b, i) | side_by_side(c, d, i) << 32;
        rows | rows << (16 - i) & RISING | rows << (16 + i) & FALLING
    };
    let add = |a: u64, b: u64, c: u64| (a ^ b ^ c, a & b | (a ^ b) & c);
    let (partial, first_carry) = add(column(0), column(1), column(2));
    let (ones, second_carry) = add(partial, column(3), column(4));
    [ones, first_carry ^ second_carry, first_carry & second_carry]
}
