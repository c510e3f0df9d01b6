//! Newton as a model sees it.

use crate::Newton;
use crate::learn::{Describe, Description, Layout};
use crate::newton::Rules;

/// The cells are numbered as in [`Cells::bits`](crate::newton::Cells::bits).
impl Describe for Newton {
    const NAME: &'static str = "newton";

    fn layout(rules: &Rules) -> Layout {
        Layout::grid(5, rules.rows()).stride(8)
    }

    #[inline]
    fn describe(&self, description: &mut Description<'_>) {
        description.cells(self.own, 1);
        description.cells(self.other, 2);
    }

    /// The mirror image differs only in the rare move that completes two columns or diagonals.
    fn symmetries(_: &Rules, cell: usize) -> impl IntoIterator<Item = usize> {
        [8 * 4usize.saturating_sub(cell / 8) + cell % 8]
    }
}
