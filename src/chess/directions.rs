//! The eight directions, and moving whole bitboards along them.

use super::Role;
use super::board::{Board, rank};
use crate::Square;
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
        landings[i / 64] |= ray((i % 64) as i8, directions[i / 64], 1);
        i += 1;
    }
    landings
}

/// The direction from one square to another, with 8 added for a leap. If there is none, it is 0.
#[inline(always)]
pub(super) fn direction(from: Square, to: Square) -> usize {
    static BY_RANKS_AND_FILES: [[u8; 16]; 16] = {
        let mut table = [[0; 16]; 16];
        let mut i = 0;
        while i < 8 * 7 {
            let (direction, distance) = (i % 8, (i / 8 + 1) as i8);
            let ((file, rank), leap) = (LINES[direction], LEAPS[direction]);
            table[(7 + rank * distance) as usize][(7 + file * distance) as usize] = direction as u8;
            table[(7 + leap.1) as usize][(7 + leap.0) as usize] = direction as u8 + 8;
            i += 1;
        }
        table
    };
    let (ranks, files) = (7 + to.rank() - from.rank(), 7 + to.file() - from.file());
    BY_RANKS_AND_FILES[usize::from(ranks)][usize::from(files)].into()
}

/// The squares in line with `to`, for a piece of this role. No move starts anywhere else.
#[inline]
pub(super) fn lined_up(role: Role, to: Square) -> u64 {
    static BY_ROLE: [[u64; 6]; 64] = {
        let mut table = [[0; 6]; 64];
        let mut i = 0;
        while i < 64 {
            let (mut straight, mut diagonal, mut leaps, mut d) = (0, 0, 0, 0);
            while d < 8 {
                let line = ray(i as i8, LINES[d], 7);
                (straight, diagonal) =
                    (straight | line & STRAIGHT[d], diagonal | line & !STRAIGHT[d]);
                leaps |= ray(i as i8, LEAPS[d], 1);
                d += 1;
            }
            let any = straight | diagonal;
            table[i] = [any, leaps, diagonal, straight, any, any];
            i += 1;
        }
        table
    };
    BY_ROLE[to.index()][role as usize]
}

/// The squares up to `steps` steps from a square.
const fn ray(square: i8, direction: (i8, i8), steps: i8) -> u64 {
    let (file, rank) = (square % 8 + direction.0, square / 8 + direction.1);
    if steps == 0 || file < 0 || 7 < file || rank < 0 || 7 < rank {
        return 0;
    }
    1 << (rank * 8 + file) | ray(rank * 8 + file, direction, steps - 1)
}

/// One group of directions in a layout.
#[derive(Clone, Copy)]
pub(super) struct Directions<L> {
    pub(super) layout: L,
    pub(super) group: usize,
}

// An unoptimised build gives each inlined copy its own stack slots, so it calls these instead.
impl<L: Layout> Directions<L> {
    /// The squares, masked for each direction by one of the tables above.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn only(self, masks: &[u64; 8], squares: L::Word) -> L::Word {
        squares & self.layout.constant(self.group, masks)
    }

    /// Those of `pieces` that slide in each direction.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn sliders(self, board: &Board<L::Word>, pieces: L::Word) -> L::Word {
        let long = pieces & !board.short;
        let straight = self.layout.constant(self.group, &STRAIGHT);
        (board.straight & long & straight) | (board.diagonal & long & !straight)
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
