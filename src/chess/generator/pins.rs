//! Pieces that shield their king, and the ways in which they may still move. `threats::Approaches`
//! finds them, since the same lines give the checks.

use super::directions::Directions;
use super::sight::Cell;
use super::slopes;
use crate::chess::board::MIDDLE;
use crate::vector::Layout;

pub(crate) struct Pins<L: Layout> {
    pub(crate) pinned: L::Word,
    /// By group, the piece that is pinned on the flat line from the king in that direction.
    pub(super) flat: [L::Word; 8],
    /// By group, the piece that is pinned on a slope.
    pub(super) sloped: [L::Word; 8],
}

impl<L: Layout> Pins<L> {
    #[inline(always)]
    pub(super) fn none(layout: L) -> Self {
        let none = layout.splat(0);
        Self { pinned: none, flat: [none; 8], sloped: [none; 8] }
    }

    /// The squares from which a piece may go along its level: toward its pinner, or toward its king.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn free_on_flat(&self, d: Directions<L>) -> L::Word {
        !self.pinned | self.flat[d.group] | d.opposite(&self.flat)
    }

    /// The squares from which a piece may take one step on a slope to `level`. A pinned one can only
    /// capture its pinner, who stands on the level far from the king's.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn free_on_slope(
        &self,
        d: Directions<L>,
        king: Cell<L::Word>,
        level: usize,
    ) -> L::Word {
        let takes_pinner = self.sloped[d.group] & king.is_on[slopes::far_from(level)];
        if level == MIDDLE { !self.pinned } else { !self.pinned | takes_pinner }
    }
}
