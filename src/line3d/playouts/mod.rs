//! Random games in step, with one in each lane. They all share the turn and the number of empty cells.

pub(super) mod large;
pub(super) mod small;

use super::{LinePosition, Size};

impl<S: Size> LinePosition<S> {
    /// Keeps what all games share up to date, and leaves the cubes alone.
    #[inline(always)]
    fn count_ply(&mut self) {
        self.empty_cells -= u16::from(self.is_placing());
        self.pass_turn();
    }
}
