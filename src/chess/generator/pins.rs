//! Pinned pieces, and the directions in which they may still move.
//!
//! A pinned piece stays on the line through its king and its pinner. So a pin is kept under the
//! direction in which it lies from the king, and the piece moves only in that one and its opposite. With
//! the king on e1 and an enemy queen on h4, a bishop on f2 is pinned to the NE. It takes part in the
//! slides NE and SW and in no others, and the queen and the king end those slides. A rook there is free
//! in the same two directions, but slides in neither. `threats.rs` finds the pins along with the checks.

use super::attackers::Cell;
use super::directions::Directions;
use super::slopes;
use crate::chess::board::MIDDLE;
use crate::vector::Layout;

pub(crate) struct Pins<L: Layout> {
    /// Our pinned pieces, in whichever direction.
    pub(crate) pinned: L::Vector,
    /// By group, the piece that is pinned on the flat line from the king in that direction.
    pub(super) flat: [L::Vector; 8],
    /// By group, the piece that is pinned on a slope.
    pub(super) sloped: [L::Vector; 8],
}

impl<L: Layout> Pins<L> {
    #[inline(always)]
    pub(super) fn none(layout: L) -> Self {
        let none = layout.splat(0);
        Self { pinned: none, flat: [none; 8], sloped: [none; 8] }
    }

    /// The squares from which no pin forbids a move in this direction, along the level: all but the pinned
    /// pieces, and those for which it leads toward their pinner or toward their king.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn free_on_flat(&self, d: Directions<L>) -> L::Vector {
        !self.pinned | self.flat[d.group] | d.opposite(&self.flat)
    }

    /// The squares from which a piece may take one step on a slope to `level`. A pinned one can only
    /// capture its pinner, who stands on the level far from the king's.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn free_on_slope(
        &self,
        d: Directions<L>,
        king: Cell<L::Vector>,
        level: usize,
    ) -> L::Vector {
        let takes_pinner = self.sloped[d.group] & king.is_on[slopes::far_from(level)];
        if level == MIDDLE { !self.pinned } else { !self.pinned | takes_pinner }
    }
}
