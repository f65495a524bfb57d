//! Moving whole bitboards along the eight directions.

use crate::chess::board::geometry::{
    ENDLESS_LINES, LEAP_LANDINGS, LEAP_SHIFTS, LINE_LANDINGS, LINE_SHIFTS, STRAIGHT,
};
use crate::chess::board::{Board, rank};
use crate::vector::Layout;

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

    /// Those of `pieces` that slide in each direction.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn sliders(self, board: &Board<L::Word>, pieces: L::Word) -> L::Word {
        let ([rooks, bishops], straight) =
            (board.sliders(pieces), self.layout.constant(self.group, &STRAIGHT));
        (rooks & straight) | (bishops & !straight)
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

    /// The line from a square with this number, and perhaps squares beyond an edge.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn roughly_ahead(self, number: L::Word) -> L::Word {
        let line = self.layout.constant(self.group, &ENDLESS_LINES);
        if self.group < 4 { line << number } else { line >> (number ^ self.layout.splat(63)) }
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
