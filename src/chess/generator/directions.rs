//! Moving whole bitboards along the eight directions.

use core::ops::Range;

use super::attackers::Cell;
use super::piece_sets::Side;
use crate::chess::board::geometry::{
    LEAP_SHIFTS, LEAP_WRAP_MASKS, LINE_SHIFTS, LINE_WRAP_MASKS, POSITIVE, STRAIGHT, UNBOUNDED_RAYS,
};
use crate::chess::board::rank;
use crate::vector::{Layout, Vector};

/// N, NE and NW, and their opposites.
pub(super) const UPWARD: Range<usize> = 0..3;
pub(super) const DOWNWARD: Range<usize> = 4..7;

/// The directions that one vector holds: one, four or all eight, by the layout. Each call works on all
/// of them at once, so read it as if there were one.
#[derive(Clone, Copy)]
pub(super) struct Directions<L> {
    pub(super) layout: L,
    pub(super) group: usize,
}

// An unoptimised build gives each inlined copy its own stack slots, so it calls these instead.
impl<L: Layout> Directions<L> {
    /// The squares, masked for each direction by a table in the order N, NE, NW, E, S, SW, SE, W.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn only(self, masks: &[u64; 8], squares: L::Vector) -> L::Vector {
        squares & self.layout.constant(self.group, masks)
    }

    /// Whether the group is one direction, in which these masks leave nothing.
    #[inline(always)]
    pub(super) fn is_ruled_out(self, masks: &[u64; 8]) -> bool {
        L::HOLDS_POSITIONS && masks[self.group] == 0
    }

    /// Those of a side's pieces that slide in each direction.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn sliders(self, side: &Side<L::Vector>) -> L::Vector {
        if L::HOLDS_POSITIONS {
            return if self.is_ruled_out(&STRAIGHT) { side.diagonal } else { side.straight };
        }
        let straight = self.layout.constant(self.group, &STRAIGHT);
        (side.straight & straight) | (side.diagonal & !straight)
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn step(self, from: L::Vector) -> L::Vector {
        self.along_line(from, 1) & self.layout.constant(self.group, &LINE_WRAP_MASKS)
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn leap(self, from: L::Vector) -> L::Vector {
        let shifted = self.layout.shift(self.group, from, &LEAP_SHIFTS, 1);
        shifted & self.layout.constant(self.group, &LEAP_WRAP_MASKS)
    }

    /// Whether the lanes hold positions, and the group is one of these directions.
    #[inline(always)]
    pub(super) fn is_among(self, directions: Range<usize>) -> bool {
        L::HOLDS_POSITIONS && directions.contains(&self.group)
    }

    /// The line from a square with this number, and perhaps squares beyond an edge. It means nothing
    /// unless the lanes hold positions.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn unbounded_ray(self, number: L::Vector) -> L::Vector {
        let line = self.layout.constant(self.group, &UNBOUNDED_RAYS);
        if self.is_among(0..POSITIVE) {
            line << number
        } else {
            line >> (number ^ self.layout.splat(63))
        }
    }

    /// The squares that sliders attack: up to and including the first one in `blockers`.
    ///
    /// This is a Kogge-Stone fill: each round doubles the distance that is covered.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn slide(self, from: L::Vector, blockers: L::Vector) -> L::Vector {
        let open = self.only(&LINE_WRAP_MASKS, !blockers);
        let reached = from | (open & self.along_line(from, 1));
        let open = open & self.along_line(open, 1);
        let reached = reached | (open & self.along_line(reached, 2));
        let open = open & self.along_line(open, 2);
        self.step(reached | (open & self.along_line(reached, 4)))
    }

    /// [`slide`](Self::slide) from one cell, which has a shortcut toward higher bits. There the first
    /// blocker or edge is the lowest bit of `stops`, and `stops ^ (stops - 1)` is all bits up to it.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn slide_one(self, cell: Cell<L::Vector>, blockers: L::Vector) -> L::Vector {
        if !self.is_among(0..POSITIVE) {
            return self.slide(cell.square, blockers);
        }
        let mut line = self.unbounded_ray(cell.number);
        if const { <L::Vector as Vector>::LANES == 1 } {
            // `refusal` asks about a board without a king, from whom no ray may start.
            line = cell.square.if_zero(cell.square, line);
        }
        let stops = line & !self.only(&LINE_WRAP_MASKS, !blockers);
        self.only(&LINE_WRAP_MASKS, line & (stops ^ stops.less_one()))
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn opposite(self, by_group: &[L::Vector; 8]) -> L::Vector {
        self.layout.opposite(self.group, by_group)
    }

    /// Moves the last rank of N, NE and NW to the first, second and third byte, so that one number holds
    /// the promotions of all three.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn pack_last_rank(self, rays: L::Vector) -> L::Vector {
        const TO_BYTES: [i8; 8] = [-56, -48, -40, -8, -8, -8, -8, -8];
        self.layout.shift(self.group, rays & rank(8), &TO_BYTES, 1)
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    fn along_line(self, rays: L::Vector, squares: i8) -> L::Vector {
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
