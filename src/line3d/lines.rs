//! Straight lines through a cube of cells.

use super::Cell;
use super::layers::Layers;
use super::size::CellSet;
use crate::bitboard::{A_FILE, H_FILE};
use crate::vector::Vector;

/// A line runs in one of 13 directions, or the opposite way.
pub(super) const DIRECTIONS: usize = 13;
/// The first of them change the level.
pub(super) const STEEP_DIRECTIONS: usize = 9;

/// A direction's steps in file, rank and level: its digits in base 3, each less one. None leads up.
#[inline(always)]
pub(super) const fn offset(direction: usize) -> [i8; 3] {
    let direction = direction as i8;
    [direction % 3 - 1, direction / 3 % 3 - 1, direction / 9 - 1]
}

/// The cell `steps` away in a direction, if it is on the largest board.
#[inline]
pub(super) const fn along(cell: Cell, direction: usize, steps: i8) -> Option<Cell> {
    let [files, ranks, levels] = offset(direction);
    Cell::new(
        cell.file().wrapping_add_signed(files * steps),
        cell.rank().wrapping_add_signed(ranks * steps),
        cell.level().wrapping_add_signed(levels * steps),
    )
}

/// The unbroken run of `cubes` through `cell` in a direction, as steps from `cell`.
#[inline]
pub(super) fn run(cubes: &impl CellSet, cell: Cell, direction: usize) -> core::ops::Range<i8> {
    let reach = |sign: i8| {
        let held =
            |steps: &i8| along(cell, direction, steps * sign).is_some_and(|at| cubes.contains(at));
        (1..8).take_while(held).count() as i8
    };
    -reach(-1)..reach(1) + 1
}

/// The bits at which `length` of the cubes in a row begin, if each is `stride` bits above the last.
/// Each round doubles the length that is covered. A row may wrap around an edge.
#[inline(always)]
pub(super) fn row_starts<W: Vector>(cubes: W, stride: u32, length: u8) -> W {
    let (two, up_to_four) = (cubes & (cubes >> stride), length.min(4));
    let four = two & (two >> (stride * u32::from(up_to_four - 2)));
    four & (four >> (stride * u32::from(length - up_to_four)))
}

/// The squares at which the lines on one level of a large board begin.
#[inline(always)]
pub(super) fn flat_lines<W: Vector>(cubes: W, length: u8) -> W {
    // The files from which a line has room to the east, and to the west.
    let (eastward, westward) = (A_FILE * (0x1ff >> length), A_FILE * (0xff << (length - 1) & 0xff));
    row_starts(cubes, 8, length)
        | ((row_starts(cubes, 1, length) | row_starts(cubes, 9, length)) & eastward)
        | (row_starts(cubes, 7, length) & westward)
}

/// False only if no lane has cubes on as many levels as a line that is not flat takes. Stacks seldom do.
#[inline(always)]
pub(super) fn may_hold_steep_line<W: Vector>(cubes: &[W; 8], length: u8) -> bool {
    // Any run of that many levels has one of these two.
    let [lower, upper] = [length - 1, 2 * length - 1].map(|level| usize::from(level).min(7));
    (cubes[lower] | cubes[upper]).any()
}

/// The cells of a large board in which a line of `length` ends, when it is followed in a direction.
#[inline(always)]
pub(super) fn line_ends<W: Vector>(cubes: [W; 8], direction: usize, length: u8) -> [W; 8] {
    let [files, ranks, levels] = offset(direction);
    let (wrapped, shift) = ([H_FILE, 0, A_FILE][(files + 1) as usize], files + 8 * ranks);
    let mut ends = cubes;
    for _ in 1..length {
        for squares in &mut ends {
            *squares = (*squares << shift.max(0) as u32 >> (-shift).max(0) as u32) & !wrapped;
        }
        ends = if levels < 0 { ends.lowered() } else { ends }.and(cubes);
    }
    ends
}
