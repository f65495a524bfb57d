//! Moving whole bitboards along the eight directions.

use core::ops::Range;

use super::sight::Cell;
use super::survey::Side;
use crate::chess::board::geometry::{
    ENDLESS_LINES, LEAP_LANDINGS, LEAP_SHIFTS, LINE_LANDINGS, LINE_SHIFTS, RISING, STRAIGHT,
};
use crate::chess::board::rank;
use crate::vector::{Layout, Word};

/// N, NE and NW, and their opposites.
pub(super) const UPWARD: Range<usize> = 0..3;
pub(super) const DOWNWARD: Range<usize> = 4..7;

/// One group of directions in a layout.
#[derive(Clone, Copy)]
pub(super) struct Directions<L> {
    pub(super) layout: L,
    pub(super) group: usize,
}

// An unoptimised build gives each inlined copy its own stack slots, so it calls these instead.
impl<L: Layout> Directions<L> {
    /// The squares, masked for each direction by a table for N, NE, NW, E and their opposites.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn only(self, masks: &[u64; 8], squares: L::Word) -> L::Word {
        squares & self.layout.constant(self.group, masks)
    }

    /// Whether the group is one direction, in which these masks leave nothing.
    #[inline(always)]
    pub(super) fn is_ruled_out(self, masks: &[u64; 8]) -> bool {
        L::HOLDS_POSITIONS && masks[self.group] == 0
    }

    /// Those of a side's pieces that slide in each direction.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn sliders(self, side: &Side<L::Word>) -> L::Word {
        if L::HOLDS_POSITIONS {
            return if self.is_ruled_out(&STRAIGHT) { side.diagonal } else { side.straight };
        }
        let straight = self.layout.constant(self.group, &STRAIGHT);
        (side.straight & straight) | (side.diagonal & !straight)
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn step(self, from: L::Word) -> L::Word {
        self.along_line(from, 1) & self.layout.constant(self.group, &LINE_LANDINGS)
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn leap(self, from: L::Word) -> L::Word {
        let shifted = self.layout.shift(self.group, from, &LEAP_SHIFTS, 1);
        shifted & self.layout.constant(self.group, &LEAP_LANDINGS)
    }

    /// Whether the lanes hold positions, and the group is one of these directions.
    #[inline(always)]
    pub(super) fn is_among(self, directions: Range<usize>) -> bool {
        L::HOLDS_POSITIONS && directions.contains(&self.group)
    }

    /// The line from a square with this number, and perhaps squares beyond an edge. It means nothing
    /// unless the lanes hold positions.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn roughly_ahead(self, number: L::Word) -> L::Word {
        let line = self.layout.constant(self.group, &ENDLESS_LINES);
        if self.is_among(0..RISING) {
            line << number
        } else {
            line >> (number ^ self.layout.splat(63))
        }
    }

    /// The squares that sliders attack: up to and including the first one in `blockers`.
    ///
    /// This is a Kogge-Stone fill: each round doubles the distance that is covered.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn slide(self, from: L::Word, blockers: L::Word) -> L::Word {
        let open = self.only(&LINE_LANDINGS, !blockers);
        let reached = from | (open & self.along_line(from, 1));
        let open = open & self.along_line(open, 1);
        let reached = reached | (open & self.along_line(reached, 2));
        let open = open & self.along_line(open, 2);
        self.step(reached | (open & self.along_line(reached, 4)))
    }

    /// [`slide`](Self::slide) from one cell. Toward higher bits, the first blocker is the lowest on its
    /// line, and subtracting one marks all up to it. A lane without a cell must have no pieces.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn slide_one(self, cell: Cell<L::Word>, blockers: L::Word) -> L::Word {
        if !self.is_among(0..RISING) {
            return self.slide(cell.square, blockers);
        }
        let line = self.roughly_ahead(cell.number);
        let stops = line & !self.only(&LINE_LANDINGS, !blockers);
        self.only(&LINE_LANDINGS, line & (stops ^ stops.less_one()))
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn opposite(self, by_group: &[L::Word; 8]) -> L::Word {
        self.layout.opposite(self.group, by_group)
    }

    /// Gathers the last rank of N, NE and NW into the first, second and third byte.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn pack_last_rank(self, rays: L::Word) -> L::Word {
        const TO_BYTES: [i8; 8] = [-56, -48, -40, -8, -8, -8, -8, -8];
        self.layout.shift(self.group, rays & rank(8), &TO_BYTES, 1)
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    fn along_line(self, rays: L::Word, squares: i8) -> L::Word {
        self.layout.shift(self.group, rays, &LINE_SHIFTS, squares)
    }
}

/// Runs a block for each group of [`Directions`] in a layout, unrolled.
macro_rules! each_direction {
    ($type:ty, $layout:ident, |$directions:ident| $body:block) => {
        $crate::vector::each_group!($type, |group| {
            let $directions =
                $crate::chess::generator::directions::Directions { layout: $layout, group };
            $body
        })
    };
}
pub(super) use each_direction;
