//! The eight lines and the eight leaps, and the tables that follow from them.

use super::Role;
use crate::Square;
use crate::bits::without_lowest;

/// The change of file and rank for N, NE, NW, E, and then for their opposites.
const LINES: [(i8, i8); 8] = [(0, 1), (1, 1), (-1, 1), (1, 0), (0, -1), (-1, -1), (1, -1), (-1, 0)];
/// The knight's leaps: four up the board, and then their opposites.
const LEAPS: [(i8, i8); 8] =
    [(1, 2), (-1, 2), (2, 1), (-2, 1), (-1, -2), (1, -2), (-2, -1), (2, -1)];

/// The number of *positive* directions, which lead to higher bits. They come first.
pub(crate) const POSITIVE: usize = 4;

/// All ones for the lines of a rook.
pub(crate) const STRAIGHT: [u64; 8] = [!0, 0, 0, !0, !0, 0, 0, !0];

pub(crate) const LINE_SHIFTS: [i8; 8] = shifts(LINES);
pub(crate) const LEAP_SHIFTS: [i8; 8] = shifts(LEAPS);
pub(crate) const LINE_WRAP_MASKS: [u64; 8] = wrap_masks(LINES);
pub(crate) const LEAP_WRAP_MASKS: [u64; 8] = wrap_masks(LEAPS);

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
const fn wrap_masks(directions: [(i8, i8); 8]) -> [u64; 8] {
    let mut masks = [0; 8];
    let mut i = 0;
    while i < 8 * 64 {
        masks[i / 64] |= ray((i % 64) as i8, directions[i / 64], 1);
        i += 1;
    }
    masks
}

/// The direction from one square to another, with 8 added for a leap. If there is none, it is 0.
#[inline(always)]
pub(crate) fn direction(from: Square, to: Square) -> usize {
    static BY_TARGET_AND_START: [u8; 64 * 64] = {
        let mut table = [0; 64 * 64];
        let mut i = 0;
        while i < 64 * 16 {
            let (from, direction) = (i / 16, i % 16);
            let mut targets = match direction {
                0..8 => ray(from as i8, LINES[direction], 7),
                _ => ray(from as i8, LEAPS[direction - 8], 1),
            };
            while targets != 0 {
                table[targets.trailing_zeros() as usize * 64 + from] = direction as u8;
                targets = without_lowest(targets);
            }
            i += 1;
        }
        table
    };
    BY_TARGET_AND_START[to.index() * 64 + from.index()].into()
}

/// The squares from which a piece of this role could reach `to` on an empty board. For a pawn or a king
/// it has more, which does no harm to a filter.
#[inline(always)]
pub(crate) fn lined_up(role: Role, to: Square) -> u64 {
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
            let mut pawns = 0;
            while d > 0 {
                d -= 1;
                pawns |= ray(i as i8, LINES[d], [2, 1, 1, 0][d % 4]);
            }
            table[i] = [pawns, leaps, diagonal, straight, any, any];
            i += 1;
        }
        table
    };
    BY_ROLE[to.index()][role as usize]
}

/// The squares between two that are in line, rotated so that `from` is bit 0.
///
/// Rotated like that, they depend only on `to - from`, so the table has 128 entries and not 4,096: a
/// difference of 27 is three steps of 9, and gives bits 9 and 18. Only 7 is ambiguous, as one diagonal
/// step or a whole rank, and gives none. `to` may be 64, and then the result means nothing.
#[inline(always)]
pub(crate) fn between(from: Square, to: u32) -> u64 {
    static BY_DIFFERENCE: [u64; 128] = {
        let (mut table, mut i) = ([0; 128], 0);
        while i < 8 * 6 {
            let (step, steps) = (LINE_SHIFTS[i / 6] as i32, i as i32 % 6 + 1);
            let nearer = if steps == 1 { 0 } else { table[(63 + step * steps) as usize] };
            table[(63 + step * (steps + 1)) as usize] = nearer | 1 << (step * steps).rem_euclid(64);
            i += 1;
        }
        (table[63 - 7], table[63 + 7]) = (0, 0);
        table
    };
    BY_DIFFERENCE[63 - from.index() + to as usize]
}

/// For each direction, the line from a1 if it is positive and else from h8, as if there were no edges.
pub(crate) const UNBOUNDED_RAYS: [u64; 8] = {
    let (mut lines, mut i) = ([0; 8], 0);
    while i < 8 * 7 {
        let distance = LINE_SHIFTS[i / 7] * (i % 7 + 1) as i8;
        lines[i / 7] |= 1 << if distance > 0 { distance } else { 63 + distance };
        i += 1;
    }
    lines
};

/// Three sets of squares: the two diagonally ahead, a king's steps, and those up to two steps along any line.
#[inline(always)]
pub(crate) fn nearby(square: Square) -> [u64; 3] {
    static BY_SQUARE: [[u64; 3]; 64] = {
        let (mut table, mut i) = ([[0; 3]; 64], 0);
        while i < 64 * 8 {
            let (square, line) = (i / 8, LINES[i % 8]);
            let beside = ray(square as i8, line, 1);
            table[square][0] |= if line.0 != 0 && line.1 == 1 { beside } else { 0 };
            table[square][1] |= beside;
            table[square][2] |= ray(square as i8, line, 2);
            i += 1;
        }
        table
    };
    BY_SQUARE[square.index()]
}

/// The squares up to `steps` steps from a square.
const fn ray(square: i8, direction: (i8, i8), steps: i8) -> u64 {
    let (file, rank) = (square % 8 + direction.0, square / 8 + direction.1);
    if steps == 0 || file < 0 || 7 < file || rank < 0 || 7 < rank {
        return 0;
    }
    1 << (rank * 8 + file) | ray(rank * 8 + file, direction, steps - 1)
}
