//! The eight directions, and moving whole bitboards along them.

use super::board::{Board, rank};
use crate::vector::{Layout, Word};

/// The change of file and rank for N, NE, NW, E, and then for their opposites.
pub(super) const LINES: [(i8, i8); 8] =
    [(0, 1), (1, 1), (-1, 1), (1, 0), (0, -1), (-1, -1), (1, -1), (-1, 0)];
/// The knight's leaps: four up the board, and then their opposites.
pub(super) const LEAPS: [(i8, i8); 8] =
    [(1, 2), (-1, 2), (2, 1), (-2, 1), (-1, -2), (1, -2), (-2, -1), (2, -1)];

pub(super) const LINE_SHIFTS: [i8; 8] = shifts(LINES);
pub(super) const LEAP_SHIFTS: [i8; 8] = shifts(LEAPS);
const LINE_LANDINGS: [u64; 8] = landings(LINES);
const LEAP_LANDINGS: [u64; 8] = landings(LEAPS);

const ALL: u64 = !0;
const STRAIGHT: [u64; 8] = [ALL, 0, 0, ALL, ALL, 0, 0, ALL];
pub(super) const PAWN_STEP: [u64; 8] = [ALL, 0, 0, 0, 0, 0, 0, 0];
pub(super) const PAWN_CAPTURE: [u64; 8] = [0, ALL, ALL, 0, 0, 0, 0, 0];
pub(super) const THEIR_PAWN_CAPTURE: [u64; 8] = [0, 0, 0, 0, 0, ALL, ALL, 0];
/// The square that a double step skips, and the one that a castling king crosses.
pub(super) const DOUBLE_STEP_PATH: [u64; 8] = [rank(3), 0, 0, 0, 0, 0, 0, 0];
pub(super) const CASTLING_PATH: [u64; 8] = [0, 0, 0, rank(1), 0, 0, 0, rank(1)];

const fn shifts(directions: [(i8, i8); 8]) -> [i8; 8] {
    let mut shifts = [0; 8];
    let mut d = 0;
    while d < 8 {
        shifts[d] = directions[d].0 + 8 * directions[d].1;
        d += 1;
    }
    shifts
}

/// The squares that a step can reach. Any other bit has wrapped around an edge.
const fn landings(directions: [(i8, i8); 8]) -> [u64; 8] {
    let mut landings = [0; 8];
    let mut i = 0;
    while i < 8 * 64 {
        let (d, square) = (i / 64, (i % 64) as i8);
        let (file, rank) = (square % 8 - directions[d].0, square / 8 - directions[d].1);
        if 0 <= file && file < 8 && 0 <= rank && rank < 8 {
            landings[d] |= 1 << square;
        }
        i += 1;
    }
    landings
}

/// One group of directions in a layout.
#[derive(Clone, Copy)]
pub(super) struct Directions<L> {
    pub(super) layout: L,
    pub(super) group: usize,
}

// An unoptimised build gives each inlined copy its own stack slots, so it calls these instead.
impl<L: Layout> Directions<L> {
    /// The squares, in every direction.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn all(self, squares: L::Squares) -> L::Rays {
        self.layout.spread(squares)
    }

    /// The squares, masked for each direction by one of the tables above.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn only(self, masks: &[u64; 8], squares: L::Squares) -> L::Rays {
        self.all(squares) & self.layout.constant(self.group, masks)
    }

    /// Those of `pieces` that slide in each direction.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn sliders(self, board: &Board<L::Squares>, pieces: L::Squares) -> L::Rays {
        let long = pieces & !board.short;
        let straight = self.layout.constant(self.group, &STRAIGHT);
        (self.all(board.straight & long) & straight) | (self.all(board.diagonal & long) & !straight)
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn step(self, from: L::Rays) -> L::Rays {
        self.along_line(from, 1) & self.layout.constant(self.group, &LINE_LANDINGS)
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn leap(self, from: L::Squares) -> L::Rays {
        let shifted = self.layout.shift(self.group, self.all(from), &LEAP_SHIFTS, 1);
        shifted & self.layout.constant(self.group, &LEAP_LANDINGS)
    }

    /// The squares that sliders attack: up to and including the first one in `blockers`.
    ///
    /// This is a Kogge-Stone fill: each round doubles the distance that is covered.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn slide(self, from: L::Rays, blockers: L::Squares) -> L::Rays {
        let open = self.only(&LINE_LANDINGS, !blockers);
        let reached = from | (open & self.along_line(from, 1));
        let open = open & self.along_line(open, 1);
        let reached = reached | (open & self.along_line(reached, 2));
        let open = open & self.along_line(open, 2);
        self.step(reached | (open & self.along_line(reached, 4)))
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn opposite(self, by_group: &[L::Rays; 8]) -> L::Rays {
        self.layout.opposite(self.group, by_group)
    }

    /// Gathers the last rank of N, NE and NW into the first, second and third byte.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn pack_last_rank(self, rays: L::Rays) -> L::Rays {
        const TO_BYTES: [i8; 8] = [-56, -48, -40, -8, -8, -8, -8, -8];
        self.layout.shift(self.group, rays & rank(8), &TO_BYTES, 1)
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    fn along_line(self, rays: L::Rays, squares: i8) -> L::Rays {
        self.layout.shift(self.group, rays, &LINE_SHIFTS, squares)
    }
}

/// From a word for each level, the one for the level whose mask is set, lane by lane.
#[inline(always)]
pub(super) fn select_level<W: Word>(by_level: [W; 3], masks: [W; 3]) -> W {
    (by_level[0] & masks[0]) | (by_level[1] & masks[1]) | (by_level[2] & masks[2])
}

/// From a word for each level, the union of those one level above and below `level`.
#[inline(always)]
pub(super) fn next_to<W: Word>(levels: [W; 3], level: usize) -> W {
    if level == 1 { levels[0] | levels[2] } else { levels[1] }
}

/// Runs a block for each group of [`Directions`] in a layout, unrolled.
macro_rules! each_direction {
    ($type:ty, $layout:ident, |$directions:ident| $body:block) => {
        $crate::vector::each_group!($type, |group| {
            let $directions = super::directions::Directions { layout: $layout, group };
            $body
        })
    };
}
pub(super) use each_direction;
