//! All that a model is told about each game: what is on the board, and nothing about good play.

use threeply::learn::{Describe, Description, Layout};
use threeply::{Game, Side};

use super::connect_four::ConnectFour;
use super::hex::Hex;
use super::othello::Othello;
use super::pig::{Pig, Players};

const MINE: u8 = 1;
const THEIRS: u8 = 2;

impl Describe for ConnectFour {
    const NAME: &str = "connect four";

    fn layout(_: &()) -> Layout {
        Layout::grid(7, 6).stride(7).numbers(&[1])
    }

    fn describe(&self, description: &mut Description) {
        let [mine, theirs] = self.boards();
        description.cells(mine, MINE);
        description.cells(theirs, THEIRS);
        description.number(0, (self.status().turn() == Some(Side::O)).into());
    }

    fn symmetries(_: &(), cell: usize) -> impl IntoIterator<Item = usize> {
        [7 * (6 - cell / 7) + cell % 7]
    }
}

impl Describe for Othello {
    const NAME: &str = "othello";

    fn layout(_: &()) -> Layout {
        Layout::grid(8, 8)
    }

    fn describe(&self, description: &mut Description) {
        let mover = self.status().turn().unwrap_or(Side::X);
        description.cells(self.discs(mover), MINE);
        description.cells(self.discs(mover.opponent()), THEIRS);
    }

    /// A quarter turn and a mirror, which together make all eight.
    fn symmetries(_: &(), cell: usize) -> impl IntoIterator<Item = usize> {
        [8 * (cell % 8) + 7 - cell / 8, cell ^ 7]
    }
}

impl Describe for Hex {
    const NAME: &str = "hex";

    fn layout(_: &()) -> Layout {
        Layout::grid(7, 7).stride(8)
    }

    /// O sees the board flipped, so that the mover always joins the top to the bottom.
    fn describe(&self, description: &mut Description) {
        let [x, o] = Side::ALL.map(|side| self.stones(side));
        let is_x = self.status().turn() == Some(Side::X);
        description.cells(if is_x { x } else { transposed(o) }, MINE);
        description.cells(if is_x { o } else { transposed(x) }, THEIRS);
    }

    fn are_neighbours(_: &(), a: usize, b: usize) -> bool {
        matches!(a.abs_diff(b), 1 | 7 | 8)
    }

    fn symmetries(_: &(), cell: usize) -> impl IntoIterator<Item = usize> {
        [54 - cell]
    }
}

/// Swaps the rows of a board with its columns, in blocks of four cells, then two, then one.
fn transposed(board: u64) -> u64 {
    let blocks = [(28, 0xf0f0_f0f0), (14, 0xcccc_0000_cccc), (7, 0x00aa_00aa_00aa_00aa)];
    blocks.into_iter().fold(board, |board, (distance, mask)| {
        let moved = (board ^ board >> distance) & mask;
        board ^ moved ^ moved << distance
    })
}

impl Describe for Pig {
    const NAME: &str = "pig";

    fn layout(_: &Players) -> Layout {
        Layout::new().numbers(&[100, 100, 100])
    }

    fn describe(&self, description: &mut Description) {
        let table = self.table();
        description.number(0, table.mine());
        description.number(1, table.banked.iter().sum::<u32>() - table.mine());
        description.number(2, table.pot);
    }
}
