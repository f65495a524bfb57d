//! The eight lines and the eight leaps, and the tables that follow from them.

use super::Role;
use crate::Square;

/// The change of file and rank for N, NE, NW, E, and then for their opposites.
const LINES: [(i8, i8); 8] = [(0, 1), (1, 1), (-1, 1), (1, 0), (0, -1), (-1, -1), (1, -1), (-1, 0)];
/// The knight's leaps: four up the board, and then their opposites.
const LEAPS: [(i8, i8); 8] =
    [(1, 2), (-1, 2), (2, 1), (-2, 1), (-1, -2), (1, -2), (-2, -1), (2, -1)];

/// All ones for the lines of a rook.
pub(super) const STRAIGHT: [u64; 8] = [!0, 0, 0, !0, !0, 0, 0, !0];

pub(super) const LINE_SHIFTS: [i8; 8] = shifts(LINES);
pub(super) const LEAP_SHIFTS: [i8; 8] = shifts(LEAPS);
pub(super) const LINE_LANDINGS: [u64; 8] = landings(LINES);
pub(super) const LEAP_LANDINGS: [u64; 8] = landings(LEAPS);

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
                straight |= line & STRAIGHT[d];
                diagonal |= line & !STRAIGHT[d];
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
