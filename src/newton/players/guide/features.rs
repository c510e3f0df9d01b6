//! What the guide's network sees of a position. One network serves every height of board.
//!
//! | Rows of the network | One for each |
//! |---|---|
//! | Stacks | Column and contents, apart for boards of 4, 5, 6 and more rows |
//! | Full stacks | Contents of a stack of eight, and column that is full at seven |
//! | Lines | Row or diagonal, and contents |
//! | Threats | Side, column and kind of cell that would complete a line |

use crate::Newton;
use crate::learn::network::Active;
use crate::newton::board::{TOP, completing_cells};

/// A stack is numbered by its mover's pieces plus all its pieces. One of eight is so rare that
/// only its lowest seven pieces are read column by column.
pub(super) const STACKS: [usize; 4] = [31, 63, 127, 255];
const FIRST_STACKS: [usize; 4] = [0, 5 * 31, 5 * (31 + 63), 5 * (31 + 63 + 127)];
const FIRST_FULL_EIGHT: usize = FIRST_STACKS[3] + 5 * STACKS[3];
const FIRST_FULL_SEVEN: usize = FIRST_FULL_EIGHT + 256;
pub(super) const FIRST_LINE: usize = FIRST_FULL_SEVEN + 5;
pub(super) const LINE_PATTERNS: usize = 243;
/// The first of the eight rows, of the four rising diagonals and of the four falling ones.
pub(super) const FIRST_OF_DIRECTION: [usize; 3] = [0, 8, 12];
const FIRST_THREAT: usize = FIRST_LINE + 16 * LINE_PATTERNS;
const THREAT_KINDS: usize = 8;
pub(super) const ROWS: usize = FIRST_THREAT + 2 * 5 * THREAT_KINDS;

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

/// Selects the rows of a position, each beside the matching row of its mirror image.
#[inline]
pub(super) fn select(game: &Newton, active: &mut Active) {
    // Lower boards borrow from that of four rows.
    let height = usize::from(game.rules().rows().max(4));
    select_stacks(game, height, active);
    select_lines(game, height, active);
    select_threats(game, active);
}

#[inline(always)]
fn column_of(board: u64, column: usize) -> usize {
    usize::from((board >> (8 * column)) as u8)
}

#[inline(always)]
fn select_stacks(game: &Newton, height: usize, active: &mut Active) {
    let table = height.min(7) - 4;
    let (own, occupied) = (game.own & !TOP, game.occupied() & !TOP);
    for column in 0..5 {
        let stack = FIRST_STACKS[table] + column_of(own, column) + column_of(occupied, column);
        active.push(stack + column * STACKS[table], stack + (4 - column) * STACKS[table]);
    }
    let mut full = if height < 7 { 0 } else { game.occupied() & TOP >> (8 - height) };
    while full != 0 {
        let column = full.trailing_zeros() as usize / 8;
        full &= full - 1;
        if height == 8 {
            let row = FIRST_FULL_EIGHT + column_of(game.own, column);
            active.push(row, row);
        } else {
            active.push(FIRST_FULL_SEVEN + column, FIRST_FULL_SEVEN + 4 - column);
        }
    }
}

#[inline(always)]
fn select_lines(game: &Newton, height: usize, active: &mut Active) {
    let [a, b, c, d, e] = [0, 1, 2, 3, 4].map(|column| {
        SPREAD[column_of(game.own, column)] + 2 * SPREAD[column_of(game.other, column)]
    });
    // Each byte of a result is the base-3 pattern of one line.
    let patterns = |[a, b, c, d, e]: [u64; 5]| {
        let weigh = |a, b, c, d, e| u64::to_le_bytes(a + 3 * b + 9 * c + 27 * d + 81 * e);
        let rising = weigh(a, b >> 8, c >> 16, d >> 24, e >> 32);
        let falling = weigh(a >> 32, b >> 24, c >> 16, d >> 8, e);
        [weigh(a, b, c, d, e), rising, falling]
    };
    let (direct, mirrored) = (patterns([a, b, c, d, e]), patterns([e, d, c, b, a]));
    for (direction, lines) in [height, height - 4, height - 4].into_iter().enumerate() {
        let pairs = direct[direction].into_iter().zip(mirrored[direction]).take(lines);
        for (line, (direct, mirrored)) in pairs.enumerate() {
            let first = FIRST_LINE + (FIRST_OF_DIRECTION[direction] + line) * LINE_PATTERNS;
            active.push(first + usize::from(direct), first + usize::from(mirrored));
        }
    }
}

#[inline(always)]
fn select_threats(game: &Newton, active: &mut Active) {
    for (side, pieces) in [game.own, game.other].into_iter().enumerate() {
        let mut cells = completing_cells(pieces);
        while cells != 0 {
            let (column, row) = (cells.trailing_zeros() as usize / 8, cells.trailing_zeros() % 8);
            cells &= cells - 1;
            let height = column_of(game.occupied(), column).trailing_ones();
            let kind = threat_kind(column_of(pieces, column), height, row);
            let threat = |column| FIRST_THREAT + (5 * side + column) * THREAT_KINDS + kind;
            active.push(threat(column), threat(4 - column));
        }
    }
}

/// 0 to 3: the drops needed to fill the cells below `row`. 4 to 7: the rotations, from one, that
/// bring one of `pieces` to it.
#[inline]
fn threat_kind(pieces: usize, height: u32, row: u32) -> usize {
    if row >= height {
        (row - height).min(3) as usize
    } else {
        4 + ((pieces | pieces << height) >> (row + 1)).trailing_zeros().min(3) as usize
    }
}
